//! Swiss pairing and its tie-breaks.

use std::collections::HashMap;

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use gamemaster_game::Kind;
use gamemaster_game::contest::{Contender, Finish, Ledger, Round, Standing};

use crate::plan;

fn below(rng: &mut ChaCha8Rng, bound: usize) -> usize {
    rng.next_u32() as usize % bound
}

fn ruling(result: &str) -> Finish {
    Finish::ruling(Kind::TicTacToe, result, None).unwrap()
}

/// Plays an evening with random results, latecomers, removals and returns. `check` is given each
/// round's field, as this test has kept it, and the round that was paired for it.
fn evening(seed: u64, starters: usize, rounds: usize, mut check: impl FnMut(&[Contender], &Round)) {
    let plan = plan(&format!("game=tictactoe&pairing=swiss&rounds={rounds}"));
    let (rng, mut ledger) = (&mut ChaCha8Rng::seed_from_u64(seed), Ledger::default());
    let newcomer = |entrant| (true, Contender { entrant, ..Contender::default() });
    let mut all: Vec<(bool, Contender)> = (0..starters).map(newcomer).collect();
    for number in 1..=rounds {
        let field: Vec<Contender> = all.iter().filter(|it| it.0).map(|it| it.1.clone()).collect();
        let numbers: Vec<usize> = field.iter().map(|it| it.entrant).collect();
        // The second call finds games running, and pairs nothing.
        ledger.pair_round(&plan, &numbers);
        ledger.pair_round(&plan, &numbers);
        assert_eq!(ledger.rounds.len(), number);
        let round = ledger.rounds[number - 1].clone();
        let mut placed: Vec<usize> = round.boards.concat().into_iter().chain(round.bye).collect();
        placed.sort();
        assert_eq!(placed, numbers, "everyone is placed once");
        assert_eq!(Round::read(&round.to_string()).as_ref(), Some(&round));
        check(&field, &round);

        for fixture in ledger.all_running() {
            let results =
                [("first", [2, 0]), ("second", [0, 2]), ("draw", [1, 1]), ("void", [0, 0])];
            let (result, gains) = results[below(rng, 7) % 4];
            ledger.record(&fixture, ruling(result));
            for (seat, side) in [1, -1].into_iter().enumerate() {
                let own = &mut all[fixture.seats[seat]].1;
                own.rivals.push(Some(fixture.seats[1 - seat]));
                own.sides.push(side);
                own.half_points += gains[seat];
            }
        }
        if let Some(bye) = round.bye {
            all[bye].1.rivals.push(None);
            all[bye].1.half_points += 2;
        }
        for Standing { entrant, tally, .. } in ledger.standings(&plan, &numbers) {
            assert_eq!(tally.points() * 2.0, f64::from(all[entrant].1.half_points));
        }
        let someone = below(rng, all.len());
        match below(rng, 4) {
            0 if all.len() < starters + 2 && all.len() < 200 => all.push(newcomer(all.len())),
            1 if field.len() > 2 => all[someone].0 = false,
            2 => all[someone].0 = true,
            _ => {}
        }
    }
}

/// Repeats, the bye's score, the squared gaps in score, and how uneven the sides are left.
fn faults(field: &[Contender], round: &Round) -> [i64; 4] {
    let of: HashMap<usize, &Contender> = field.iter().map(|it| (it.entrant, it)).collect();
    let met = |a: usize, b| of[&a].rivals.iter().filter(|&&rival| rival == b).count() as i64;
    let uneven = |a: usize, side: i32| i64::from(of[&a].sides.iter().sum::<i32>() + side).pow(2);
    let score = |a: usize| i64::from(of[&a].half_points);
    let mut sums = round.bye.map_or([0; 4], |bye| [met(bye, None), score(bye), 0, uneven(bye, 0)]);
    for &[a, b] in &round.boards {
        sums[0] += met(a, Some(b));
        sums[2] += (score(a) - score(b)).pow(2);
        sums[3] += uneven(a, 1) + uneven(b, -1);
    }
    sums
}

/// The least faults of any way to finish `round` with those who are `left`.
fn least_faults(field: &[Contender], left: &[usize], round: &Round) -> [i64; 4] {
    let Some((&first, rest)) = left.split_first() else { return faults(field, round) };
    let sitting_out = (left.len() % 2 == 1)
        .then(|| least_faults(field, rest, &Round { bye: Some(first), ..round.clone() }));
    let meetings = rest.iter().flat_map(|&rival| [[first, rival], [rival, first]]).map(|board| {
        let others: Vec<usize> = rest.iter().copied().filter(|n| !board.contains(n)).collect();
        let boards = [&round.boards[..], &[board]].concat();
        least_faults(field, &others, &Round { boards, bye: round.bye })
    });
    meetings.chain(sitting_out).min().unwrap()
}

#[test]
fn no_pairing_of_a_small_field_is_better() {
    let mut forced_repeats = 0;
    for seed in 0..36 {
        evening(seed, 2 + seed as usize % 6, 6, |field, round| {
            let numbers: Vec<usize> = field.iter().map(|it| it.entrant).collect();
            let least = least_faults(field, &numbers, &Round::default());
            assert_eq!(faults(field, round), least, "seed {seed}: {round} for {field:?}");
            forced_repeats += least[0];
        });
    }
    assert!(forced_repeats > 0, "no field was tight enough to force one");
}

/// In a field of over twice the rounds, some pairing always avoids a repeat.
#[test]
fn in_a_large_field_nobody_meets_twice_and_a_low_score_has_the_bye() {
    for (seed, starters) in (0..).zip([21, 22, 31, 50, 77, 128, 199, 200]) {
        let rounds = if starters > 50 { 15 } else { 7 };
        evening(seed, starters, rounds, |field, round| {
            let [repeats, bye_score, ..] = faults(field, round);
            let may_sit_out = field.iter().filter(|it| !it.rivals.contains(&None));
            let lowest = round.bye.and(may_sit_out.map(|it| it.half_points).min()).unwrap_or(0);
            assert_eq!((repeats, bye_score), (0, lowest.into()), "{starters}: {round}");
        });
    }
}

/// Entrant 0 beat 1 and then lost to 2, who had a bye before; 1 had the second bye.
fn three(game: &str, scores: [Option<&str>; 2], field: &[usize]) -> Vec<(usize, usize, f64, f64)> {
    let (plan, mut ledger) = (plan(&format!("game={game}&pairing=swiss")), Ledger::default());
    for (round, score) in ["0-1 2", "2-0 1"].into_iter().zip(scores) {
        ledger.rounds.push(Round::read(round).unwrap());
        let fixture = ledger.all_running().remove(0);
        ledger.rule(&fixture, Finish::ruling(plan.kind, "first", score).unwrap());
        ledger.record(&fixture, Finish::ABANDONED);
    }
    let row = |it: Standing| (it.entrant, it.rank, it.tally.points(), it.tiebreak);
    ledger.standings(&plan, field).into_iter().map(row).collect()
}

#[test]
fn a_tie_is_broken_by_the_rivals_points_and_a_bye_counts_as_ones_own() {
    let all = three("tictactoe", [None; 2], &[0, 1, 2]);
    assert_eq!(all, [(2, 1, 2.0, 2.0 + 1.0), (0, 2, 1.0, 1.0 + 2.0), (1, 3, 1.0, 1.0 + 1.0)]);
    assert_eq!(three("tictactoe", [None; 2], &[0, 1]), [(0, 1, 1.0, 2.0), (1, 1, 1.0, 2.0)]);
}

#[test]
fn othello_adds_the_discs_to_six_times_those_points() {
    // The 14 empty cells go to the winner, and a ruling without a score is 33 to 31.
    let all = three("othello", [Some("40-10"), None], &[0, 1, 2]);
    let quotient = |discs: u32, points: u32| f64::from(discs + 6 * points);
    assert_eq!(all[0], (2, 1, 2.0, quotient(32 + 33, 2 + 1)));
    assert_eq!(all[1], (0, 2, 1.0, quotient(54 + 31, 1 + 2)));
    assert_eq!(all[2], (1, 3, 1.0, quotient(10 + 32, 1 + 1)));
    let without_2 = three("othello", [Some("40-10"), None], &[0, 1]);
    assert_eq!(without_2[0], (0, 1, 1.0, quotient(54 + 32, 1 + 1)));
}

#[test]
fn a_score_is_read_as_it_is_typed_and_must_fit_the_result() {
    let read = |result, score| Finish::ruling(Kind::Othello, result, Some(score));
    for typed in ["31-33", " 31 – 33 ", "３１ー３３", "31:33"] {
        assert_eq!(read("second", typed).unwrap().discs(), Some([31, 33]), "{typed}");
    }
    for (result, score, kind) in [
        ("second", "33-31", "score_against_result"),
        ("draw", "33-31", "score_against_result"),
        ("void", "32-32", "score_against_result"),
        ("first", "40-30", "not_a_score"),
        ("first", "33", "not_a_score"),
    ] {
        assert_eq!(read(result, score).unwrap_err().kind, kind, "{result} {score}");
    }
}
