//! The weights as real numbers, fitted by stochastic gradient descent on the squared error.

use std::array;

use crate::dice::Dice;
use crate::engine::evaluate::{MOBILITY_WEIGHTS, STAGES, WHOLE, blend, mobility};
use crate::engine::patterns::{Node, PLACES, STARTS, weight_numbers};
use crate::engine::position::{DISC, Position};
use crate::self_play::Sample;

/// The largest weight that a byte of the file holds, in discs.
const LIMIT: f32 = i8::MAX as f32 / DISC as f32;

/// The share of a sample's error that each of its weights takes up, at the start of a fit.
const RATE: f32 = 0.012;

/// A larger error, in discs, teaches no more than this one.
const WORST_ERROR: f32 = 20.0;

/// How much of a lesson passes on to the next stage, and to the stages of the other parity.
const NEXT_STAGE: f32 = 0.7;
const OTHER_PARITY: f32 = 0.8;

const BATCH: usize = 256;

/// One weight at every stage, in discs.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Row([f32; STAGES]);

pub(crate) struct Model {
    rows: Vec<Row>,
    numbers: Vec<u32>,
}

impl Model {
    pub(crate) fn new() -> Self {
        let numbers = weight_numbers();
        let patterns = numbers.iter().max().map_or(0, |&last| last as usize + 1);
        Self { rows: vec![Row::default(); MOBILITY_WEIGHTS + patterns], numbers }
    }

    /// Learns from `steps` samples drawn at random, at a rate that falls to nothing.
    pub(crate) fn fit(&mut self, samples: &[Sample], steps: usize, dice: &mut Dice) {
        let spreads: [_; 61] = array::from_fn(|empties| spread(empties as u8));
        for step in (0..steps).step_by(BATCH) {
            let rate = RATE * (1.0 - step as f32 / steps as f32);
            // Fetching many at once hides the wait for memory.
            let batch: [Sample; BATCH] = array::from_fn(|_| samples[dice.below(samples.len())]);
            for Sample { position, target } in batch {
                let (rows, empties) = (self.rows_of(position), position.empties());
                let error =
                    (target - self.predict(&rows, empties)).clamp(-WORST_ERROR, WORST_ERROR);
                let change = spreads[usize::from(empties)].map(|share| share * rate * error);
                for row in rows {
                    let Row(weights) = &mut self.rows[row];
                    *weights = array::from_fn(|stage| weights[stage] + change[stage]);
                }
            }
        }
        for Row(weights) in &mut self.rows {
            *weights = weights.map(|weight| weight.clamp(-LIMIT, LIMIT));
        }
    }

    /// The mean error in discs.
    pub(crate) fn error(&self, samples: &[Sample]) -> f64 {
        let error = |&Sample { position, target }: &Sample| {
            f64::from(target - self.predict(&self.rows_of(position), position.empties())).abs()
        };
        samples.iter().map(error).sum::<f64>() / samples.len() as f64
    }

    pub(crate) fn to_file(&self) -> Vec<u8> {
        let byte = |weight: f32| (weight * DISC as f32).round() as i8 as u8;
        (0..STAGES).flat_map(|stage| self.rows.iter().map(move |row| byte(row.0[stage]))).collect()
    }

    fn rows_of(&self, position: Position) -> [usize; PLACES + 2] {
        let indices = Node::new(position).indices.0;
        let counts = mobility(position.moves(), position.pass().moves());
        array::from_fn(|place| match STARTS.get(place) {
            Some(start) => {
                MOBILITY_WEIGHTS + self.numbers[start + usize::from(indices[place])] as usize
            }
            None => counts[place - PLACES],
        })
    }

    fn predict(&self, rows: &[usize], empties: u8) -> f32 {
        let [(below, low), (above, high)] = blend(empties);
        let (below, above) = rows.iter().fold((0.0, 0.0), |sums, &row| {
            (sums.0 + self.rows[row].0[below], sums.1 + self.rows[row].0[above])
        });
        (below * f32::from(low) + above * f32::from(high)) / f32::from(WHOLE)
    }
}

/// How much each stage learns from a position. The near ones learn too, so a rare pattern that was
/// seen at one stage is not unknown at the next.
fn spread(empties: u8) -> [f32; STAGES] {
    let likeness = |a: usize, b: usize| {
        let parity = if a % 2 == b % 2 { 1.0 } else { OTHER_PARITY };
        parity * NEXT_STAGE.powi((a / 2).abs_diff(b / 2) as i32)
    };
    array::from_fn(|stage| {
        let shares = blend(empties).map(|(own, share)| f32::from(share) * likeness(own, stage));
        (shares[0] + shares[1]) / f32::from(WHOLE)
    })
}
