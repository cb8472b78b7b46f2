//! The project's own clients, through a gateway that fails and a server that restarts.
//! `tests/bots/run` runs the tests that need Python.

mod gateway;

use std::process::Stdio;
use std::time::Duration;

use gamemaster_tests::contest::{Contest, list, text};
use gamemaster_tests::{Server, built_command};
use gateway::Gateway;
use serde_json::Value;
use tempfile::TempDir;
use tokio::process::{Child, Command};

/// Only a client that hangs takes this long.
const LIMIT: Duration = Duration::from_secs(300);

/// A user's computer: what a client keeps between runs stays in its home folder.
struct Computer(TempDir);

impl Computer {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn gamemaster(&self, args: &[&str]) -> Child {
        self.spawn(built_command("gamemaster").into(), args)
    }

    fn connect(&self, url: &str, contest: &Contest, name: &str, player: &str) -> Child {
        let code = text(&contest.made, "code");
        self.gamemaster(&["connect", url, "--code", code, "--name", name, "--player", player])
    }

    fn python(&self, example: &str, args: &[&str]) -> Child {
        let mut python = Command::new("python3");
        python.arg("-B").arg(format!("{}/../examples/{example}", env!("CARGO_MANIFEST_DIR")));
        self.spawn(python, args)
    }

    fn spawn(&self, mut command: Command, args: &[&str]) -> Child {
        command.args(args).env("HOME", self.0.path()).env_remove("XDG_DATA_HOME");
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true).spawn().unwrap()
    }
}

/// What a client printed if it succeeded, and its errors if not.
async fn ended(client: Child) -> Result<String, String> {
    let output = tokio::time::timeout(LIMIT, client.wait_with_output()).await.unwrap().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    if output.status.success() { Ok(out) } else { Err(errors) }
}

async fn start_with(contest: &Contest, entrants: usize) {
    let joined = async {
        while list(&contest.standings().await, "standings").len() < entrants {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(LIMIT, joined).await.expect("not everyone joined");
    contest.host("start").await.ok();
}

async fn column(contest: &Contest, field: &str) -> Vec<Value> {
    list(&contest.standings().await, "standings").iter().map(|row| row[field].clone()).collect()
}

/// Two clients play a contest, during which the server is killed. Gives each one's `field`.
async fn rough_contest(
    rules: &str,
    field: &str,
    enter: impl Fn(&Computer, &str, &Contest, &str) -> Child,
) -> Vec<Value> {
    let (mut server, computer) = (Server::start(), Computer::new());
    let gateway = Gateway::before(&server).await;
    let contest = Contest::new(&[&server], &format!("{rules}&move_time=10m")).await;
    let clients = ["Aoi", "Ben"].map(|name| enter(&computer, &gateway.url, &contest, name));
    start_with(&contest, 2).await;
    contest.host("lock").await.ok();
    gateway.restart_in_mid_game(&mut server).await;
    contest.servers.replace(vec![(*server).clone()]);
    for client in clients {
        assert!(ended(client).await.unwrap().contains("Done."));
    }
    column(&contest, field).await
}

#[tokio::test]
async fn connect_plays_puzzles_to_the_end() {
    for rules in ["game=mastermind&length=3&highlow=1&rounds=2", "game=lightsout&size=3&rounds=2"] {
        let enter = |computer: &Computer, url: &str, contest: &Contest, name: &str| {
            computer.connect(url, contest, name, "hard")
        };
        assert_eq!(rough_contest(rules, "solved", enter).await, [2, 2]);
    }
}

#[tokio::test]
async fn connect_plays_duels_to_the_end() {
    let enter = |computer: &Computer, url: &str, contest: &Contest, name: &str| {
        computer.connect(url, contest, name, "hard")
    };
    assert_eq!(rough_contest("game=tictactoe", "draws", enter).await, [2, 2]);
}

#[tokio::test]
async fn connect_stays_for_a_latecomer() {
    let (server, computer) = (Server::start(), Computer::new());
    let contest = Contest::new(&[&server], "game=tictactoe").await;
    let enter = |name| computer.connect(&server.base, &contest, name, "hard");
    let early = ["Aoi", "Ben"].map(enter);
    start_with(&contest, 2).await;
    let all_played = async {
        while column(&contest, "state").await != ["done", "done"] {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(LIMIT, all_played).await.expect("the first two did not finish");
    let late = enter("Cy");
    start_with(&contest, 3).await;
    contest.host("lock").await.ok();
    for client in early.into_iter().chain([late]) {
        assert!(ended(client).await.unwrap().contains("Done."));
    }
    assert_eq!(column(&contest, "played").await, [4, 4, 4]);
}

#[cfg(unix)]
#[tokio::test]
async fn a_mended_bot_goes_on_as_the_same_entrant() {
    let (server, computer) = (Server::start(), Computer::new());
    let contest = Contest::new(&[&server], "game=lightsout&size=3&rounds=2&move_time=10m").await;
    let connect =
        |computer: &Computer, player| computer.connect(&server.base, &contest, "Aoi", player);
    let broken = connect(&computer, "cmd:sh -c 'read view; echo oops >&2; exit 1'");
    start_with(&contest, 1).await;
    assert!(ended(broken).await.unwrap_err().contains("Its last words: oops"));
    assert!(ended(connect(&computer, "cmd:yes z9")).await.unwrap_err().contains("off the board"));

    assert!(ended(connect(&Computer::new(), "hard")).await.unwrap_err().contains("409"));
    assert!(ended(connect(&computer, "hard")).await.unwrap().contains("Rank 1 of 1"));
    assert_eq!(column(&contest, "solved").await, [2]);
}

#[tokio::test]
async fn connect_takes_the_hosts_token_and_link() {
    let (server, computer) = (Server::start(), Computer::new());
    let contest = Contest::new(&[&server], "game=lightsout&size=3&rounds=1&names=Aoi").await;
    contest.host("start").await.ok();
    let link = format!("{}{}", server.base, text(&contest.made["links"], "join"));
    let token = contest.made["tokens"][0].as_str().unwrap();
    let args = ["connect", &link, "--player", "Aoi=hard", "--token", token];
    assert!(ended(computer.gamemaster(&args)).await.unwrap().contains("Game over: solved"));

    let personal = format!("{}/join/{}#token={token}", server.base, contest.id());
    let again = computer.gamemaster(&["connect", &personal, "--player", "hard"]);
    assert!(ended(again).await.unwrap().contains("Rank 1 of 1"));
}

#[tokio::test]
async fn connect_plays_an_invitations_seat() {
    let (server, computer) = (Server::start(), Computer::new());
    let game = server.ok("/api/init?game=othello&opponent=human&moves=f5d6").await;
    let seats = [0, 1].map(|seat| {
        let link = format!("{}{}", server.base, game["invites"][seat].as_str().unwrap());
        computer.gamemaster(&["connect", &link, "--player", "easy"])
    });
    for seat in seats {
        assert!(ended(seat).await.unwrap().contains("Game over: "));
    }
    let id = text(&game, "id");
    assert_eq!(server.ok(&format!("/api/status?id={id}")).await["outcome"]["reason"], "finished");

    let watching = format!("{}/play/{id}", server.base);
    let watcher = computer.gamemaster(&["connect", &watching, "--player", "easy"]);
    assert!(ended(watcher).await.unwrap_err().contains("only watches"));
}

#[tokio::test]
async fn smoke_outlasts_a_gateways_refusals() {
    let server = Server::start();
    let gateway = Gateway::before(&server).await;
    let printed = ended(Computer::new().gamemaster(&["smoke", &gateway.url])).await.unwrap();
    assert!(printed.ends_with("works.\n"), "{printed}");
}

#[tokio::test]
#[ignore = "needs Python"]
async fn the_contest_example_plays_to_the_end() {
    let enter = |computer: &Computer, url: &str, contest: &Contest, name: &str| {
        computer.python("contest_bot.py", &[url, text(&contest.made, "code"), name])
    };
    let (puzzles, duels) = ("game=mastermind&length=3&rounds=2", "game=tictactoe");
    assert_eq!(rough_contest(puzzles, "solved", enter).await, [2, 2]);
    assert_eq!(rough_contest(duels, "played", enter).await, [2, 2]);
}

#[tokio::test]
#[ignore = "needs Python"]
async fn the_http_example_outlasts_a_gateways_refusals() {
    let server = Server::start();
    let gateway = Gateway::before(&server).await;
    let printed = ended(Computer::new().python("http_bot.py", &[&gateway.url])).await.unwrap();
    assert!(printed.contains("Solved."), "{printed}");
}
