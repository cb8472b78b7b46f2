//! A game a line: a transcript such as `f5d6c3`, with or without a board, or a record in JSON.

use std::iter::{self, Peekable};

use super::{Line, Parameters, WrittenGame, broken_record, lines_of, record};
use crate::games::Kind;
use crate::othello::Setup;
use crate::transcript::{self, split_score, unclear_digits};
use crate::typed::fold;

/// A game that a page or a mail has wrapped has no more lines than this, with a move on each.
const MOST_WRAPPED: usize = 80;

#[derive(Clone, Copy)]
struct Reader<'a> {
    kind: Kind,
    rules: &'a Parameters,
    /// Whether a line is a position and its score, as Connect Four's solvers write them.
    has_scores: bool,
}

pub(super) fn read<'a>(
    text: &'a str,
    kind: Kind,
    rules: &'a Parameters,
) -> impl Iterator<Item = WrittenGame> + 'a {
    // The 2 of `4453 2` could be a move. One score that could not tells what the others are.
    let is_no_move = |symbol: char| kind.read_move(&symbol.to_string()).is_err();
    let mut scores = lines_of(text).filter_map(|(_, line)| split_score(line));
    let has_scores = scores.any(|(_, score)| score.contains(is_no_move));
    let reader = Reader { kind, rules, has_scores };

    let start: Vec<Line> = lines_of(text).take(MOST_WRAPPED + 1).collect();
    let is_one_game = reader.is_one_game(&start);
    let mut lines = lines_of(text).peekable();
    let paragraphs = iter::from_fn(move || {
        take_run(&mut lines, |last, next| {
            is_one_game || next.0 == last.0 + 1 || reader.goes_on(next.1)
        })
    });
    paragraphs.flat_map(move |paragraph| {
        let is_wrapped = reader.is_one_game(&paragraph) || reader.starts_wrapped(&paragraph);
        let mut lines = paragraph.into_iter().peekable();
        iter::from_fn(move || take_run(&mut lines, |_, next| is_wrapped || reader.goes_on(next.1)))
            .map(move |lines| reader.game(&lines))
    })
}

/// The next line, and each after it that `follows` the one before.
fn take_run<'a>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
    follows: impl Fn(&Line, &Line) -> bool,
) -> Option<Vec<Line<'a>>> {
    let mut run = vec![lines.next()?];
    while let Some(next) = lines.next_if(|next| follows(&run[run.len() - 1], next)) {
        run.push(next);
    }
    Some(run)
}

impl Reader<'_> {
    fn game(self, lines: &[Line]) -> WrittenGame {
        let (line, text) = (lines[0].0, Vec::from_iter(lines.iter().map(|line| line.1)).join("\n"));
        if text.starts_with('{') {
            let record = record::read(line, &text);
            return record.unwrap_or_else(|| WrittenGame::unreadable(line, broken_record()));
        }
        let mut game = WrittenGame { line, ..WrittenGame::default() };
        if let Ok(setup) = text.parse::<Setup>() {
            // Edax writes moves after a board. A problem set writes answers, such as `g8:+18`.
            let (_, moves) = text.split_once(';').unwrap_or_default();
            let is_problem = lines.len() == 1 && moves.contains(':');
            game.options.push(("board".into(), setup.to_string()));
            game.moves = if is_problem { String::new() } else { moves.into() };
        } else if let Some((moves, _)) = split_score(&text).filter(|_| self.has_scores) {
            game.moves = moves.into();
        } else {
            game.moves = text;
        }
        game
    }

    /// Whether a line is like `2. c3 d3`, from a score sheet, and unlike `2. f5d6c3d3c4`, from a
    /// numbered list of games.
    fn goes_on(self, line: &str) -> bool {
        let line = fold(line);
        let Some((number, rest)) = line.split_once('.') else { return false };
        let before_next = |(turn, _)| str::trim_end_matches(turn, char::is_numeric);
        let turn = rest.split_once('.').map_or(rest, before_next);
        number.parse().is_ok_and(|number: u32| number > 1)
            && transcript::moves(self.kind, turn).len() <= 2
    }

    /// Whether the lines make a game together, and either not all do alone, or it is a whole game
    /// with a turn on each.
    fn is_one_game(self, lines: &[Line]) -> bool {
        if !self.may_be_wrapped(lines) {
            return false;
        }
        let play = |lines| self.game(lines).replay(self.kind, self.rules);
        let Ok(game) = play(lines) else { return false };
        let faults: Vec<_> = lines.chunks(1).filter_map(|line| play(line).err()).collect();
        match faults.is_empty() {
            true => game.is_over() && game.view(None).played.len() <= 2 * lines.len(),
            false => !faults.contains(&unclear_digits()),
        }
    }

    /// Whether the second line only goes on from the first. A slip further down is then one fault.
    fn starts_wrapped(self, lines: &[Line]) -> bool {
        self.may_be_wrapped(lines) && !self.goes_on(lines[1].1) && self.is_one_game(&lines[..2])
    }

    fn may_be_wrapped(self, lines: &[Line]) -> bool {
        self.kind.is_duel() && !self.has_scores && (2..=MOST_WRAPPED).contains(&lines.len())
    }
}
