//! How many rounds it takes for the better of two players to finish ahead.
//!
//! Two players play a pool of rounds once. Contests of each length are then drawn from the pool.

use chacha20::ChaCha8Rng;
use gamemaster_game::contest::{Edition, Finish, Fixture, Plan, Tally};
use gamemaster_game::{Kind, Level, Options, Player, Seat};
use gamemaster_solver::Cpu;
use gamemaster_solver::mastermind::{Guesser, Strategy};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::report::{Report, Target};

const CONTESTS: usize = 10_000;

/// A round's games, each with the entrants in its seats.
type Round = Vec<(Fixture, Finish)>;

pub(crate) fn run(report: &mut Report) {
    let cpu = |level| Box::new(Cpu::new(level, level as u64)) as Box<dyn Player>;
    let first = Box::new(Guesser::new(Strategy::First));
    let matches = [
        (Kind::Mastermind, "hard against easy", 2000, [cpu(Level::Hard), cpu(Level::Easy)]),
        (Kind::Mastermind, "hard against first", 2000, [cpu(Level::Hard), first]),
        (Kind::TicTacToe, "hard against normal", 2000, [cpu(Level::Hard), cpu(Level::Normal)]),
        (Kind::Othello, "normal against easy", 200, [cpu(Level::Normal), cpu(Level::Easy)]),
    ];
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for (kind, players, size, mut entrants) in matches {
        let pool: Vec<Round> =
            (0..size).map(|seed| play_round(kind, seed, &mut entrants)).collect();
        let [better, worse] = tallies(kind, &pool);
        let gap = if kind.is_duel() {
            format!("it scores {:.0}%", 100.0 * better.points() / f64::from(better.played()))
        } else {
            let mean = |tally: Tally| f64::from(tally.moves) / f64::from(tally.wins);
            format!("{:.2} moves against {:.2}", mean(better), mean(worse))
        };
        report.heading(&format!("{}, {players} ({gap}): % of contests won", kind.title()));
        for &rounds in if kind.is_duel() { &[1, 3, 10][..] } else { &[1, 3, 10, 30, 100] } {
            let is_won = |_: &usize| {
                let drawn = pool.choose_iter(rng).expect("the pool is not empty").take(rounds);
                let both = tallies(kind, drawn);
                both[0].rank(&both) < both[1].rank(&both)
            };
            let won = (0..CONTESTS).filter(is_won).count() as f64;
            report.row(
                &format!("rounds={rounds}"),
                100.0 * won / CONTESTS as f64,
                Target::None,
                "",
            );
        }
    }
}

fn play_round(kind: Kind, seed: u16, players: &mut [Box<dyn Player>; 2]) -> Round {
    // Entrants on a list meet the same puzzles.
    let options = [("game", kind.name()), ("rounds", "1"), ("names", "A,B")];
    let options = Options::from_pairs(options).expect("they differ");
    let seed = seed.to_le_bytes().repeat(16).try_into().expect("32 bytes");
    let plan = Plan::read(&options, seed, Edition::Second).expect("the defaults are valid");
    let play = |fixture: Fixture| {
        let mut game = plan.deal(&fixture, |entrant| entrant.to_string(), 0);
        while let Some(&seat) = game.to_move().first() {
            let value = players[fixture.seats[seat.index()]].choose(&game.view(Some(seat)));
            game.play(seat, value.expect("it has a move"), 0).expect("it plays by the rules");
        }
        (fixture, Finish::of(&game.view(None)).expect("it is over"))
    };
    Fixture::schedule(kind, 2, 1 + u32::from(kind.is_duel())).into_iter().map(play).collect()
}

fn tallies<'a>(kind: Kind, rounds: impl IntoIterator<Item = &'a Round>) -> [Tally; 2] {
    let mut tallies = [Tally::default(); 2];
    for (fixture, finish) in rounds.into_iter().flatten() {
        for (seat, &entrant) in Seat::all(2).zip(&fixture.seats) {
            tallies[entrant].add(kind, seat, *finish);
        }
    }
    tallies
}
