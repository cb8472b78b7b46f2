//! A position to start from, as problem sets and game files write it.

use std::fmt;
use std::str::FromStr;

use super::{Board, Picture, SIZE, not_a_disc, not_a_position, not_a_side};
use crate::reason::Reason;
use crate::seat::Seat;
use crate::typed::{fold, quoted};

const CELLS: usize = SIZE as usize * SIZE as usize;

/// A board and the side to move.
///
/// Its text is the 64 cells from a1 to h8, then the side to move. Black is `X`, `B` or `*`, white is
/// `O` or `W`, and an empty cell is `-` or `.`. Case and white space do not matter, and nor does
/// anything after a `;`. A GGF board, `BO[8 … *]`, is read too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub board: Board,
    pub mover: Seat,
}

impl FromStr for Setup {
    type Err = Reason;

    fn from_str(text: &str) -> Result<Self, Reason> {
        let folded = fold(text).to_ascii_uppercase();
        let bare = folded.split_once("BO[").map_or(&*folded, |(_, board)| board).trim_start();
        let bare = bare.strip_prefix('8').unwrap_or(bare);
        let symbols = bare.chars().take_while(|c| !";]".contains(*c));
        let owner = |symbol: char| match symbol {
            'X' | 'B' | '*' => Ok(Some(Seat::FIRST)),
            'O' | 'W' => Ok(Some(Seat::SECOND)),
            '-' | '.' => Ok(None),
            _ => Err(not_a_disc(quoted(&symbol.to_string()))),
        };
        let owners: Vec<_> =
            symbols.filter(|c| !c.is_whitespace()).map(owner).collect::<Result<_, _>>()?;
        if owners.len() != CELLS + 1 {
            return Err(not_a_position(owners.len()));
        }
        let discs = [Seat::FIRST, Seat::SECOND].map(|seat| {
            owners[..CELLS].iter().rfold(0, |bits, &disc| bits << 1 | u64::from(disc == Some(seat)))
        });
        Ok(Self { board: Board { discs }, mover: owners[CELLS].ok_or_else(not_a_side)? })
    }
}

/// A line of an `.obf` file, without its scores.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = self.board.rows().unwrap_or_default().concat().replace('.', "-");
        write!(f, "{cells} {}", self.mover.mark())
    }
}
