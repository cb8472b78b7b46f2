//! `gamemaster connect`: an arena player takes part in a contest, or in one game, on a server.

mod identity;
mod link;
mod rebuild;
mod seat;

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use gamemaster_api::ViewBody;
use gamemaster_game::typed::printable;
use reqwest::Url;
use serde_json::Value;

use crate::client::{Client, field};
use crate::player::{self, Entrant, Terms};
use crate::{signals, web_url};
use link::Link;
use seat::{RemoteSeat, WAIT, rest};

/// Longer than the longest wait for news.
const REPLY_TIMEOUT: Duration = Duration::from_secs(35);
/// A server that has never answered is likelier mistyped than restarting.
const FIRST_PATIENCE: Duration = Duration::from_secs(10);
/// Between two looks for a latecomer.
const LATECOMER_PAUSE: Duration = Duration::from_secs(2);

const AFTER_HELP: &str = "\
A player is written as in `arena`. If it fails, the command stops and the game waits: mend the
program and run the same command again, to go on as the same entrant.

Examples:
  gamemaster connect http://192.168.1.20:8080 --code K7MPQ4 --name mine --player 'cmd:python3 bot.py'
  gamemaster connect 'http://127.0.0.1:8080/play/ID#token=TOKEN' --player hard";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP, mut_arg("timeout", |timeout| timeout.default_value("2min")))]
pub(crate) struct Args {
    /// The server's address, a contest's link for joining, or an invitation to one game
    #[arg(value_parser = web_url::parse)]
    url: Url,
    /// The contest's code
    #[arg(long)]
    code: Option<String>,
    /// The name to play under
    #[arg(long)]
    name: Option<String>,
    /// A built-in name or cmd:PROGRAM ARGS
    #[arg(long, value_name = "PLAYER")]
    player: String,
    /// A token that the host issued [default: one that this computer can make again]
    #[arg(long)]
    token: Option<String>,
    /// How long to keep trying a server that is busy or down
    #[arg(long, value_name = "TIME", default_value = "10min", value_parser = humantime::parse_duration)]
    patience: Duration,
    #[command(flatten)]
    terms: Terms,
}

#[tokio::main(flavor = "current_thread")]
pub(crate) async fn run(args: Args) -> Result<()> {
    signals::on_stop(|signal| {
        player::stop_all();
        std::process::exit(128 + signal);
    })?;
    let link = Link::read(&args.url);
    let client = Client::new(&link.base, REPLY_TIMEOUT, args.patience.min(FIRST_PATIENCE))?;
    let (given_name, spec) = player::split_name(&args.player);
    let name = args.name.as_deref().or(given_name).unwrap_or_default();
    let token = args.token.clone().or(link.token);
    let mut session = Session { client, args: &args, name, spec };
    if let Some(id) = &link.game {
        return session.play_invitation(id, &token.unwrap_or_default()).await;
    }
    if let (Some(id), Some(token)) = (&link.contest, &token) {
        return session.play_contest(id, token).await;
    }
    let code = args.code.as_ref().or(link.code.as_ref());
    let code = code.context("Give the contest's --code, or an invitation link as the URL.")?;
    ensure!(!name.trim().is_empty(), "Give the --name to enter the contest under.");
    let token = token.map_or_else(|| identity::token(code, name), Ok)?;
    let joined = session.ask("join", &[("code", code), ("name", name), ("token", &token)]).await?;
    session.play_contest(field(&joined, "id")?, &token).await
}

struct Session<'a> {
    client: Client,
    args: &'a Args,
    name: &'a str,
    spec: &'a str,
}

impl Session<'_> {
    async fn play_invitation(&mut self, id: &str, token: &str) -> Result<()> {
        let view = RemoteSeat { client: &self.client, id, token, name: "" }.status().await?;
        self.client.patience = self.args.patience;
        let entrant = self.entrant(&view["options"])?;
        say(&format!("Playing {}/play/{id}", self.client.base))?;
        let seat = RemoteSeat { client: &self.client, id, token, name: self.name };
        say(&format!("Game over: {}.", result(&seat.play(&entrant, view).await?)))
    }

    async fn play_contest(&mut self, id: &str, token: &str) -> Result<()> {
        let contest = self.ask("standings", &[("id", id)]).await?;
        self.client.patience = self.args.patience;
        let entrant = self.entrant(&contest["options"])?;
        say("Joined. Waiting for a game.")?;

        const NEXT: &str = "/api/contest/next";
        let mut has_played = true;
        let name = loop {
            let reply =
                self.client.get(NEXT, &[("id", id), ("token", token), ("wait", WAIT)]).await?;
            let next = reply.accepted(NEXT)?;
            match field(&next, "state")? {
                "done" if next["more"] == true => {
                    if std::mem::take(&mut has_played) {
                        say(
                            "Played everyone so far. Staying for latecomers, until the host locks or closes the contest.",
                        )?;
                    }
                    tokio::time::sleep(LATECOMER_PAUSE).await;
                }
                "done" => break next["name"].clone(),
                "playing" => {
                    let id = field(&next["view"], "id")?;
                    let seat = RemoteSeat { client: &self.client, id, token, name: "" };
                    let last = seat.play(&entrant, next["view"].clone()).await?;
                    say(&format!("Game over: {}.", result(&last)))?;
                    has_played = true;
                }
                _ => rest(&reply).await,
            }
        };
        let table = self.ask("standings", &[("id", id)]).await?;
        say(&format!("Done. {}", place(&table, &name).unwrap_or_default()))
    }

    /// Seats the player once, so that a slip in `--player` shows now and not when a clock runs.
    fn entrant(&self, options: &Value) -> Result<Entrant> {
        let (kind, variant) =
            rebuild::rules(options.as_object().context("a reply has no options")?)?;
        let entrant = Entrant::new(self.spec, kind, variant, self.args.terms)?;
        entrant.sit(0)?;
        Ok(entrant)
    }

    async fn ask(&self, route: &str, query: &[(&str, &str)]) -> Result<Value> {
        self.client.json(&format!("/api/contest/{route}"), query).await
    }
}

fn say(line: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", printable(line.trim_end()))?)
}

/// How a game went for the viewer.
fn result(view: &ViewBody) -> String {
    let seat = view.seat.unwrap_or_default();
    let (own, is_duel) = (&view.seats[seat], view.transcript.is_some());
    let word = match view.outcome.as_ref().and_then(|outcome| outcome.winners.first()) {
        _ if own.timed_out => "ran out of time",
        _ if !is_duel && own.gave_up => "not solved",
        _ if !is_duel => return format!("solved at move {}", own.moves),
        Some(&winner) if winner == seat => "won",
        Some(_) => "lost",
        None if own.gave_up => "ended by the host",
        None => "drawn",
    };
    match view.seats.get(seat ^ 1).and_then(|rival| rival.name.as_ref()).filter(|_| is_duel) {
        Some(rival) => format!("{word} against {rival}"),
        None => word.into(),
    }
}

fn place(table: &Value, name: &Value) -> Option<String> {
    let rows = table["standings"].as_array()?;
    let rank = &rows.iter().find(|row| row["name"] == *name)?["rank"];
    let so_far = if table["state"] == "closed" { "" } else { " so far" };
    Some(format!("Rank {rank} of {}{so_far}.", rows.len()))
}
