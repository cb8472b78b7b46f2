//! Hints and reviews for Lights Out. The rules can already find a shortest solution.

use gamemaster_game::lightsout::Lights;
use gamemaster_game::{Cell, Seat};

use crate::advice::{Hint, Measure, Review, ReviewRow};

pub(crate) fn hint(lights: &Lights) -> Option<Hint> {
    let solution = lights.shortest_solution()?;
    let first = Hint::plain(*solution.first()?);
    Some(Hint { solution: Some(solution), ..first })
}

pub(crate) fn review(start: Lights, presses: impl Iterator<Item = (Seat, Cell)>) -> Review {
    // A deal is solvable, and no press changes that.
    let solve = |lights: &Lights| lights.shortest_solution().unwrap_or_default();
    let (mut lights, mut solution) = (start, solve(&start));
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
    Review { measure: Measure::PressesLeft, rows: presses.map(judge).collect() }
}
