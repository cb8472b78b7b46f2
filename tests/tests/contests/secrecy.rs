//! Nothing that an entrant can call gives away a running contest's secrets. Entrants act at random
//! from fixed seeds, every route is read by everyone, and the close then tells what was secret.

use chacha20::ChaCha8Rng;
use gamemaster_tests::contest::{Contest, list, text};
use gamemaster_tests::{Server, Table};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::Value;

use crate::{game_of, rng};

const NAMES: [&str; 3] = ["Ann", "Bo", "Cy"];

const READS: [&str; 10] = [
    "status?id=GAME",
    "status?id=GAME&at=2",
    "status?id=GAME&after=0&wait=1",
    "games/GAME?",
    "events?id=GAME&boards=1",
    "games/GAME/events?",
    "rematch?id=GAME",
    "end?id=GAME",
    "contest/standings?id=CONTEST",
    "contest/standings?id=GAME",
];

const FORBIDDEN: [&str; 7] = [
    "hint?id=GAME",
    "review?id=GAME",
    "share?id=GAME",
    "image?id=GAME",
    "init?from=GAME",
    "init?from=GAME&at=2",
    "contest/games?id=CONTEST",
];

/// Nine different digits, which no time or id is likely to hold by chance.
fn random_code(rng: &mut ChaCha8Rng) -> String {
    let mut digits: Vec<char> = ('0'..='9').collect();
    digits.shuffle(rng);
    digits[..9].iter().collect()
}

/// What each viewer is told of `game`. The last viewer has no token.
async fn read_everything(contest: &Contest, game: &Value, told: &mut [String; 4]) {
    let tokens = NAMES.map(Contest::token).into_iter().chain([String::new()]);
    for (token, told) in tokens.zip(told) {
        for route in READS.iter().chain(&FORBIDDEN) {
            let path = route.replace("GAME", text(game, "id")).replace("CONTEST", contest.id());
            // A copy takes no token.
            let token =
                if route.starts_with("init") { "".into() } else { format!("&token={token}") };
            for format in ["json", "text"] {
                let reply = contest.get(&format!("/api/{path}{token}&format={format}")).await;
                assert!(reply.status < 500, "{path}: {}", reply.text);
                assert!(
                    reply.status == 403 || !FORBIDDEN.contains(route),
                    "{path}: {}",
                    reply.text
                );
                told.push_str(&reply.text);
            }
        }
    }
}

async fn check_one_contest(rng: &mut ChaCha8Rng) {
    let table = Table::start();
    let server = Server::on_table(table.url());
    let contest = Contest::started(&[&server], "length=9&highlow=1&rounds=100", &NAMES).await;
    let mut told: [String; 4] = Default::default();
    let mut guesses: [Vec<String>; 3] = Default::default();
    for step in 0..24 {
        let who = rng.random_range(0..NAMES.len());
        let game = game_of(&contest, NAMES[who]).await;
        let route = match *["guess", "move", "move", "giveup"].choose(rng).unwrap() {
            "giveup" => "giveup".into(),
            route => format!("{route}&value={}", guesses[who].push_mut(random_code(rng))),
        };
        let unsigned =
            format!("/api/{}&id={}", route.replace("giveup", "giveup&"), text(&game, "id"));
        contest.get(&unsigned.replacen('&', "?", 1)).await.refused(403, "forbidden");

        let route = format!("{route}&format={}", ["json", "text"].choose(rng).unwrap());
        let reply = contest.act(NAMES[who], &game, &route).await;
        assert_eq!(reply.status, 200, "{route}: {}", reply.text);
        told[who] += &format!("{game}{}", reply.text);
        if step % 6 == 5 || (step < 8 && route.starts_with("giveup")) {
            read_everything(&contest, &game, &mut told).await;
        }
    }
    let last = game_of(&contest, "Cy").await;
    contest.host("remove&name=Cy").await.ok();
    read_everything(&contest, &last, &mut told).await;

    contest.host("close").await.ok();
    let games = contest.audit().await;
    let item = table.item(&format!("contest/{}", contest.id())).await;
    let mut hidden: Vec<&str> = games.iter().map(|game| text(game, "value")).collect();
    assert!(hidden.iter().all(|secret| secret.parse::<u32>().is_ok()), "{hidden:?}");
    hidden.extend([text(&item["seed"], "B"), text(&contest.made, "host_token")]);
    assert!(games.iter().any(|game| !list(game, "histories").is_empty()));

    for (viewer, told) in told.iter().enumerate() {
        let rivals = (0..NAMES.len()).filter(|&rival| rival != viewer);
        let tokens = rivals.clone().map(|rival| Contest::token(NAMES[rival]));
        let private = rivals.flat_map(|rival| guesses[rival].clone()).chain(tokens);
        for text in private.chain(hidden.iter().map(|&text| text.to_owned())) {
            assert!(!told.contains(&text), "viewer {viewer} was told {text}");
        }
        assert!(guesses.get(viewer).into_iter().flatten().all(|guess| told.contains(guess)));
    }
    assert!(!told[3].contains("\"hit\""), "an id alone showed a score");
    let log = server.process.log();
    assert!(hidden.iter().chain(&NAMES).all(|text| !log.contains(text)), "{log}");
}

#[tokio::test]
async fn no_reply_before_the_close_tells_too_much() {
    for seed in 0..2 {
        check_one_contest(&mut rng(seed)).await;
    }
}

#[tokio::test]
async fn an_id_alone_shows_no_press_of_a_puzzle_on_a_board() {
    let server = Server::start();
    let contest = Contest::started(&[&server], "game=lightsout&size=7", &["Ann"]).await;
    let game = game_of(&contest, "Ann").await;
    let pressed = contest.act("Ann", &game, "move&value=g7").await.ok();
    contest.act("Ann", &game, "giveup").await.ok();
    let board = pressed["board"].to_string();
    for route in ["status?", "status?at=2", "events?boards=1"] {
        let watched =
            server.ok(&format!("/api/{route}&id={}", text(&game, "id"))).await.to_string();
        assert!(!watched.contains("g7") && !watched.contains(&board), "{route}: {watched}");
    }
}
