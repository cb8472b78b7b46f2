//! `gamemaster review`: judges games that were played elsewhere.

mod paper;
mod shelf;
mod summary;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;

use anstyle::AnsiColor;
use anyhow::{Result, ensure};
use gamemaster_api::review_json;
use gamemaster_game::game_file::WrittenGame;
use gamemaster_game::{Game, Kind, Seat, View, text};
use gamemaster_solver::othello::Endgame;
use gamemaster_solver::{Sheet, review_exactly};
use rayon::prelude::*;

use crate::flags::{Flags, OwnOptions, Set};
use crate::progress;
use shelf::{Choice, Shelf, Shelved};
use summary::Summary;

/// Left to itself, clap would put the game last.
const USAGE: &str = "gamemaster review <GAME> <FILE|--moves <TEXT>|--clues <CLUES>> [OPTIONS]";

const AFTER_HELP: &str = "\
A file may hold a transcript a line, PGN, GGF, WTHOR's .wtb or the arena's records, in up to 16 MB.
A game that cannot be read is named with its line, the rest are reviewed, and the exit status is 1.

Examples:
  gamemaster review othello --moves f5d6c3d3c4f4f6f3e6e7
  gamemaster review othello club.pgn --list
  gamemaster review othello club.pgn --game 12 --exact 20
  gamemaster review othello class.jsonl --summary
  gamemaster review mastermind --clues 1234:1:1,5678:0:1";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP, override_usage = USAGE)]
#[command(group = clap::ArgGroup::new("source").required(true).args(["file", "moves", "clues"]))]
pub(crate) struct Args {
    #[arg(help = crate::game_names())]
    game: String,
    /// A file of games, or - for standard input
    file: Option<PathBuf>,
    /// One game's moves, in place of a file
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    moves: Option<String>,
    /// A game of Mastermind from paper: GUESS:HIT:ERROR for each guess, with commas between
    #[arg(long, value_name = "CLUES")]
    clues: Option<String>,
    /// The symbols that --clues are written in, such as RGBYOP or 123456
    #[arg(long, value_name = "SYMBOLS", conflicts_with_all = ["file", "moves"])]
    alphabet: Option<String>,
    #[command(flatten)]
    choice: Choice,
    /// Check and list the file's games, and review none
    #[arg(long, conflicts_with_all = ["moves", "clues"])]
    list: bool,
    /// A row for each player: results, mean loss, share of best moves and forfeits
    #[arg(long, conflicts_with_all = ["moves", "clues", "list"])]
    summary: bool,
    /// Print a line of JSON for each game, the reply of /api/review, or for each row
    #[arg(long)]
    json: bool,
    /// Solve Othello's last N empty cells, however long that takes
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u8).range(..=i64::from(Endgame::MAX_EMPTIES)))]
    exact: Option<u8>,
    #[command(flatten)]
    rules: Flags<Deal>,
}

/// What tells which game was dealt.
#[derive(Debug)]
struct Deal;

impl Set for Deal {
    fn holds(name: &str) -> bool {
        name == "seed" || OwnOptions::holds(name)
    }
}

pub(crate) fn run(args: Args) -> Result<()> {
    let (kind, mut options): (Kind, _) = (args.game.parse()?, args.rules.options()?);
    let mut out = anstream::stdout();
    if let Some(clues) = &args.clues {
        ensure!(kind == Kind::Mastermind, "--clues is for Mastermind; give --moves or a file.");
        options.add("clues", clues)?;
        options.add("alphabet", args.alphabet.as_deref().unwrap_or_default())?;
        return Ok(write!(out, "{}", paper::judge(&options, args.json)?)?);
    }
    // A bad flag is one fault, and not a fault of every game in the file.
    Game::start(kind, &options, [0; 32], 0)?;
    let rules = args.rules.given.clone();
    let Some(path) = &args.file else {
        let moves = args.moves.clone().unwrap_or_default();
        let view = WrittenGame { moves, ..WrittenGame::default() }
            .replay(kind, &rules)?
            .view(Some(Seat::FIRST));
        return Ok(write!(out, "{}", judge(&args, &view, None))?);
    };
    let shelf = Shelf::read(path, kind, rules, &args.choice)?;
    if args.list {
        write!(out, "{}", shelf.list(args.json))?;
    } else if args.summary {
        write!(out, "{}", summarise(&args, kind, &shelf)?.write(args.json))?;
    } else {
        let sheet = |game: &Shelved| judge(&args, &shelf.view(game), Some(game));
        in_order(&shelf.games, sheet, |_, sheet| Ok(out.write_all(sheet.as_bytes())?))?;
    }
    let (bad, all) = (shelf.unreadable, shelf.unreadable + shelf.games.len());
    ensure!(bad == 0, "{bad} of {all} games could not be read.");
    Ok(())
}

fn summarise(args: &Args, kind: Kind, shelf: &Shelf) -> Result<Summary> {
    let mut summary = Summary::new(kind);
    let review = |game: &Shelved| review_exactly(&shelf.view(game), args.exact);
    in_order(&shelf.games, review, |game, review| {
        let (view, chosen) = (shelf.view(game), args.choice.seat_in(&game.written));
        let mut seats =
            Seat::all(view.seats.len()).filter(|&seat| chosen.is_none_or(|one| one == seat));
        seats.try_for_each(|seat| summary.add(game, seat, &view, &review))
    })?;
    Ok(summary)
}

/// Works on all cores, and hands each result to `take` as soon as those before it have gone.
fn in_order<T: Send>(
    games: &[Shelved],
    work: impl Fn(&Shelved) -> T + Send + Sync,
    mut take: impl FnMut(&Shelved, T) -> Result<()>,
) -> Result<()> {
    let progress = progress::games(games.len());
    thread::scope(|scope| {
        let (results, inbox) = mpsc::channel();
        let work = move |(index, game)| results.send((index, work(game))).ok();
        scope.spawn(|| games.iter().enumerate().par_bridge().try_for_each(work));
        let (mut waiting, mut next) = (BTreeMap::new(), 0);
        for (index, result) in inbox {
            progress.inc(1);
            waiting.insert(index, result);
            while let Some(result) = waiting.remove(&next) {
                progress.suspend(|| take(&games[next], result))?;
                next += 1;
            }
        }
        Ok(())
    })
}

fn judge(args: &Args, view: &View, source: Option<&Shelved>) -> String {
    let mut review = review_exactly(view, args.exact);
    // Nobody is to blame for an opening that was dealt to them.
    for row in review.rows.iter_mut().take(source.map_or(0, |game| game.written.opening)) {
        (row.best, row.loss) = (row.value, 0.0.into());
    }
    if args.json {
        let mut reply = review_json(&review, view.seats.len());
        if let (Some(fields), Some(game)) = (reply.as_object_mut(), source) {
            fields.extend(game.identity());
        }
        return format!("{reply}\n");
    }
    let label = |seat| source.map_or_else(|| text::seat_label(view, seat), |game| game.label(seat));
    let duellists = view.kind.is_duel().then(|| [Seat::FIRST, Seat::SECOND].map(label));
    let side = source.and_then(|game| args.choice.seat_in(&game.written)).unwrap_or(Seat::FIRST);
    let sheet =
        Sheet { review: &review, duellists, side, spell: &|value| value.to_string() }.write(paint);
    match source {
        Some(game) => format!("{}\n{sheet}\n", game.heading()),
        None => sheet,
    }
}

/// Colours a better move. The output stream drops the colour where it is unwanted.
pub(crate) fn paint(better: String, is_worst: bool) -> String {
    let style =
        if is_worst { AnsiColor::Red.on_default().bold() } else { AnsiColor::Green.on_default() };
    format!("{style}{better}{style:#}")
}
