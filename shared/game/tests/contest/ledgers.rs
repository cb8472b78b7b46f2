//! Handing out games, and what is stored of them.

use gamemaster_game::Kind;
use gamemaster_game::contest::{Answer, Finish, Fixture, Ledger, Row};

use crate::plan;

fn handed(answer: Answer) -> Fixture {
    let Answer::Play(fixture) = answer else { panic!("{answer:?}") };
    fixture
}

#[test]
fn a_duellist_counts_as_present_for_ten_seconds() {
    let (plan, mut ledger) = (plan("game=othello&rounds=1"), Ledger::default());
    assert_eq!(ledger.ask(&plan, 0, &[0, 1], 1_000), Answer::Wait);
    assert_eq!(ledger.clone().ask(&plan, 1, &[0, 1], 11_000), Answer::Wait);
    assert_eq!(handed(ledger.ask(&plan, 1, &[0, 1], 10_999)).seats, [0, 1]);
}

#[test]
fn asking_changes_the_ledger_only_every_four_seconds() {
    let (plan, mut ledger) = (plan("game=othello&rounds=1"), Ledger::default());
    let is_written = |second: &u64| {
        let before = ledger.clone();
        ledger.ask(&plan, 0, &[0, 1], second * 1000);
        ledger != before
    };
    assert_eq!(Vec::from_iter((0..10).filter(is_written)), [0, 4, 8]);
}

#[test]
fn a_result_counts_once_and_a_rival_not_yet_met_comes_first() {
    let (plan, mut ledger) = (plan("game=othello&rounds=1"), Ledger::default());
    ledger.ask(&plan, 0, &[0, 1, 2], 0);
    let first = handed(ledger.ask(&plan, 1, &[0, 1, 2], 0));
    ledger.record(&first, Finish::ABANDONED);
    ledger.ask(&plan, 0, &[0, 1, 2], 0);
    let second = handed(ledger.ask(&plan, 1, &[0, 1, 2], 0));
    ledger.record(&first, Finish::ABANDONED);
    assert_eq!((ledger.bookings().len(), ledger.running(0)), (2, Some(second.clone())));

    // Two who are ready at once arise only when both ask in the same instant.
    let rows = ["1 asked=0", "1 0:A", "9 asked=0"].map(|text| Row::read(text).unwrap());
    ledger.rows = rows.into_iter().enumerate().collect();
    assert_eq!(handed(ledger.ask(&plan, 1, &[0, 1, 2], 0)).seats, [1, 2]);
}

#[test]
fn the_largest_duel_is_played_out_on_a_ledger_of_under_twenty_kilobytes() {
    let (plan, mut ledger) = (plan("game=othello&rounds=10"), Ledger::default());
    let field: Vec<usize> = (0..40).collect();
    let mut left = field.clone();
    while !left.is_empty() {
        left.retain(|&entrant| match ledger.ask(&plan, entrant, &field, 0) {
            Answer::Play(fixture) => {
                ledger.record(&fixture, Finish::ABANDONED);
                true
            }
            answer => answer == Answer::Wait,
        });
    }
    let played: Vec<Fixture> = ledger.bookings().into_iter().map(|it| it.fixture).collect();
    assert!(played == Fixture::schedule(Kind::Othello, 40, 20));
    assert!(ledger.rows.values().map(|row| row.to_string().len()).sum::<usize>() < 19_000);
}

#[test]
fn a_row_reads_only_as_it_is_written() {
    for text in [
        "0 asked=17",
        "5 playing=2 0:AB 1:Da",
        "3 removed 7:A5xA16",
        "1 0:b",
        "0 seen edits=2 3:A#40?2,0x 3.2=B#31",
    ] {
        assert_eq!(Row::read(text).unwrap().to_string(), text);
    }
    for text in [
        "",
        "x",
        "1 ",
        "01",
        "1 0:Q",
        "1 0:5A",
        "1 0:Aé",
        "1 playing=",
        "1 0:A 0:B",
        "1 0:A#65",
        "1 0.1=AB",
    ] {
        assert_eq!(Row::read(text), None, "{text}");
    }
}

/// Each entrant of `field` with their rank, from rows of results where all play all.
fn ranks(rows: &[&str], field: &[usize]) -> Vec<(usize, usize)> {
    let rows = rows.iter().map(|text| Row::read(text).unwrap()).enumerate().collect();
    let standings = Ledger { rows, ..Ledger::default() }.standings(&plan("game=othello"), field);
    standings.iter().map(|it| (it.entrant, it.rank)).collect()
}

#[test]
fn a_removed_entrants_games_count_for_nobody() {
    // 0 beat 2 twice, and 1 beat 0 twice.
    let rows = ["4", "2 0:BA", "2 0:AB"];
    assert_eq!(ranks(&rows, &[0, 1]), [(1, 1), (0, 2)]);
    assert_eq!(ranks(&rows, &[0, 1, 2]), [(1, 1), (0, 2), (2, 3)]);
}

#[test]
fn having_played_more_is_no_gain() {
    // 0 has three wins, one of them against 1, who has four.
    let rows = ["3", "5 0:A", "4 0:AB 1:AB", "2 1:AB"];
    assert_eq!(ranks(&rows, &[0, 1, 2, 3])[..2], [(0, 1), (1, 1)]);
}
