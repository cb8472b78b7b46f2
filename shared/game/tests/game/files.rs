use gamemaster_game::game_file::{Export, Forfeit, Format, GameFile, WrittenGame};
use gamemaster_game::{Game, Kind, Seat};

use crate::start;

const WIPEOUT: &str = "d3c3b3d2e1d6d7e3f4";

fn read(kind: Kind, bytes: impl AsRef<[u8]>) -> Vec<WrittenGame> {
    let (file, rules) = (GameFile::open(bytes.as_ref().into(), |_| None).unwrap(), Vec::new());
    file.games(kind, &rules).collect()
}

/// Each game's transcript, or else the kind of its fault.
fn transcripts(kind: Kind, text: impl AsRef<[u8]>) -> Vec<String> {
    let transcript = |written: &WrittenGame| match written.replay(kind, &Vec::new()) {
        Ok(game) => game.view(None).transcript().unwrap(),
        Err(why) => why.kind.into(),
    };
    read(kind, text).iter().map(transcript).collect()
}

#[test]
fn lines_are_one_game_only_if_they_were_wrapped() {
    for (text, games) in [
        ("d3c3b3d\n2e1d6d7e3f4", [WIPEOUT].as_slice()),
        ("d3\nc3\n\nb3\nd2\ne1\nd6\nd7\ne3\nf4", &[WIPEOUT]),
        ("d3c3b3\nd2e1\n\nf5\nd6c3\n", &["d3c3b3d2e1", "f5d6c3"]),
        ("d3c3\nb3d2\ne1a1\nd7", &["flips_nothing"]),
        ("f5d6c3\nd3\nc4", &["f5d6c3", "d3", "c4"]),
        ("f5d6\nf5f6\nz9", &["f5d6", "f5f6", "off_the_board"]),
        ("1. f5 d6\n2. c3 a1\n1. d3 c3\n\n2. b3", &["flips_nothing", "d3c3b3"]),
    ] {
        assert_eq!(transcripts(Kind::Othello, text), games, "{text}");
    }
    assert_eq!(transcripts(Kind::ConnectFour, "4 3\n4 3\n4 3\n4"), ["dcdcdcd"]);
    assert_eq!(transcripts(Kind::ConnectFour, "1. 4453\n2. 3321"), ["ddec", "ccba"]);
}

#[test]
fn a_solvers_scores_are_never_played() {
    for (text, games) in [
        ("4453 -2", ["ddec"].as_slice()),
        ("4453 2\n4 1\n6146 18", &["ddec", "d", "fadf"]),
        ("4453 2\n3321 1", &["unclear_digits"; 2]),
    ] {
        assert_eq!(transcripts(Kind::ConnectFour, text), games, "{text}");
    }
}

#[test]
fn edaxs_boards_are_read() {
    let usual = format!("{0}OX------XO{0}", "-".repeat(27));
    let corner = format!("-XO{} O", "-".repeat(61));
    for (text, board, moves) in [
        ("[FEN \"8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1\"]\n1. f5".into(), format!("{usual}b"), "f5"),
        ("[FEN \"8/8/8/8/8/8/8/1pP5 w - - 0 1\"]\n1. a1".into(), corner.replace(" O", "w"), "a1"),
        (format!("{corner};A1"), corner.clone(), "a1"),
        (format!("{corner}; A1:+64;"), corner.clone(), ""),
    ] {
        assert_eq!(read(Kind::Othello, &text)[0].option("board"), Some(&*board));
        assert_eq!(transcripts(Kind::Othello, &text), [moves]);
    }
    assert_eq!(transcripts(Kind::Othello, "[FEN \"8/8/3pP4/3Pp2/8/8/8/8 b\"]"), ["not_a_fen"]);
}

#[test]
fn variations_of_any_length_leave_the_main_line() {
    let text = format!("[Black \"A\"]\n1. f5 {} d6", "(1... f6 {long} 2. e6) ".repeat(5000));
    assert_eq!(transcripts(Kind::Othello, text), ["f5d6"]);
}

#[test]
fn a_spreadsheet_gives_the_column_that_its_first_row_names() {
    assert_eq!(transcripts(Kind::Othello, "Game_id,winner,game_moves\n17,-1,f5d6"), ["f5d6"]);
    let text = "```\nOur club\nname,moves,Transcript,score\n,,,\n\"Doe, J\",4,4453,2\nCut";
    assert_eq!(transcripts(Kind::ConnectFour, text), ["ddec", "game_cut_short"]);
}

#[test]
fn wthor_takes_its_names_from_the_files_beside_it() {
    let mut archive = vec![20, 25, 11, 27, 2, 0, 0, 0, 0, 0, 233, 7, 8, 0, 24, 0];
    archive.extend([0, 0, 1, 0, 0, 0, 31, 37, 56, 64, 33]);
    archive.resize(16 + 68 + 30, 0);
    assert_eq!(transcripts(Kind::Othello, &archive), ["f5d6c3", "game_cut_short"]);

    let players = [[0; 16].as_slice(), b"Ben\0................", b"Zo\xe9\0"].concat();
    let file = GameFile::open(archive, |name| (name == "WTHOR.JOU").then(|| players.clone()));
    let game = file.unwrap().games(Kind::Othello, &Vec::new()).next().unwrap();
    assert_eq!(game.names, ["Zoé", "Ben"]);
    assert_eq!(game.notes, ["31-33"]);
}

#[test]
fn a_file_that_is_not_utf8_is_refused_in_one_sentence() {
    let refusal = |bytes: &[u8]| GameFile::open(bytes.into(), |_| None).err().unwrap().to_string();
    assert!(refusal(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").contains("a binary file"));
    assert!(refusal(b"[Event \"a\"]\r\n[Black \"Zo\xe9\"]").starts_with("Line 2 is not UTF-8"));
}

fn assert_reads_back(game: &Game, format: Format) {
    let (kind, view) = (game.kind(), game.view(None));
    let mut export = Export::new(&view);
    export.names[0] = "\"葵\" (;) [a\\]".into();
    let text = export.write(format).repeat(2);
    let [_, written] = &read(kind, &text)[..] else { panic!("{text}") };
    let again = written.replay(kind, &Vec::new()).unwrap().view(None);
    assert_eq!(again.played, view.played, "{text}");
    assert_eq!(again.position.rows(), view.position.rows(), "{text}");
    if format != Format::Transcript {
        assert_eq!((&written.names[0], &written.forfeit), (&export.names[0], &export.forfeit));
        assert_eq!((&again.position, &again.outcome), (&view.position, &view.outcome), "{text}");
    }
}

#[test]
fn what_is_written_reads_back_the_same() {
    let own_board = format!("board=-XO-----{} O", "-".repeat(56));
    let deals = Kind::ALL.iter().map(|&kind| (kind, "")).chain([(Kind::Othello, &*own_board)]);
    for (kind, rules) in deals {
        for moves in [3, 200] {
            let people = if kind.is_duel() { "opponent=human" } else { "" };
            let mut game = start(kind, &format!("{people}&{rules}")).unwrap();
            for _ in 0..moves {
                let Some(&seat) = game.to_move().first() else { break };
                let legal = game.view(Some(seat)).legal;
                let value = legal.map_or_else(|| kind.read_move("0123").unwrap(), |all| all[0]);
                game.play(seat, value, 0).unwrap();
            }
            if let Some(&seat) = game.to_move().first() {
                game.give_up(seat, 0).unwrap();
            }
            let formats = Format::ALL.into_iter().filter(|format| format.fits(kind));
            formats.for_each(|format| assert_reads_back(&game, format));
        }
    }
}

#[test]
fn other_programs_are_given_passes_and_the_usual_results() {
    let view = |moves: &str| {
        start(Kind::Othello, &format!("opponent=human&moves={moves}")).unwrap().view(None)
    };
    let (won, passed) = (view(WIPEOUT), view("d3c3b3b2f5a3a1c1e3"));
    assert!(Export::new(&won).write(Format::Pgn).contains("[Result \"64-0\"]\n\n1. d3 c3\n"));
    let mut export = Export::new(&passed);
    export.winners = Some(vec![Seat::SECOND]);
    export.forfeit = Some(Forfeit { seat: Seat::FIRST, reason: "Ran out of time.".into() });
    assert!(export.write(Format::Pgn).ends_with("\n5. pass e3\n0-1\n\n"));
    let ggf = export.write(Format::Ggf);
    assert!(ggf.contains("RE[-64.000:t]") && ggf.ends_with("W[c1]B[PA]W[e3];)\n"), "{ggf}");
}
