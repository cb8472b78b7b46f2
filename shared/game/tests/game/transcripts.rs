use gamemaster_game::othello::Setup;
use gamemaster_game::{Event, Kind, Refusal, Seat};

use crate::start;

/// Black has no ninth move, and passes.
const WITH_A_PASS: &str = "d3c3b3b2f5a3a1c1e3";

#[test]
fn a_transcript_is_read_however_it_is_typed() {
    for typed in [
        WITH_A_PASS,
        "D3C3B3B2F5A3A1C1PAE3",
        "1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. pass e3",
        "1.d3 2.c3 3.b3 4.b2 5.f5 6.a3 7.a1 8.c1 9.-- 10.e3",
        "\u{feff}1 d3-c3\r\n2 b3-b2\r\n3 f5-a3\r\n4 a1-c1\r\n5 e3\r\n",
        "+d3-c3+b3-b2+f5-a3+a1-c1-e3",
        "d3! c3? b3?! b2 f5 a3 a1!! c1 e3 *",
        "黒d3 白c3 黒b3 白b2 ●f5 ○a3 黒a1 白c1 黒パス 白e3",
        "d3c3b3b\r\n2f5a3a1c1pa\n9 e3",
        "ｄ３、ｃ３、Ｂ３　ｂ２，f5, a3; a1 c1 Pass e3",
    ] {
        let game = start(Kind::Othello, &format!("opponent=human&moves={typed}")).unwrap();
        assert_eq!(game.view(None).transcript().unwrap(), WITH_A_PASS, "{typed}");
        assert_eq!(game.log()[8].event, Event::Passed(Seat::FIRST));
    }
}

#[test]
fn a_move_that_cannot_be_read_is_told_from_one_that_is_not_allowed() {
    let refusal = |moves: &str| start(Kind::Othello, &format!("moves={moves}")).unwrap_err();
    assert!(matches!(refusal("f5 d"), Refusal::Unreadable(why) if why.kind == "not_a_cell"));
    assert!(matches!(refusal("f55"), Refusal::NotAllowed(why) if why.kind == "off_the_board"));
    let values = refusal("f5f5").reason().values;
    assert_eq!(values, [("cell", "f5".into()), ("number", "2".into()), ("value", "\"f5\"".into())]);
}

#[test]
fn an_othello_board_is_read_in_three_notations() {
    let line = format!("{0}OX------XO{0} O", "-".repeat(27));
    let rows = "-------- -------- -------- ---O*--- ---*O--- -------- -------- --------";
    for text in [
        format!("{line}; d3:+0"),
        line.replace('X', "b").replace('O', "w"),
        format!("BO[8 {rows} O]"),
    ] {
        assert_eq!(text.parse::<Setup>().unwrap().to_string(), line);
    }
}

#[test]
fn a_board_whose_mover_has_no_move_opens_with_a_pass() {
    let game =
        start(Kind::Othello, &format!("opponent=human&board=-XO{} X", "O".repeat(61))).unwrap();
    assert_eq!(game.to_move(), [Seat::SECOND]);
}

#[test]
fn a_digit_is_played_as_a_column_only_where_it_can_be_nothing_else() {
    let read = |moves: &str| {
        let game = start(Kind::ConnectFour, &format!("opponent=human&moves={moves}"));
        game.map(|game| game.view(None).transcript().unwrap()).map_err(|why| why.reason().kind)
    };
    for typed in [
        "445566",
        "4-4 5-5 6-6",
        "44 55 66 1-0",
        "1. 4 4 2. 5 5 3. 6 6",
        "1) 4 4 2) 5 5 3) 6 6",
        "1.d d 2.e 2...e 3.f f",
        "12. 445566",
    ] {
        assert_eq!(read(typed).as_deref(), Ok("ddeeff"), "{typed}");
    }
    for typed in [
        "4453 -2",
        "4453 2",
        "6146 11",
        "ddec +2",
        "d1 d2 e1 e2",
        "1 d d 2 e e",
        "4.4.5.3",
        "4453.",
    ] {
        assert_eq!(read(typed), Err("unclear_digits"), "{typed}");
    }
}
