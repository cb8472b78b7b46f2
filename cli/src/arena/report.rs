//! The results of a run. Serialised, they are the output of `--json`.

use std::collections::BTreeMap;

use gamemaster_game::contest::Tally;
use gamemaster_game::{Kind, Seat};
use serde::Serialize;

use super::referee::Verdict;
use super::statistics::{self, FEWEST_GAMES_FOR_ELO, Interval};
use super::{Args, pairs};

#[derive(Serialize)]
pub(super) struct Report<'a> {
    #[serde(skip)]
    pub(super) kind: Kind,
    game: &'static str,
    pub(super) seed: &'a str,
    pub(super) games: u32,
    /// How far a run got that was cut short.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) stopped: Option<Stopped>,
    pub(super) players: Vec<Standing<'a>>,
    /// Those of `--against`, who are not ranked.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) against: Vec<Standing<'a>>,
    #[serde(skip)]
    pub(super) shows_pairs: bool,
    /// In a duel, each two that met.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) pairs: Vec<Pair<'a>>,
}

#[derive(Serialize)]
pub(super) struct Stopped {
    pub(super) finished: usize,
    pub(super) planned: usize,
}

#[derive(Serialize)]
pub(super) struct Standing<'a> {
    pub(super) name: &'a str,
    #[serde(skip)]
    pub(super) has_moved: bool,
    /// `None` for a player that never moved.
    pub(super) rank: Option<usize>,
    #[serde(flatten)]
    pub(super) figures: Figures,
    pub(super) forfeits: Vec<ForfeitedGame<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Figures {
    Puzzle(PuzzleFigures),
    Duel(DuelFigures),
}

/// Moves taken over the puzzles that were solved.
#[derive(Serialize)]
pub(super) struct PuzzleFigures {
    pub(super) solved: usize,
    pub(super) mean: Option<f64>,
    pub(super) interval: Option<Interval>,
    pub(super) worst: Option<u32>,
    /// Moves more than the first player took, over the deals that both solved.
    pub(super) difference: Option<f64>,
    pub(super) difference_interval: Option<Interval>,
}

#[derive(Serialize)]
pub(super) struct DuelFigures {
    pub(super) wins: u32,
    pub(super) draws: u32,
    pub(super) losses: u32,
    pub(super) score: Option<f64>,
    pub(super) interval: Option<Interval>,
    pub(super) elo: Option<f64>,
    /// An end is `None` where the games set no bound.
    pub(super) elo_interval: Option<[Option<f64>; 2]>,
}

#[derive(Serialize)]
pub(super) struct Pair<'a> {
    pub(super) player: &'a str,
    pub(super) opponent: &'a str,
    #[serde(flatten)]
    pub(super) figures: DuelFigures,
}

#[derive(Serialize)]
pub(super) struct ForfeitedGame<'a> {
    pub(super) game: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) opponent: Option<&'a str>,
    pub(super) reason: &'a str,
}

/// One player's games, in the order of the schedule, each with the seat that it had.
#[derive(Default)]
struct Career<'a> {
    games: Vec<(Seat, &'a Verdict)>,
    has_moved: bool,
}

impl<'a> Report<'a> {
    pub(super) fn new(
        kind: Kind,
        seed: &'a str,
        args: &Args,
        names: &'a [String],
        verdicts: &'a [Verdict],
    ) -> Self {
        let careers = Career::all(names.len(), verdicts);
        let tallies: Vec<Tally> = careers.iter().map(|career| career.tally(kind)).collect();
        let entered = args.players.len();
        let is_ranked = |player: usize| player < entered && careers[player].has_moved;
        let ranked =
            || (0..entered).filter(|&player| is_ranked(player)).map(|player| &tallies[player]);
        let standing = |(player, career): (usize, &Career<'a>)| Standing {
            name: &names[player],
            has_moved: career.has_moved,
            rank: is_ranked(player).then(|| tallies[player].rank(ranked())),
            figures: if kind.is_duel() {
                Figures::Duel(DuelFigures::new(kind, career, career.has_moved))
            } else {
                Figures::Puzzle(PuzzleFigures::new(career, (player > 0).then(|| &careers[0])))
            },
            forfeits: career.forfeits(names),
        };
        let pair = |[a, b]: [usize; 2]| {
            let is_scored = careers[a].has_moved && careers[b].has_moved;
            let figures = DuelFigures::new(kind, &careers[a].against(b), is_scored);
            Pair { player: &names[a], opponent: &names[b], figures }
        };
        let mut players: Vec<_> = careers.iter().enumerate().map(standing).collect();
        Self {
            kind,
            game: kind.name(),
            seed,
            games: args.games,
            stopped: None,
            against: players.split_off(entered),
            players,
            shows_pairs: args.pairs,
            pairs: if kind.is_duel() { pairs(args).map(pair).collect() } else { Vec::new() },
        }
    }
}

impl<'a> Career<'a> {
    fn all(players: usize, verdicts: &'a [Verdict]) -> Vec<Self> {
        let mut careers: Vec<Self> = (0..players).map(|_| Self::default()).collect();
        for verdict in verdicts {
            for (seat, player) in verdict.seats() {
                careers[player].games.push((seat, verdict));
                careers[player].has_moved |= verdict.moved[seat.index()];
            }
        }
        for career in &mut careers {
            // Games finish in any order, and a seed must still repeat the report.
            career.games.sort_by_key(|&(seat, game)| (rival(seat, game), game.fixture.number));
            // Between two that cannot play, being second to move wins nothing.
            if !career.has_moved {
                career.games.retain(|&(seat, game)| reason(seat, game).is_some());
            }
        }
        careers
    }

    fn against(&self, player: usize) -> Self {
        let games = self.games.iter().filter(|&&(seat, game)| rival(seat, game) == Some(player));
        Self { games: games.copied().collect(), has_moved: self.has_moved }
    }

    fn tally(&self, kind: Kind) -> Tally {
        let mut tally = Tally::default();
        self.games.iter().for_each(|&(seat, game)| tally.add(kind, seat, game.finish));
        tally
    }

    /// The moves that each solved puzzle took, by its number.
    fn solutions(&self) -> BTreeMap<u32, f64> {
        let solved = self.games.iter().filter(|(_, game)| game.forfeit.is_none());
        solved.map(|(_, game)| (game.fixture.number, game.moves.into())).collect()
    }

    fn forfeits(&self, names: &'a [String]) -> Vec<ForfeitedGame<'a>> {
        let forfeit = |&(seat, game): &(Seat, &'a Verdict)| {
            let opponent = rival(seat, game).map(|rival| names[rival].as_str());
            Some(ForfeitedGame { game: game.fixture.number, opponent, reason: reason(seat, game)? })
        };
        self.games.iter().filter_map(forfeit).collect()
    }
}

fn rival(seat: Seat, game: &Verdict) -> Option<usize> {
    game.fixture.seats.get(seat.opponent().index()).copied()
}

/// Why `seat` forfeited, if it did.
fn reason(seat: Seat, game: &Verdict) -> Option<&str> {
    game.forfeit.as_ref().filter(|it| it.seat == seat).map(|it| it.reason.as_str())
}

impl PuzzleFigures {
    fn new(career: &Career, baseline: Option<&Career>) -> Self {
        let (own, baseline) = (career.solutions(), baseline.map(Career::solutions));
        let gap = |(deal, moves)| Some(moves - baseline.as_ref()?.get(deal)?);
        let gaps: Vec<f64> = own.iter().filter_map(gap).collect();
        let moves: Vec<f64> = own.into_values().collect();
        Self {
            solved: moves.len(),
            mean: statistics::mean(&moves),
            // No puzzle is solved in under one move.
            interval: statistics::mean_interval(&moves).map(|[low, high]| [low.max(1.0), high]),
            worst: moves.iter().map(|&moves| moves as u32).max(),
            difference: statistics::mean(&gaps),
            difference_interval: statistics::mean_interval(&gaps),
        }
    }
}

impl DuelFigures {
    fn new(kind: Kind, career: &Career, is_scored: bool) -> Self {
        let tally = career.tally(kind);
        let score =
            (is_scored && tally.played() > 0).then(|| tally.points() / f64::from(tally.played()));
        // A walkover counts in the score, but is no further evidence for it.
        let evidence = career.games.iter().filter(|(_, game)| !game.walkover).count();
        let interval = score.and_then(|score| statistics::score_interval(score, evidence));
        let has_elo = evidence >= FEWEST_GAMES_FOR_ELO;
        Self {
            wins: tally.wins,
            draws: tally.draws,
            losses: tally.losses,
            score,
            interval,
            elo: score.filter(|_| has_elo).and_then(statistics::elo),
            elo_interval: interval.filter(|_| has_elo).map(|ends| ends.map(statistics::elo)),
        }
    }
}
