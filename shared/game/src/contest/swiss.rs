//! Swiss pairing, as the cheapest perfect matching of the field. Each rule is a cost that outweighs
//! all those after it together.

use std::cmp::Reverse;
use std::fmt;

use integer_blossom::min_weight_perfect_matching;

use super::ledger::Ledger;
use super::plan::Plan;

/// More than one rule can cost on all the boards of a round.
const STEP: i128 = 1 << 20;

/// One round's pairings. Its text is `0-5 3-2 7`: two boards, and a bye for entrant 7.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// The entrants in the first seat and the second, the leaders' board first.
    pub boards: Vec<[usize; 2]>,
    pub bye: Option<usize>,
}

/// All that pairing needs to know of an entrant.
#[derive(Clone, Debug, Default)]
pub struct Contender {
    pub entrant: usize,
    pub half_points: u32,
    /// Their rival in each round that they were in; `None` for a bye.
    pub rivals: Vec<Option<usize>>,
    /// Their side in each game: 1 for the first seat and -1 for the second.
    pub sides: Vec<i32>,
}

impl Ledger {
    /// Pairs the next round, unless a game of the last is running or fewer than two can play.
    pub fn pair_round(&mut self, plan: &Plan, field: &[usize]) {
        let number = self.rounds.len() + 1;
        if self.closed || number > plan.rounds as usize || !self.all_running().is_empty() {
            return;
        }
        let mut standings = self.standings(plan, field);
        standings.retain(|standing| !self.row(standing.entrant).removed);
        // Among pairings that are as good, the order decides. So draw lots for it.
        standings.sort_by_cached_key(|each| plan.draw(&format!("lot {number} {}", each.entrant)));
        let contenders: Vec<Contender> = standings
            .iter()
            .map(|each| self.contender(each.entrant, each.tally.half_points()))
            .collect();
        if contenders.len() >= 2 {
            self.rounds.push(Round::pair(&contenders));
        }
    }

    fn contender(&self, entrant: usize, half_points: u32) -> Contender {
        let mut contender = Contender { entrant, half_points, ..Contender::default() };
        for round in &self.rounds {
            if let Some(&[first, second]) = round.boards.iter().find(|on| on.contains(&entrant)) {
                let (rival, side) = if first == entrant { (second, 1) } else { (first, -1) };
                contender.rivals.push(Some(rival));
                contender.sides.push(side);
            } else if round.bye == Some(entrant) {
                contender.rivals.push(None);
            }
        }
        contender
    }
}

impl Round {
    pub fn pair(field: &[Contender]) -> Self {
        // In an odd field, whoever is matched with the extra place has the bye.
        let places = field.len().next_multiple_of(2);
        let mut costs = vec![0; places * places];
        for (a, contender) in field.iter().enumerate() {
            for b in a + 1..places {
                let rules = contender.costs(field.get(b));
                costs[a * places + b] =
                    rules.iter().fold(0, |sum, &cost| sum * STEP + i128::from(cost));
            }
        }
        let (mut boards, mut bye) = (Vec::new(), None);
        for (a, b) in min_weight_perfect_matching(&costs, places).into_iter().enumerate() {
            match field.get(b) {
                _ if b < a => {}
                Some(rival) => boards.push([&field[a], rival]),
                None => bye = Some(field[a].entrant),
            }
        }
        boards.sort_by_key(|[a, b]| Reverse(a.half_points + b.half_points));
        let seated = |mut board: [&Contender; 2]| {
            board.sort_by_key(|each| (each.balance(), each.last_side()));
            board.map(|each| each.entrant)
        };
        Self { boards: boards.into_iter().map(seated).collect(), bye }
    }

    /// Reads a round's text, or gives `None` if no round has that very text.
    pub fn read(text: &str) -> Option<Self> {
        let mut round = Self::default();
        for word in text.split(' ') {
            match word.split_once('-') {
                Some((a, b)) => round.boards.push([a.parse().ok()?, b.parse().ok()?]),
                None => round.bye = Some(word.parse().ok()?),
            }
        }
        (round.to_string() == text).then_some(round)
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let boards = self.boards.iter().map(|[first, second]| format!("{first}-{second}"));
        f.write_str(&Vec::from_iter(boards.chain(self.bye.map(|bye| bye.to_string()))).join(" "))
    }
}

impl Contender {
    /// What meeting `rival`, or a bye, costs under each rule, the weightiest first: no repeat; the
    /// bye to the lowest score; near scores; even sides; and last, sides that alternate, and no bye
    /// for someone who has yet to play.
    fn costs(&self, rival: Option<&Self>) -> [u32; 5] {
        let number = rival.map(|rival| rival.entrant);
        let repeats = self.rivals.iter().filter(|&&met| met == number).count() as u32;
        let square = |n: i32| n.unsigned_abs().pow(2);
        let Some(rival) = rival else {
            let is_new = self.sides.is_empty();
            return [repeats, self.half_points, 0, square(self.balance()), is_new.into()];
        };
        let gap = self.half_points.abs_diff(rival.half_points);
        let (low, high) =
            (self.balance().min(rival.balance()), self.balance().max(rival.balance()));
        let is_clash = self.last_side() * rival.last_side() > 0;
        [repeats, 0, gap * gap, square(low + 1) + square(high - 1), is_clash.into()]
    }

    fn balance(&self) -> i32 {
        self.sides.iter().sum()
    }

    fn last_side(&self) -> i32 {
        self.sides.last().copied().unwrap_or(0)
    }
}
