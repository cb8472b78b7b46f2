//! A guess at the final score: the sum of a weight for each pattern, and for each side's moves.
//!
//! The file of weights is [`STAGES`] runs of signed bytes, each an eighth of a disc. A run has the
//! weights for the counts of moves, and then those of the patterns, with mirror images left out.

use std::sync::{LazyLock, OnceLock};

use super::patterns::{Node, PLACES, STARTS, weight_numbers};
use super::position::{DISC, Score};
use super::simd::Simd;

/// Weights are stored for 4, 12, 20 and so on up to 60 empty cells, and blended in between. Each
/// has a twin for odd numbers, since the player who can expect the last move values things otherwise.
pub(crate) const STAGES: usize = 16;
const FIRST_STAGE: usize = 4;
const STAGE_LENGTH: usize = 8;

/// More moves than this count as this many.
const MOST_MOVES: usize = 23;

/// The weights for the mover's count of moves, and then for the opponent's.
pub(crate) const MOBILITY_WEIGHTS: usize = 2 * (MOST_MOVES + 1);

/// With room for any 16-bit index, so that a look-up needs no check of its bounds.
const TABLE_LENGTH: usize = MOBILITY_WEIGHTS + STARTS[STARTS.len() - 1] + (1 << 16);

/// Made by `examples/fit_othello`. Only a program that searches links it.
pub(super) static FILE: &[u8] = include_bytes!("weights.bin");

pub(crate) static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| Weights::new(FILE));

pub(crate) struct Weights<'a> {
    file: &'a [u8],
    numbers: Vec<u32>,
    /// One for each number of empty cells, made when a search first needs it.
    tables: [OnceLock<Box<[i8; TABLE_LENGTH]>>; 65],
}

impl<'a> Weights<'a> {
    pub(crate) fn new(file: &'a [u8]) -> Self {
        Self { file, numbers: weight_numbers(), tables: [const { OnceLock::new() }; 65] }
    }

    #[inline(always)]
    pub(crate) fn evaluate(&self, simd: impl Simd, node: &Node) -> Score {
        let position = node.position;
        let (moves, replies) = (simd.moves(position), simd.moves(position.pass()));
        if moves | replies == 0 {
            return position.final_score();
        }
        let empties = position.empties();
        let table = self.tables[usize::from(empties)].get_or_init(|| self.unpack(empties));
        let [own, other] = mobility(moves, replies);
        // The compiler unrolls three short loops, but not one long one.
        let patterns =
            sum::<0, 16>(table, node) + sum::<16, 32>(table, node) + sum::<32, PLACES>(table, node);
        let score = Score::from(table[own]) + Score::from(table[other]) + patterns;
        // Only a finished game is sure to be a wipe-out.
        score.clamp(-63 * DISC, 63 * DISC)
    }

    fn unpack(&self, empties: u8) -> Box<[i8; TABLE_LENGTH]> {
        let length = self.file.len() / STAGES;
        let [(below, low), (above, high)] =
            blend(empties).map(|(stage, share)| (&self.file[stage * length..][..length], share));
        let mix = |(&below, &above): (&u8, &u8)| {
            let sum = i16::from(below as i8) * low + i16::from(above as i8) * high;
            ((sum + sum.signum() * (WHOLE / 2 - 1)) / WHOLE) as i8
        };
        let blended: Vec<i8> = below.iter().zip(above).map(mix).collect();
        let (mobility, patterns) = blended.split_at(MOBILITY_WEIGHTS);
        let mut table = Vec::with_capacity(TABLE_LENGTH);
        table.extend(mobility);
        table.extend(self.numbers.iter().map(|&number| patterns[number as usize]));
        table.resize(TABLE_LENGTH, 0);
        table.try_into().expect("it has that length")
    }
}

#[inline(always)]
fn sum<const FROM: usize, const TO: usize>(table: &[i8; TABLE_LENGTH], node: &Node) -> Score {
    let mut sum = 0;
    for (start, &index) in STARTS[FROM..TO].iter().zip(&node.indices.0[FROM..TO]) {
        sum += Score::from(table[MOBILITY_WEIGHTS + start + usize::from(index)]);
    }
    sum
}

/// The numbers of the weights for each side's moves.
#[inline(always)]
pub(crate) fn mobility(moves: u64, replies: u64) -> [usize; 2] {
    let count = |moves: u64| (moves.count_ones() as usize).min(MOST_MOVES);
    [count(moves), MOST_MOVES + 1 + count(replies)]
}

/// What the two shares of a [`blend`] add up to.
pub(crate) const WHOLE: i16 = STAGE_LENGTH as i16;

/// The two stages whose weights are blended for this many empty cells, each with its share.
pub(crate) fn blend(empties: u8) -> [(usize, i16); 2] {
    let past_first = usize::from(empties).saturating_sub(FIRST_STAGE);
    let step = (past_first / STAGE_LENGTH).min(STAGES / 2 - 2);
    let share = (past_first - step * STAGE_LENGTH).min(STAGE_LENGTH) as i16;
    let below = 2 * step + usize::from(empties % 2);
    [(below, WHOLE - share), (below + 2, share)]
}
