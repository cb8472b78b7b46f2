use gamemaster_game::{Ending, Event, Game, Kind, Millis, Outcome, Refusal, Seat};

use crate::{restored, start};

fn play(game: &mut Game, seat: usize, text: &str, now: Millis) -> Result<(), Refusal> {
    game.run_clocks(now);
    game.play(Seat::new(seat).unwrap(), game.kind().read_move(text).unwrap(), now)
}

#[test]
fn in_a_race_every_clock_starts_with_the_first_move_and_each_runs_out_at_its_own_deadline() {
    let mut game = start(Kind::Mastermind, "players=3&secret=2639&move_time=10").unwrap();
    Seat::all(3).for_each(|seat| game.arrive(seat, 0));
    assert!(!game.run_clocks(1_000_000));
    play(&mut game, 1, "0123", 5_000).unwrap();
    play(&mut game, 2, "0123", 14_999).unwrap();
    assert_eq!(Vec::from_iter(game.deadlines()), [15_000, 15_000, 24_999]);

    assert_eq!(play(&mut game, 0, "2639", 15_000), Err(Refusal::OutOfTime));
    assert!(game.run_clocks(99_000));
    let timeouts = game.log().iter().filter(|record| matches!(record.event, Event::GaveUp(_)));
    assert_eq!(Vec::from_iter(timeouts.map(|record| record.at)), [15_000, 15_000, 24_999]);
    assert!(game.view(None).seats.iter().all(|seat| seat.timed_out && seat.deadline.is_none()));
    assert_eq!(restored(&game), game);
}

#[test]
fn a_transcript_starts_no_clock_and_giving_up_in_time_is_no_timeout() {
    let mut game = start(Kind::TicTacToe, "opponent=human&moves=b2&move_time=10").unwrap();
    assert_eq!(game.deadlines().count(), 0);
    game.arrive(Seat::FIRST, 0);
    play(&mut game, 1, "a1", 50_000).unwrap();
    game.give_up(Seat::FIRST, 59_999).unwrap();
    assert!(!game.view(None).seats[0].timed_out);
}

#[test]
fn a_server_whose_clock_is_behind_still_finds_a_deadline_that_the_history_has_passed() {
    let mut game = start(Kind::Mastermind, "players=2&secret=2639&move_time=10").unwrap();
    game.arrive(Seat::SECOND, 0);
    play(&mut game, 0, "0123", 0).unwrap();
    play(&mut game, 0, "0124", 9_000).unwrap();
    play(&mut game, 0, "0125", 12_000).unwrap();
    assert_eq!(play(&mut game, 1, "2639", 8_000), Err(Refusal::OutOfTime));
}

#[test]
fn a_duel_that_is_stopped_has_no_winner() {
    let mut game = start(Kind::Othello, "opponent=human&moves=f5").unwrap();
    game.stop(1);
    assert_eq!(game.view(None).outcome, Some(Outcome { winners: vec![], ending: Ending::GaveUp }));
    assert_eq!(restored(&game), game);
}

#[test]
fn a_clock_runs_from_when_its_holder_comes() {
    let mut game = start(Kind::TicTacToe, "opponent=human&move_time=10").unwrap();
    play(&mut game, 0, "b2", 1_000).unwrap();
    assert!(!game.run_clocks(500_000));
    game.arrive(Seat::SECOND, 600_000);
    game.arrive(Seat::SECOND, 605_000);
    assert_eq!(game.deadline(Seat::SECOND), Some(610_000));
    assert_eq!(restored(&game), game);
}

#[test]
fn a_total_clock_is_charged_for_each_move_and_the_earlier_deadline_holds() {
    let mut game =
        start(Kind::TicTacToe, "opponent=human&game_time=20&increment=2&move_time=15").unwrap();
    game.start_clocks(0);
    assert_eq!(game.deadline(Seat::FIRST), Some(15_000));
    play(&mut game, 0, "b2", 14_000).unwrap();
    play(&mut game, 1, "a1", 15_000).unwrap();
    let left = Vec::from_iter(game.view(None).seats.iter().map(|seat| seat.time_left));
    assert_eq!(left, [Some(8_000), Some(21_000)]);
    assert_eq!(play(&mut game, 0, "c3", 23_000), Err(Refusal::OutOfTime));
    assert_eq!(restored(&game), game);
}

#[test]
fn the_host_s_absence_is_given_back_once_and_saves_nobody_who_was_already_late() {
    let mut game = start(Kind::TicTacToe, "opponent=human&game_time=10").unwrap();
    game.start_clocks(0);
    let mut late = game.clone();
    game.excuse(4_000..100_000);
    game.excuse(4_000..100_000);
    assert_eq!(game.deadline(Seat::FIRST), Some(106_000));
    play(&mut game, 0, "b2", 101_000).unwrap();
    assert_eq!(game.view(None).seats[0].time_left, Some(5_000));
    assert_eq!(restored(&game), game);

    late.excuse(11_000..100_000);
    assert!(late.view(None).seats[0].timed_out);
}
