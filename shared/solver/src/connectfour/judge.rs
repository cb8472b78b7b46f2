//! The top of the search: it closes in on a score, and keeps a move that is proven to earn it.

use super::book;
use super::moves::ranked;
use super::position::{Position, Score};
use super::search::{Search, Stopped, Team};
use super::table::Transpositions;

/// What is proven of a position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    /// A move that scores `least` or more; none once the game is over.
    pub(super) cell: Option<u64>,
    pub(super) least: Score,
    /// No move scores more.
    pub(super) most: Score,
}

impl Verdict {
    /// 1, 0 or -1 as the mover wins, draws or loses.
    pub(super) fn result(&self) -> Option<Score> {
        Some(self.least.signum()).filter(|&result| result == self.most.signum())
    }

    pub(super) fn score(&self) -> Option<Score> {
        (self.least == self.most).then_some(self.least)
    }

    /// The next score to ask for. Who wins is far cheaper to find than how soon, so it comes first.
    fn target(&self) -> Score {
        match self.result() {
            None => self.most.min(1),
            Some(_) => (self.least + self.most + 1).div_euclid(2),
        }
    }
}

pub(super) struct Judge<'a> {
    pub(super) search: Search<'a>,
    pub(super) has_book: bool,
}

impl<'a> Judge<'a> {
    pub(super) fn new(table: &'a Transpositions, team: &'a Team) -> Self {
        Self { search: Search::new(table, team), has_book: true }
    }

    /// A verdict that knows who wins.
    pub(super) fn decide(&mut self, position: &Position) -> Result<Verdict, Stopped> {
        if let Some(score) = position.final_score() {
            return Ok(Verdict { cell: None, least: score, most: score });
        }
        let most = self.look_up(position).unwrap_or(position.win_after(0));
        let cell = ranked(position).first().copied();
        let mut verdict = Verdict { cell, least: -position.win_after(1), most };
        while verdict.result().is_none() {
            self.narrow(position, &mut verdict)?;
        }
        Ok(verdict)
    }

    /// The exact score. If the search is stopped, `verdict` keeps what was found until then.
    pub(super) fn refine(
        &mut self,
        position: &Position,
        verdict: &mut Verdict,
    ) -> Result<Score, Stopped> {
        while verdict.least < verdict.most {
            self.narrow(position, verdict)?;
        }
        Ok(verdict.least)
    }

    /// The first of `moves` that scores `target` or more.
    pub(super) fn find(
        &mut self,
        position: &Position,
        moves: Vec<u64>,
        target: Score,
    ) -> Result<Option<u64>, Stopped> {
        for cell in moves {
            if self.bound(position, cell, target)? >= target {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// Finds out whether any move scores the verdict's target.
    fn narrow(&mut self, position: &Position, verdict: &mut Verdict) -> Result<(), Stopped> {
        let (target, mut most) = (verdict.target(), verdict.least);
        for cell in ranked(position) {
            most = most.max(self.bound(position, cell, target)?);
            if most >= target {
                (verdict.cell, verdict.least) = (Some(cell), most);
                return Ok(());
            }
        }
        verdict.most = most;
        Ok(())
    }

    /// A bound on a move's score: from below if it reaches `target`, and otherwise from above.
    fn bound(&mut self, position: &Position, cell: u64, target: Score) -> Result<Score, Stopped> {
        let next = position.play(cell);
        match next.final_score().or_else(|| self.look_up(&next)) {
            Some(score) => Ok(-score),
            None => Ok(-self.search.bound(next, 1 - target)?),
        }
    }

    pub(super) fn look_up(&self, position: &Position) -> Option<Score> {
        self.has_book.then(|| book::score(position))?
    }
}
