//! The two trees that take too long to search during a game, and the card's two tables.
//! `docs/solver.md` says how they are made.

use std::sync::LazyLock;

use gamemaster_game::mastermind::{Code, Variant};
use rustc_hash::FxHashMap;

use super::packed::{Answer, Packed, Step, split};

/// The guess that follows each list of clues.
type Book = FxHashMap<Vec<Step>, Packed>;

static PLAIN: LazyLock<Book> = LazyLock::new(|| read(include_str!("../../trees/length-4.txt")));
static HIGHLOW: LazyLock<Book> =
    LazyLock::new(|| read(include_str!("../../trees/length-4-highlow.txt")));
static CARDS: LazyLock<[Book; 2]> = LazyLock::new(|| {
    [include_str!("../../trees/card.txt"), include_str!("../../trees/card-highlow.txt")].map(read)
});

/// Whether the game is of four different digits.
pub(super) fn covers(variant: Variant) -> bool {
    (variant.length(), variant.symbols(), variant.repeats()) == (4, 10, false)
}

/// The card's opening, or its second guess.
pub(super) fn card_guess(variant: Variant, path: &[Step]) -> Option<Packed> {
    CARDS[usize::from(variant.highlow())].get(path).copied()
}

/// The next guess, if `path` is on a tree.
pub(super) fn guess(variant: Variant, path: &[Step]) -> Option<Packed> {
    if !covers(variant) {
        return None;
    }
    if variant.highlow() {
        return HIGHLOW.get(path).copied();
    }
    // Without high and low, any opening is the tree's own, 0123, with the digits renamed.
    let mut names: Vec<u8> = (0..10).collect();
    if let Some(&(opening, _)) = path.first() {
        names.retain(|&digit| opening.count(digit) == 0);
        names.splice(..0, opening.code(variant).digits().iter().copied());
    }
    let mut book_names = [0; 10];
    (0..).zip(&names).for_each(|(book_name, &name)| book_names[usize::from(name)] = book_name);
    let rename = |code: Packed, names: &[u8]| {
        Packed::from_digits(code.code(variant).digits().iter().map(|&d| names[usize::from(d)]))
    };
    let path: Vec<Step> =
        path.iter().map(|&(g, answer)| (rename(g, &book_names), answer)).collect();
    PLAIN.get(&path).map(|&guess| rename(guess, &names))
}

/// The total of the tree for `secrets`, if the `path` that leaves them is on one.
pub(super) fn total(variant: Variant, secrets: &[Packed], path: &[Step]) -> Option<u32> {
    if secrets.len() <= 2 {
        return Some(2 * secrets.len() as u32 - 1);
    }
    let guess = guess(variant, path)?;
    let rest = split(variant, secrets, guess)
        .into_iter()
        .map(|(answer, part)| total(variant, &part, &[path, &[(guess, answer)]].concat()));
    Some(secrets.len() as u32 + rest.sum::<Option<u32>>()?)
}

/// Reads what [`Tree::outline`](super::tree::Tree::outline) writes.
fn read(outline: &str) -> Book {
    let mut book = Book::default();
    let (mut guesses, mut answers) = (Vec::new(), Vec::new());
    for line in outline.lines() {
        let (depth, answer, guess) = read_line(line).expect("the solver wrote this line");
        guesses.truncate(depth);
        answers.truncate(depth.saturating_sub(1));
        answers.extend(answer);
        book.insert(guesses.iter().copied().zip(answers.iter().copied()).collect(), guess);
        guesses.push(guess);
    }
    book
}

fn read_line(line: &str) -> Option<(usize, Option<Answer>, Packed)> {
    let depth = (line.len() - line.trim_start().len()) / 2;
    let Some((heard, guess)) = line.split_once(':') else {
        return Some((depth, None, line.parse::<Code>().ok()?.into()));
    };
    Some((depth, Some(Answer::from_words(heard)?), guess.parse::<Code>().ok()?.into()))
}
