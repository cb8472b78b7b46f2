//! Handing out games, and what is stored of them.

use gamemaster_game::contest::{Answer, Finish, Fixture, Ledger, Plan, Row};
use gamemaster_game::{Kind, Options};

fn plan(game: &str, rounds: &str) -> Plan {
    Plan::read(&Options::from_pairs([("game", game), ("rounds", rounds)]).unwrap(), [7; 32])
        .unwrap()
}

fn handed(answer: Answer) -> Fixture {
    let Answer::Play(fixture) = answer else { panic!("{answer:?}") };
    fixture
}

#[test]
fn a_duellist_counts_as_present_for_ten_seconds() {
    let (plan, mut sheet) = (plan("othello", "1"), Ledger::default());
    assert_eq!(sheet.ask(&plan, 0, 2, 1_000), Answer::Wait);
    assert_eq!(sheet.clone().ask(&plan, 1, 2, 11_000), Answer::Wait);
    assert_eq!(handed(sheet.ask(&plan, 1, 2, 10_999)).seats, [0, 1]);
}

#[test]
fn asking_changes_the_sheet_only_every_four_seconds() {
    let (plan, mut sheet) = (plan("othello", "1"), Ledger::default());
    let is_written = |second: &u64| {
        let before = sheet.clone();
        sheet.ask(&plan, 0, 2, second * 1000);
        sheet != before
    };
    assert_eq!(Vec::from_iter((0..10).filter(is_written)), [0, 4, 8]);
}

#[test]
fn a_result_counts_once_and_a_rival_not_yet_met_comes_first() {
    let (plan, mut sheet) = (plan("othello", "1"), Ledger::default());
    sheet.ask(&plan, 0, 3, 0);
    let first = handed(sheet.ask(&plan, 1, 3, 0));
    sheet.record(&first, Finish::ABANDONED);
    sheet.ask(&plan, 0, 3, 0);
    let second = handed(sheet.ask(&plan, 1, 3, 0));
    sheet.record(&first, Finish::ABANDONED);
    assert_eq!((sheet.finished().count(), sheet.running(0)), (1, Some(second.clone())));

    // Two who are ready at once arise only when both ask in the same instant.
    let rows = ["1 asked=0", "1 0:A", "9 asked=0"].map(|text| Row::read(text).unwrap());
    sheet.rows = rows.into_iter().enumerate().collect();
    assert_eq!(handed(sheet.ask(&plan, 1, 3, 0)).seats, [1, 2]);
}

#[test]
fn the_largest_duel_is_played_out_on_a_sheet_of_under_twenty_kilobytes() {
    let (plan, mut sheet) = (plan("othello", "10"), Ledger::default());
    let mut left: Vec<usize> = (0..40).collect();
    while !left.is_empty() {
        left.retain(|&entrant| match sheet.ask(&plan, entrant, 40, 0) {
            Answer::Play(fixture) => {
                sheet.record(&fixture, Finish::ABANDONED);
                true
            }
            answer => answer == Answer::Wait,
        });
    }
    let mut played: Vec<Fixture> = sheet.finished().map(|(fixture, _)| fixture).collect();
    played.sort_by_key(|fixture| (fixture.pair(), fixture.number));
    assert!(played == Fixture::schedule(Kind::Othello, 40, 20));
    assert!(sheet.rows.values().map(|row| row.to_string().len()).sum::<usize>() < 19_000);
}

#[test]
fn a_row_reads_only_as_it_is_written() {
    for text in ["0 asked=17", "5 playing=2 0:AB 1:Da", "3 removed 7:A5xA16", "1 0:b"] {
        assert_eq!(Row::read(text).unwrap().to_string(), text);
    }
    for text in ["", "x", "1 ", "01", "1 0:Q", "1 0:5A", "1 0:Aé", "1 playing=", "1 0:A 0:B"] {
        assert_eq!(Row::read(text), None, "{text}");
    }
}

/// A contest that is running when the server is updated must go on with the same games.
#[test]
fn a_seed_keeps_its_deals_and_ids() {
    let deals = |plan: Plan| -> Vec<String> {
        let deal = |fixture: Fixture| {
            let game = plan.deal(&fixture, |entrant| entrant.to_string(), 0);
            let dealt = game.view(None).transcript().unwrap_or(game.opening().setup.clone());
            format!("{:02x}: {dealt}", plan.game_id(&fixture)[0])
        };
        Fixture::schedule(plan.kind, 2, 2).into_iter().map(deal).collect()
    };
    assert_eq!(
        deals(plan("mastermind", "2")),
        ["70: 8679 10 0 0", "0e: 7246 10 0 0", "af: 7246 10 0 0", "99: 8679 10 0 0"]
    );
}
