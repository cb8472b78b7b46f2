//! `gamemaster arena`: players meet the same deals, and their results are compared.

mod record;
mod referee;
mod report;
mod run;
mod spreadsheet;
mod statistics;
mod tables;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use gamemaster_game::Kind;
use gamemaster_game::contest::Fixture;
use gamemaster_game::game_file::{Parameters, WrittenGame};
use gamemaster_game::typed::quoted;

use crate::flags::RuleFlags;
use crate::player::{self, Entrant, Terms};
use crate::text_file;
use record::Recorder;
use referee::Referee;
use report::{Report, Stopped};

const MAX_GAMES: i64 = 100_000;
const MAX_PLAYERS: usize = 1000;
const MAX_IN_A_LEAGUE: usize = 64;
/// Every result is kept until the report.
const MAX_GAMES_IN_ALL: usize = 12_000_000;
/// Leaves room for the number of a deal within the limit on a game's seed.
const MAX_SEED_LENGTH: usize = 100;

const AFTER_HELP: &str = "\
A player is easy, normal or hard; in Mastermind also a strategy of `solve mastermind`, such as
entropy or best; or cmd:PROGRAM ARGS. A program is started for each game, reads a view as one line
of JSON and answers a move as one line. If it is missing, hangs, crashes or plays an illegal move, it
forfeits that game and the run goes on. Ctrl-C stops the run, and reports the games so far.

Examples:
  gamemaster arena othello --player easy --player normal
  gamemaster arena mastermind --highlow --player first --player entropy --games 500
  gamemaster arena tictactoe --player 'mine=cmd:python3 bot.py' --player normal --record games.jsonl
  gamemaster arena othello --player aoi=cmd:./aoi --player ben=cmd:./ben --against easy --csv marks.csv
  gamemaster arena lightsout --size 7 --player normal --player hard --seed friday --json";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[arg(help = crate::game_names())]
    game: String,
    /// A built-in name or cmd:PROGRAM ARGS, after NAME= if you like; give it once for each player
    #[arg(long = "player", value_name = "[NAME=]PLAYER", required = true)]
    players: Vec<String>,
    /// In a duel, a rival that every --player meets, in place of each other; may be repeated
    #[arg(long, value_name = "[NAME=]PLAYER")]
    against: Vec<String>,
    /// Games for each player of a puzzle, or for each pair of players
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_GAMES))]
    games: u32,
    /// Any text: the same seed gives the same deals and openings [default: a new one, shown]
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    /// Also show the result of each pair
    #[arg(long)]
    pairs: bool,
    /// Also write the table of players to this file, as a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Add each game to this file as it ends, as a line of JSON that `review` reads
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Open a duel's games with these transcripts in turn, and not with random moves
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// A puzzle still unsolved after this many moves is forfeited
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=10_000))]
    max_moves: u32,
    /// Games at once [default: one for each core, or 1 if a program plays]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    #[command(flatten)]
    terms: Terms,
    #[command(flatten)]
    rules: RuleFlags,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let kind: Kind = args.game.parse()?;
    let fixtures = schedule(kind, &args)?;
    let referee = Arc::new(referee(kind, &args)?);
    let sample = referee.deal(1)?.view(None);
    let (names, specs) = name_players(args.players.iter().chain(&args.against))?;
    let entrants = specs.iter().map(|spec| {
        Entrant::new(spec, sample.kind, sample.mastermind().map(|it| it.variant), args.terms)
    });
    let entrants = entrants.collect::<Result<Vec<_>>>()?;
    let mut recorder = args.record.as_deref().map(Recorder::open).transpose()?;
    if let Some(path) = &args.csv {
        spreadsheet::prepare(path)?;
        let record = args.record.as_ref().and_then(|record| record.canonicalize().ok());
        ensure!(
            record.is_none() || record != path.canonicalize().ok(),
            "Give --csv and --record a file each."
        );
    }

    let has_programs = entrants.iter().any(Entrant::is_program);
    let jobs = args.jobs.map_or(usize::from(has_programs), usize::from);
    let (planned, mut verdicts) = (fixtures.len(), Vec::new());
    let ended = run::play_all(referee.clone(), entrants, fixtures, jobs, |verdict, game| {
        if let Some(recorder) = &mut recorder {
            recorder.write(&verdict, game, referee.parameters(verdict.fixture.round()), &names)?;
        }
        verdicts.push(verdict);
        Ok(())
    });
    if verdicts.is_empty() {
        return ended;
    }

    let mut report = Report::new(kind, &referee.seed, &args, &names, &verdicts);
    report.stopped = ended.is_err().then_some(Stopped { finished: verdicts.len(), planned });
    let text = if args.json { serde_json::to_string_pretty(&report)? } else { report.to_string() };
    let printed = writeln!(io::stdout(), "{}", text.trim_end());
    // The marks of half a run must not be taken for those of a whole one.
    ended?;
    args.csv.iter().try_for_each(|path| spreadsheet::write(path, &report))?;
    Ok(printed?)
}

fn schedule(kind: Kind, args: &Args) -> Result<Vec<Fixture>> {
    let (players, rivals) = (args.players.len(), args.against.len());
    let most = if kind.is_duel() && rivals == 0 { MAX_IN_A_LEAGUE } else { MAX_PLAYERS };
    ensure!(players <= most, "At most {most} players fit in this kind of run, not {players}.");
    ensure!(kind.is_duel() || rivals == 0, "--against does not apply to a puzzle; leave it out.");
    ensure!(
        players + rivals > 1 || !kind.is_duel(),
        "{} takes two; add another --player.",
        kind.title()
    );
    let meetings = if kind.is_duel() { pairs(args).count() } else { players };
    let total = meetings * args.games as usize;
    ensure!(
        total <= MAX_GAMES_IN_ALL,
        "That makes {total} games, and a run has at most {MAX_GAMES_IN_ALL}; lower --games."
    );
    if !kind.is_duel() {
        return Ok(Fixture::schedule(kind, players, args.games));
    }
    let games = Fixture::schedule(kind, 2, args.games);
    let between = |pair: [usize; 2]| {
        games.iter().cloned().map(move |mut game| {
            game.seats.iter_mut().for_each(|side| *side = pair[*side]);
            game
        })
    };
    Ok(pairs(args).flat_map(between).collect())
}

/// Who meets whom in a duel. Those of `--against` are counted on from the last `--player`.
fn pairs(args: &Args) -> impl Iterator<Item = [usize; 2]> {
    let (players, rivals) = (args.players.len(), args.against.len());
    let met =
        move |player| if rivals == 0 { player + 1..players } else { players..players + rivals };
    (0..players).flat_map(move |player| met(player).map(move |rival| [player, rival]))
}

fn referee(kind: Kind, args: &Args) -> Result<Referee> {
    let seed = args.seed.clone().unwrap_or_else(|| format!("{:08x}", rand::random::<u32>()));
    ensure!(
        seed.chars().count() <= MAX_SEED_LENGTH,
        "A seed has at most {MAX_SEED_LENGTH} characters."
    );
    let rules = args.rules.given.clone();
    let openings = match &args.openings {
        Some(path) => read_openings(kind, &rules, path)?,
        None => Vec::new(),
    };
    Ok(Referee { kind, rules, seed, openings, max_moves: args.max_moves })
}

/// All are checked before any is played, so that a slip is not found after a long wait.
fn read_openings(kind: Kind, rules: &Parameters, path: &Path) -> Result<Vec<Parameters>> {
    ensure!(kind.is_duel(), "--openings does not apply to a puzzle; leave it out.");
    let (file, name) = (text_file::read_games(path)?, text_file::name(path));
    let check = |written: WrittenGame| {
        let place = || format!("{name}, line {}", written.line);
        let game = written.replay(kind, rules).with_context(place)?;
        ensure!(!game.is_over(), "{}: It is a whole game, and leaves nothing to play.", place());
        let board = written.options.iter().filter(|(name, _)| name == "board").cloned();
        Ok(board
            .chain([("moves".into(), game.view(None).transcript().unwrap_or_default())])
            .collect())
    };
    let openings = file.games(kind, rules).map(check).collect::<Result<Vec<_>>>()?;
    ensure!(!openings.is_empty(), "{name} holds no opening.");
    Ok(openings)
}

/// The name and the specification of each `--player`.
fn name_players<'a>(
    players: impl Iterator<Item = &'a String>,
) -> Result<(Vec<String>, Vec<&'a str>)> {
    let (mut names, mut specs) = (Vec::new(), Vec::new());
    for player in players {
        let (name, spec) = player::split_name(player);
        ensure!(name != Some(""), "Put a name before the = in {}.", quoted(player));
        let name = name.unwrap_or(spec).to_owned();
        // A player may meet itself, but two different ones must be told apart.
        let namesake = names.iter().position(|other| *other == name);
        ensure!(
            namesake.is_none_or(|index| specs[index] == spec),
            "Two players are named {}; rename one.",
            quoted(&name)
        );
        names.push(name);
        specs.push(spec);
    }
    Ok((names, specs))
}
