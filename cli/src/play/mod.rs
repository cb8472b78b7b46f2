//! `gamemaster play`: a game in the terminal, refereed by the same game master as on the server.

mod person;
mod resume;
mod screen;

use std::io::Write;

use anyhow::{Result, ensure};
use gamemaster_game::game_file::{self, Parameters};
use gamemaster_game::{Event, Game, Kind, Millis, Options, Record, Seat, View, text};
use gamemaster_solver::{Cpu, Sheet, review};

use crate::flags::GameFlags;
use crate::keyboard::Keyboard;
use crate::review::paint;
use person::Request;
pub(crate) use screen::complaint;

/// Nothing is stored or shown of when a move was made.
const NOW: Millis = 0;

const AFTER_HELP: &str = "\
At the prompt, type a move, or else hint, undo, help, giveup or quit. Ctrl-D and Ctrl-C quit too.
Quitting prints the command that resumes the game. In a puzzle, --moves takes moves with commas
between them. Set NO_COLOR=1 for no colour.

Examples:
  gamemaster play mastermind --highlow
  gamemaster play mastermind --symbols 6 --repeats --review
  gamemaster play lightsout --size 7 --seed friday
  gamemaster play othello --opponent hard --seat second --moves f5d6c3
  gamemaster play tictactoe --opponent human";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[arg(help = crate::game_names())]
    game: String,
    /// When the game ends, show each move beside the best one
    #[arg(long)]
    review: bool,
    #[command(flatten)]
    flags: GameFlags,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let mut given = args.flags.given;
    // With a seed, the command that resumes the game deals the same one, and the CPU plays alike.
    given.retain(|(_, value)| !value.trim().is_empty());
    if given.iter().all(|(name, _)| name != "seed") {
        given.push(("seed".into(), format!("{:08x}", rand::random::<u32>())));
    }
    given.sort();
    let mut game = deal(args.game.parse()?, &given)?;
    let (mut keyboard, mut out) = (Keyboard::new()?, anstream::stdout());
    writeln!(out, "{}\n", screen::instructions(&game.view(game.to_move().first().copied())))?;

    let mut told = game.sequence();
    let view = loop {
        game.let_cpus_play(Cpu::new, || NOW)?;
        let seat = game.to_move().first().copied().unwrap_or(game.people()[0]);
        let view = game.view(Some(seat));
        write!(out, "{}{}", news(&game, &view, told), screen::draw(&view))?;
        told = game.sequence();
        if game.is_over() {
            break view;
        }
        loop {
            let outcome = match person::ask(&mut keyboard, &view)? {
                Request::Play(value) => game.play(seat, value, NOW).map_err(|why| why.to_string()),
                Request::GiveUp => game.give_up(seat, NOW).map_err(|why| why.to_string()),
                Request::Undo => undo(&mut game),
                Request::Quit => {
                    return Ok(writeln!(out, "{}\nBye.", resume::advice(&view, &given))?);
                }
            };
            match outcome {
                Ok(()) => break,
                Err(reason) => writeln!(out, "{}", complaint(reason))?,
            }
        }
        writeln!(out)?;
    };
    if args.review {
        let label = |seat| text::seat_label(&view, seat);
        let duellists = view.kind.is_duel().then(|| [Seat::FIRST, Seat::SECOND].map(label));
        let (review, side) = (review(&view), game.people()[0]);
        let sheet = Sheet { review: &review, duellists, side, spell: &|value| value.to_string() };
        write!(out, "\n{}", sheet.write(paint))?;
    }
    Ok(())
}

fn deal(kind: Kind, given: &Parameters) -> Result<Game> {
    let (moves, rest): (Vec<_>, Vec<_>) = given.iter().cloned().partition(|(n, _)| n == "moves");
    let options = Options::from_pairs(rest)?;
    let game = game_file::start(kind, options, moves.first().map_or("", |(_, moves)| moves))?;
    ensure!(
        kind.is_duel() || game.people().len() == 1,
        "Racers must not see each other's guesses, so each needs a screen; use `gamemaster serve`."
    );
    Ok(game)
}

/// Takes back the last move by a person, and all that followed from it.
fn undo(game: &mut Game) -> Result<(), String> {
    let people = game.people();
    let is_theirs =
        |record: &Record| matches!(record.event, Event::Moved(seat, _) if people.contains(&seat));
    let last = game.log().iter().rposition(is_theirs).ok_or("There is no move to take back.")?;
    let earlier = game.log()[..last].to_vec();
    *game = Game::restore(game.opening().clone(), earlier).expect("it was a game before that move");
    Ok(())
}

/// The moves and passes after event number `told`, a line each, then a blank line.
fn news(game: &Game, view: &View, told: u32) -> String {
    let news = text::narrate(view, game.events(view.seat).skip(told as usize));
    if news.is_empty() { news } else { news + "\n" }
}
