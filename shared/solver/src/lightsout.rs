//! Hints and reviews for Lights Out. The rules can already find a shortest solution.

use gamemaster_game::lightsout::{Lights, Puzzle};
use gamemaster_game::{Cell, Level, Move, Seat, View};

use crate::advice::{Hint, Measure, Review, ReviewRow};
use crate::dice::Dice;
use crate::engine::{Engine, Request, cells_played, slips};

impl Engine for Puzzle {
    fn choose(&self, view: &View, seat: Seat, level: Level, dice: &mut Dice) -> Option<Move> {
        match slips(level, dice) {
            true => dice.pick(view.legal.as_ref()?),
            false => Some(self.hint(view, seat)?.value),
        }
    }

    fn hint(&self, _: &View, _: Seat) -> Option<Hint> {
        let solution = self.lights.shortest_solution()?;
        let first = Hint::plain(*solution.first()?);
        Some(Hint { solution: Some(solution), ..first })
    }

    fn review(&self, view: &View, _: Request) -> Review {
        // A deal is solvable, and no press changes that.
        let solve = |lights: &Lights| lights.shortest_solution().unwrap_or_default();
        let (mut lights, mut solution) = (self.start, solve(&self.start));
        let judge = |(seat, cell): (Seat, Cell)| {
            lights.press(cell);
            let earlier = std::mem::replace(&mut solution, solve(&lights));
            let better = earlier.first().filter(|_| solution.len() >= earlier.len());
            let best = *better.unwrap_or(&cell);
            let (before, after) = (earlier.len() as i64, solution.len() as i64);
            // The best press leaves one fewer to go.
            let loss = ((after + 1 - before) as f64).into();
            ReviewRow { loss, ..ReviewRow::new(seat, cell.into(), best.into(), before, after) }
        };
        Review { measure: Measure::PressesLeft, rows: cells_played(view).map(judge).collect() }
    }
}
