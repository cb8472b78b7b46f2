//! `gamemaster smoke`: plays against a running service, to check a deployment from outside.

use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use gamemaster_game::typed::printable;
use reqwest::Url;
use serde_json::{Value, json};

use crate::client::{self, Client};
use crate::web_url;

/// Far more than hints need to finish any of the games played here.
const MOST_TURNS: u32 = 30;

/// Long enough to outlast a throttle, and short enough to wait for when the address is wrong.
const PATIENCE: Duration = Duration::from_secs(8);

const AFTER_HELP: &str = "\
It calls every function, and leaves a few small games to expire. After a 429, a 5xx or no reply
it tries again for 8 seconds.

Examples:
  gamemaster smoke http://127.0.0.1:8080
  gamemaster smoke https://abc123.execute-api.eu-west-1.amazonaws.com";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// The service's base URL
    #[arg(value_parser = web_url::parse)]
    url: Url,
    /// How long to wait for each reply
    #[arg(long, value_name = "TIME", default_value = "30s", value_parser = humantime::parse_duration)]
    timeout: Duration,
}

#[tokio::main(flavor = "current_thread")]
pub(crate) async fn run(args: Args) -> Result<()> {
    let service = Service { client: Client::new(&args.url, args.timeout, PATIENCE)? };
    step("ping", service.json("/api/ping")).await?;
    step("the list of games", service.expect_bytes("/api/rules", b"\"othello\"")).await?;
    let id = step("a game of Mastermind", service.play_out("mastermind", "guess")).await?;
    step("a game of Lights Out", service.play_out("lightsout", "move")).await?;
    step("a game of tic-tac-toe", service.play_out("tictactoe", "move")).await?;
    step("giving up at Othello", service.give_up()).await?;
    step("ending a race", service.end_race()).await?;
    step("a rematch", service.rematch()).await?;
    step("a contest", service.contest()).await?;
    step("MCP", service.mcp()).await?;
    step("history and review", service.look_back(&id)).await?;
    step("share page and image", service.share(&id)).await?;
    step("a QR code", service.expect_bytes("/api/qr?text=smoke", b"<svg")).await?;
    step("web app and spec", service.pages()).await?;
    step("refusals", service.refusals()).await?;
    Ok(writeln!(std::io::stdout(), "{} works.", service.client.base)?)
}

async fn step<T>(name: &str, check: impl Future<Output = Result<T>>) -> Result<T> {
    let started = Instant::now();
    let result = check.await.with_context(|| format!("Failed at {name}"))?;
    writeln!(std::io::stdout(), "ok  {name} ({} ms)", started.elapsed().as_millis())?;
    Ok(result)
}

struct Service {
    client: Client,
}

impl Service {
    /// Follows hints to the end, sending each move twice to see that it counts once.
    async fn play_out(&self, game: &str, route: &str) -> Result<String> {
        let id = self.start(game).await?;
        for turn in 1..=MOST_TURNS {
            let value = field(&self.json(&format!("/api/hint?id={id}")).await?, "value")?;
            for _ in 0..2 {
                self.json(&format!("/api/{route}?id={id}&turn={turn}&value={value}")).await?;
            }
            let view = self.json(&format!("/api/status?id={id}")).await?;
            ensure!(view["turn"] == turn + 1, "turn {turn} was not stored exactly once");
            if view["outcome"]["reason"] == "finished" {
                return Ok(id);
            }
        }
        bail!("the game did not end in {MOST_TURNS} turns")
    }

    async fn give_up(&self) -> Result<()> {
        let id = self.start("othello&seat=second").await?;
        let view = self.json(&format!("/api/giveup?id={id}")).await?;
        ensure!(view["moves"] == 1, "the CPU did not open the game");
        ensure!(view["outcome"]["winners"][0] == 0, "the CPU was not given the win");
        Ok(())
    }

    async fn end_race(&self) -> Result<()> {
        let race = self.json("/api/init?game=mastermind&players=2").await?;
        let (id, host) = (field(&race, "id")?, field(&race, "host_token")?);
        let view = self.json(&format!("/api/end?id={id}&token={host}")).await?;
        ensure!(view["outcome"].is_object(), "the race goes on");
        Ok(())
    }

    async fn rematch(&self) -> Result<()> {
        let duel = self.json("/api/init?game=tictactoe&opponent=human").await?;
        let token = printable(duel["tokens"][0].as_str().context("a reply has no tokens")?);
        let seat = format!("id={}&token={token}", field(&duel, "id")?);
        self.json(&format!("/api/giveup?{seat}")).await?;
        let next = self.json(&format!("/api/rematch?{seat}")).await?;
        ensure!(next["id"] != duel["id"] && next["seat"] == 1, "the seats were not swapped");
        Ok(())
    }

    async fn contest(&self) -> Result<()> {
        let made = self.json("/api/contest/new?game=lightsout&rounds=1&title=smoke").await?;
        let (id, code) = (field(&made, "id")?, field(&made, "code")?);
        let host = format!("id={id}&token={}", field(&made, "host_token")?);
        let token = format!("token={:032x}", rand::random::<u128>());
        self.json(&format!("/api/contest/join?code={code}&name=smoke&{token}")).await?;
        self.json(&format!("/api/contest/start?{host}")).await?;
        let next = self.json(&format!("/api/contest/next?id={id}&{token}")).await?;
        self.json(&format!("/api/giveup?id={}&{token}", field(&next["view"], "id")?)).await?;
        self.json(&format!("/api/contest/close?{host}")).await?;
        let table = self.json(&format!("/api/contest/standings?id={id}")).await?;
        ensure!(table["standings"][0]["played"] == 1, "the game was not counted exactly once");
        // A repeat after a lost reply finds nothing, so only the outcome is checked.
        self.client.get(&format!("/api/contest/delete?{host}"), &[]).await?;
        let left = self.client.get(&format!("/api/contest/standings?id={id}"), &[]).await?;
        ensure!(left.json()["code"] == "not_found", "the contest was not deleted");
        Ok(())
    }

    async fn mcp(&self) -> Result<()> {
        let tool = json!({ "name": "start_game", "arguments": { "name": "smoke" } });
        let call = json!({ "jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": tool });
        let reply = self.client.post("/mcp", &call).await?;
        ensure!(reply.json()["result"]["structuredContent"]["id"].is_string(), reply.fault("/mcp"));
        Ok(())
    }

    async fn look_back(&self, id: &str) -> Result<()> {
        let history = self.json(&format!("/api/events?id={id}")).await?;
        let last = history["events"].as_array().and_then(|events| events.last());
        ensure!(last.is_some_and(|event| event["type"] == "GameWon"), "the win is not recorded");
        let review = self.json(&format!("/api/review?id={id}")).await?;
        ensure!(review["review"][0]["best"].is_string(), "the review has no rows");
        Ok(())
    }

    async fn share(&self, id: &str) -> Result<()> {
        self.expect_bytes(&format!("/api/share?id={id}"), b"og:image").await?;
        self.expect_bytes(&format!("/api/image?id={id}"), b"\x89PNG\r\n").await
    }

    async fn pages(&self) -> Result<()> {
        self.expect_bytes("/", b"<html").await?;
        self.expect_bytes("/openapi.json", b"/api/guess").await
    }

    async fn refusals(&self) -> Result<()> {
        for (path, code) in [("/api/admin/games", "forbidden"), ("/api/nothing", "not_found")] {
            let reply = self.client.get(path, &[]).await?.json();
            ensure!(reply["code"] == code, "{path} was not refused as {code}");
        }
        Ok(())
    }

    async fn start(&self, game: &str) -> Result<String> {
        field(&self.json(&format!("/api/init?name=smoke&game={game}")).await?, "id")
    }

    async fn json(&self, path: &str) -> Result<Value> {
        self.client.json(path, &[]).await
    }

    async fn expect_bytes(&self, path: &str, wanted: &[u8]) -> Result<()> {
        let reply = self.client.get(path, &[]).await?;
        ensure!(reply.status.is_success(), reply.fault(path));
        let found = reply.body.windows(wanted.len()).any(|bytes| bytes == wanted);
        ensure!(found, "the reply to {path} lacks {}", wanted.escape_ascii());
        Ok(())
    }
}

/// Safe to show, since it goes into paths that errors quote.
fn field(reply: &Value, name: &str) -> Result<String> {
    client::field(reply, name).map(printable)
}
