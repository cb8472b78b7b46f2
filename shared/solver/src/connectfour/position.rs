//! The rack as a search sees it: sets of cells, seven bits to a column from the bottom up. The
//! seventh stays empty, so that no line runs from one column's top into the next.

/// 0 for a draw. For a win, 22 less the discs that the winner ends with; negative if the mover loses.
pub(super) type Score = i32;

pub(super) const CELLS: i32 = 42;
pub(super) const BOTTOM: u64 = 0x0408_1020_4081;
pub(super) const RACK: u64 = BOTTOM * 0x3f;

/// Across, the two diagonals, and upwards.
const STEPS: [u32; 4] = [7, 6, 8, 1];

/// Positions this early are often met again as their mirror images.
const MIRRORED_DISCS: i32 = 12;

/// In each pair, the mover's cells come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub(super) discs: [u64; 2],
    /// The empty cells that would complete a four.
    pub(super) threats: [u64; 2],
    /// The cells of the fours that can still be made.
    pub(super) live: [u64; 2],
}

impl Position {
    pub(super) const START: Self = Self { discs: [0; 2], threats: [0; 2], live: [RACK; 2] };

    /// The opponent's position after a disc lands in `cell`.
    #[inline(always)]
    pub(super) fn play(&self, cell: u64) -> Self {
        let discs = self.discs[0] | cell;
        self.after(cell, threats(discs) & self.empty() & !cell, live(RACK & !discs))
    }

    /// Like [`play`](Self::play), given the mover's new threats and the opponent's live cells.
    #[inline(always)]
    pub(super) fn after(&self, cell: u64, threats: u64, live: u64) -> Self {
        Self {
            discs: [self.discs[1], self.discs[0] | cell],
            threats: [self.threats[1] & !cell, threats],
            live: [live, self.live[0]],
        }
    }

    #[inline(always)]
    pub(super) fn filled(&self) -> u64 {
        self.discs[0] | self.discs[1]
    }

    #[inline(always)]
    pub(super) fn empty(&self) -> u64 {
        RACK & !self.filled()
    }

    /// The number of discs played.
    #[inline(always)]
    pub(super) fn count(&self) -> i32 {
        self.filled().count_ones() as i32
    }

    /// The cells where a disc can land.
    #[inline(always)]
    pub(super) fn moves(&self) -> u64 {
        (self.filled() + BOTTOM) & RACK
    }

    pub(super) fn winning_moves(&self) -> u64 {
        self.moves() & self.threats[0]
    }

    /// The moves that stop the opponent from winning at once.
    #[inline(always)]
    pub(super) fn blocks(&self) -> u64 {
        self.moves() & self.threats[1]
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    pub(super) fn safe_moves(&self) -> u64 {
        let blocks = self.blocks();
        let moves = if blocks == 0 { self.moves() } else { blocks };
        let is_hopeless = blocks & blocks.wrapping_sub(1) != 0;
        if is_hopeless { 0 } else { moves & !(self.threats[1] >> 1) }
    }

    /// The score of a win by the disc that is `later` moves after the next.
    #[inline(always)]
    pub(super) fn win_after(&self, later: i32) -> Score {
        (CELLS + 1 - self.count() - later) / 2
    }

    /// The score, if the game is over.
    pub(super) fn final_score(&self) -> Option<Score> {
        match fours(self.discs[1]) {
            0 => (self.count() == CELLS).then_some(0),
            _ => Some(-self.win_after(-1)),
        }
    }

    /// The [`moves`](Self::moves), unless the game is over.
    pub(super) fn legal(&self) -> u64 {
        if self.final_score().is_none() { self.moves() } else { 0 }
    }

    /// A number that only this position and its mirror image have.
    pub(super) fn key(&self) -> u64 {
        let key = self.discs[0] + self.filled();
        key.min(mirror(key))
    }

    /// A disc that can be in no four only takes up room, whoever owns it. Leaving its colour out
    /// gives one hash to many positions that must play alike. Callers have the `count` at hand.
    #[inline(always)]
    pub(super) fn hash(&self, count: i32) -> u64 {
        let own = (self.discs[0] & self.live[0]) + self.filled();
        let mut pair = (own, self.discs[1] & self.live[1]);
        if count <= MIRRORED_DISCS {
            pair = pair.min((mirror(pair.0), mirror(pair.1)));
        }
        let stir = |bits: u64| {
            let product = bits.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            product ^ product >> 32
        };
        stir(stir(pair.0) ^ pair.1)
    }
}

/// The cells of a column, from 0 at the left.
pub(super) const fn column(index: usize) -> u64 {
    (0x3f << (7 * index)) & RACK
}

/// The members of a set of cells.
#[inline(always)]
pub(super) fn cells(mut set: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let cell = set & set.wrapping_neg();
        set ^= cell;
        (cell != 0).then_some(cell)
    })
}

/// Not zero if `cells` hold four in a row.
#[inline(always)]
pub(super) fn fours(cells: u64) -> u64 {
    let mut fours = 0;
    for step in STEPS {
        fours |= starts(cells, step);
    }
    fours
}

#[inline(always)]
fn starts(cells: u64, step: u32) -> u64 {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

/// Those of `cells` that are in a four of them.
#[inline(always)]
fn live(cells: u64) -> u64 {
    let mut live = 0;
    for step in STEPS {
        let pairs = starts(cells, step) | starts(cells, step) << step;
        live |= pairs | pairs << (2 * step);
    }
    live
}

#[inline(always)]
fn threats(discs: u64) -> u64 {
    let mut threats = discs << 1 & discs << 2 & discs << 3;
    for step in &STEPS[..3] {
        let (behind, ahead) = (discs << step, discs >> step);
        threats |= behind & discs << (2 * step) & (ahead | discs << (3 * step));
        threats |= ahead & discs >> (2 * step) & (behind | discs >> (3 * step));
    }
    threats
}

#[inline(never)]
fn mirror(cells: u64) -> u64 {
    (0..7).map(|index| (cells >> (7 * index) & 0x7f) << (7 * (6 - index))).sum()
}
