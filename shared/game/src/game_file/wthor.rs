//! WTHOR, the French federation's archive of Othello tournaments. A `.wtb` file is a header and
//! then games of one length, which refer by number to two other files' lists of names.

use super::{WrittenGame, game_cut_short};

const HEADER: usize = 16;
const GAME: usize = 68;
const PLAYER: usize = 20;
const TOURNAMENT: usize = 26;

pub(super) struct Archive {
    bytes: Vec<u8>,
    players: Vec<u8>,
    tournaments: Vec<u8>,
}

/// The header is a date, from its century on, and the number of games. At 12 comes the board's
/// size, or 0, and then 0 for whole games.
pub(super) fn is_archive(bytes: &[u8]) -> bool {
    matches!(bytes, [19..=21, 0..=99, 1..=12, 1..=31, _, _, _, _, 0, 0, _, _, 0 | 8, 0, _, _, ..])
        && count(bytes) > 0
}

fn count(bytes: &[u8]) -> usize {
    u32::from_le_bytes([bytes[4], bytes[5], bytes[6], bytes[7]]) as usize
}

impl Archive {
    pub(super) fn new(bytes: Vec<u8>, beside: impl Fn(&str) -> Option<Vec<u8>>) -> Self {
        let [players, tournaments] =
            ["WTHOR.JOU", "WTHOR.TRN"].map(|name| beside(name).unwrap_or_default());
        Self { bytes, players, tournaments }
    }

    pub(super) fn games(&self) -> impl Iterator<Item = WrittenGame> {
        let (records, rest) = self.bytes[HEADER..].as_chunks::<GAME>();
        let is_cut = !rest.is_empty() || records.len() < count(&self.bytes);
        let cut = is_cut.then(|| WrittenGame::unreadable(records.len() + 1, game_cut_short()));
        (1..).zip(records).map(|(line, record)| self.game(line, record)).chain(cut)
    }

    /// A record holds the tournament, black, white, black's discs, its best score, and 60 moves.
    fn game(&self, line: usize, record: &[u8; GAME]) -> WrittenGame {
        let number = |at: usize| usize::from(u16::from_le_bytes([record[at], record[at + 1]]));
        // A move is ten times its row, plus its column.
        let cell = |&code: &u8| format!("{}{}", char::from(b'a' - 1 + code % 10), code / 10);
        let score = format!("{}-{}", record[6], 64_u8.saturating_sub(record[6]));
        WrittenGame {
            line,
            names: [2, 4].map(|at| name(&self.players, PLAYER, number(at)).unwrap_or_default()),
            notes: name(&self.tournaments, TOURNAMENT, number(0))
                .into_iter()
                .chain([score])
                .collect(),
            options: vec![("game".into(), "othello".into())],
            moves: record[8..].iter().take_while(|&&code| code != 0).map(cell).collect(),
            ..WrittenGame::default()
        }
    }
}

/// The format's names are Latin-1, and end at a zero.
fn name(list: &[u8], width: usize, number: usize) -> Option<String> {
    let bytes = list.get(HEADER..)?.chunks(width).nth(number)?;
    Some(bytes.iter().take_while(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect())
}
