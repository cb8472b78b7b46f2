//! `gamemaster advise`: help with a game that is played elsewhere. It guesses your number.

mod screen;

use std::io::Write;

use anyhow::Result;
use gamemaster_game::mastermind::Code;
use gamemaster_game::typed::fold;
use gamemaster_solver::mastermind::PaperGame;

use crate::flags::VariantFlags;
use crate::keyboard::Keyboard;
use crate::play::complaint;

const EXAMPLES: &str = "\
Examples:
  gamemaster advise mastermind                    # think of four different digits
  gamemaster advise mastermind --alphabet RGBYOP  # the boxed game
  gamemaster advise mastermind --highlow --clues 1234:1:1:low";

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// Propose each guess, and take its answer
    Mastermind(Args),
}

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The symbols that codes are written in, lowest first, such as RGBYOP; implies --repeats
    #[arg(long, value_name = "SYMBOLS")]
    alphabet: Option<String>,
    /// Go on from these guesses, each with its hits and errors: 1234:1:1,5678:0:1
    #[arg(long, value_name = "LIST")]
    clues: Option<String>,
    #[command(flatten)]
    variant: VariantFlags,
}

pub(crate) fn run(Command::Mastermind(args): Command) -> Result<()> {
    let mut options = args.variant.options()?;
    options.add("alphabet", &args.alphabet.unwrap_or_default())?;
    options.add("clues", &args.clues.unwrap_or_default())?;
    let mut game = PaperGame::read(&options)?;
    let (mut keyboard, mut out) = (Keyboard::new()?, anstream::stdout());
    writeln!(out, "{}", screen::instructions(&game))?;
    loop {
        let length = game.variant().length();
        let is_won = game.clues().last().is_some_and(|clue| clue.score.hit == length);
        let proposal = match game.hint() {
            Ok(_) if is_won => return Ok(writeln!(out, "\n{}", screen::found(&game))?),
            Ok(proposal) => {
                writeln!(out, "\n{}", screen::proposal(&game, &proposal))?;
                Some(proposal.guess)
            }
            Err(reason) => {
                writeln!(out, "\n{}", screen::contradiction(&game, &reason))?;
                None
            }
        };
        if !change(&mut game, proposal, &mut keyboard)? {
            return Ok(write!(out, "{}", screen::farewell(&game))?);
        }
    }
}

/// Reads lines until one changes the clues. Returns false if the person leaves instead.
fn change(game: &mut PaperGame, proposal: Option<Code>, keyboard: &mut Keyboard) -> Result<bool> {
    while let Some(line) = keyboard.ask("> ")? {
        let line = fold(&line);
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        // A word with an answer after it is a guess, in an alphabet that happens to spell it.
        let reply = match (word, rest) {
            ("", _) => continue,
            ("quit" | "exit" | "q", "") => break,
            ("help" | "?", "") => screen::instructions(game),
            ("list", "") => screen::clues(game, &[]),
            ("undo" | "back", "") => match game.undo() {
                Some(_) => return Ok(true),
                None => complaint("There is nothing to undo."),
            },
            ("fix", _) => match fix(game, rest.trim()) {
                Ok(()) => return Ok(true),
                Err(why) => complaint(why),
            },
            _ if proposal.is_none() => complaint(screen::HOW_TO_MEND),
            _ => match game.enter(game.clues().len(), &line, proposal) {
                Ok(()) => return Ok(true),
                Err(why) if why.kind == "unreadable_clue" => complaint(screen::how_to_answer(game)),
                Err(why) => complaint(why),
            },
        };
        writeln!(anstream::stdout(), "{reply}")?;
    }
    Ok(false)
}

/// Replaces a clue, given its number and then its answer, with or without its guess.
fn fix(game: &mut PaperGame, text: &str) -> Result<(), String> {
    let (number, clue) = text.split_once(char::is_whitespace).ok_or(screen::HOW_TO_MEND)?;
    let number: usize = number.trim_end_matches([':', '.']).parse().or(Err(screen::HOW_TO_MEND))?;
    let old = number.checked_sub(1).and_then(|index| game.clues().get(index));
    let guess =
        old.ok_or_else(|| format!("There is no clue {number}; type list to see them."))?.guess;
    game.enter(number - 1, clue, Some(guess)).map_err(|why| why.to_string())
}
