//! `gamemaster play`, typed at through a pipe.

use std::io::{Read, Seek, Write};
use std::process::{Command, Output, Stdio};

fn command(args: &str, typed: impl AsRef<[u8]>) -> Command {
    let mut keyboard = tempfile::tempfile().unwrap();
    keyboard.write_all(typed.as_ref()).unwrap();
    keyboard.rewind().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gamemaster"));
    command.arg("play").args(args.split(' ')).stdin(keyboard);
    command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command
}

fn screen(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(status.success() && stderr.is_empty(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

fn play(args: &str, typed: impl AsRef<[u8]>) -> String {
    screen(&mut command(args, typed))
}

#[track_caller]
fn assert_shows(screen: &str, pieces: &[&str]) {
    let mut rest = screen;
    for piece in pieces {
        rest = rest.split_once(piece).unwrap_or_else(|| panic!("no {piece:?} in\n{screen}")).1;
    }
}

#[test]
fn a_bad_guess_gets_a_reason_and_costs_no_turn() {
    let screen = play("mastermind --secret 2639 --highlow", "123\n1123\n\n１３６９\r\n2-6-3-9");
    let reasons = ["needs 4 digits", "is repeated"];
    assert_shows(
        &screen,
        &[reasons[0], reasons[1], "1369     1      2  low", "Solved in 2 moves!"],
    );
}

#[test]
fn a_switch_may_come_before_the_game_with_or_without_a_value() {
    for (flag, tells_low) in [("--highlow", true), ("--highlow on", true), ("--highlow off", false)]
    {
        let screen = play(&format!("{flag} mastermind --secret 2639"), "1369\n");
        assert_eq!(screen.contains("1369     1      2  low"), tells_low, "{flag}: {screen}");
    }
}

#[test]
fn giving_up_shows_the_secret_and_quitting_does_not() {
    assert_shows(&play("mastermind --secret 2639", "Give up\n"), &["Secret: 2639", "Gave up."]);
    for typed in ["", "quit\n2639\n"] {
        let screen = play("mastermind --secret 2639", typed);
        assert!(screen.ends_with("\nBye.\n") && !screen.contains("2639"), "{screen}");
    }
}

#[test]
fn lights_out_has_hints_and_a_review() {
    let screen = play("Lights-Out --board 110,101,011 --review", "d1\nhint\nb2\nb2\nA1\nc3\n");
    assert_shows(
        &screen,
        &[
            " 1  # # .\n 2  # . #\n 3  . # #\n",
            "off the board",
            "Hint: a1. A shortest solution: a1 c3.",
            "Solved in 4 moves!",
            "   1  b2                   2            3  a1\n",
        ],
    );
}

#[test]
fn two_people_share_the_keyboard() {
    let screen = play("tictactoe --opponent human --names Aoi,Ben", "a1\na1\nb1\na2\nb2\na3\n");
    assert_shows(
        &screen,
        &["X (Aoi)> a1", "O (Ben)> a1", "is taken", "O (Ben)> b1", "X (Aoi) wins."],
    );
}

#[test]
fn a_forced_pass_is_told_and_legal_moves_are_marked() {
    let moves = "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8".replace(' ', "\n");
    let screen = play("othello --opponent human", moves);
    assert_shows(
        &screen,
        &[" 4  . . * O X . . .", "X has no move and passes.", "on c3 g3 b4\nO> "],
    );
}

#[test]
fn the_cpu_can_open_and_repeats_under_a_seed() {
    let game = || {
        play(
            "tictactoe --opponent hard --seat second --seed x",
            "a1\nb1\nc1\na2\nb2\nc2\na3\nb3\nc3",
        )
    };
    assert_shows(&game(), &["X (CPU, hard) played", "O> a1", "X (CPU, hard) wins."]);
    assert_eq!(game(), game());
}

#[test]
fn stray_bytes_and_long_lines_are_only_bad_moves() {
    let typed = [b"\xff\x1b[2J\n".as_slice(), &[b'7'; 5000], b"\n2639\n"].concat();
    let screen = play("mastermind --secret 2639", typed);
    assert_shows(&screen, &["is not a digit", "a code has 2 to 9", "Solved in 1 move!"]);
    assert!(!screen.contains('\x1b'));
}

#[test]
fn colour_comes_only_where_wanted() {
    let has_colour = |variables: &[&str]| {
        screen(command("othello", "").envs(variables.iter().map(|name| (name, "1"))))
            .contains('\x1b')
    };
    assert!(!has_colour(&[]));
    assert!(has_colour(&["CLICOLOR_FORCE"]));
    assert!(!has_colour(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn bad_flags_are_refused_with_their_cause() {
    for (args, cause) in [
        ("chess", "one of mastermind, lightsout, tictactoe, othello"),
        ("othello --size 5", "size is for Lights Out"),
        ("lightsout --size 11", "from 3 to 10"),
        ("othello --moves f5f5", "f5"),
        ("lightsout --moves a1,z9", "Move 2, \"z9\""),
        ("mastermind --players 2", "each needs a screen"),
    ] {
        let output = command(args, "").output().unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        assert_shows(&String::from_utf8_lossy(&output.stderr), &[cause]);
    }
}

#[test]
fn a_closed_pipe_ends_the_game_quietly() {
    let mut command = command("lightsout --size 10", "a1\n".repeat(5000));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

/// The flags of the command that `screen` gives for resuming.
fn resume_flags(screen: &str) -> &str {
    screen.rsplit_once("  gamemaster play ").unwrap().1.lines().next().unwrap()
}

/// The last board or list of guesses, and the prompt under it.
fn last_picture(screen: &str) -> Vec<&str> {
    let before = screen.rsplit_once("\nTo resume").unwrap().0;
    before.rsplit("\n\n").take(2).collect()
}

#[test]
fn quitting_gives_the_command_that_resumes_any_game() {
    for (args, typed) in [
        ("mastermind --length 9 --highlow", "012345678\n876543210\n"),
        ("lightsout --size 7", "a1\ng7\n"),
        ("tictactoe --opponent human --names Aoi,Ben", "b2\na1\nc3\n"),
        ("othello --opponent easy --seat second --moves f5", "d6\n"),
    ] {
        let left = play(args, typed);
        let flags = shlex::split(resume_flags(&left)).unwrap().join(" ");
        let resumed = play(&flags, "");
        assert_eq!(last_picture(&resumed), last_picture(&left), "{flags}");
        assert_eq!(resume_flags(&resumed), resume_flags(&left));
    }
}

#[test]
fn undo_takes_back_a_move_and_the_answer_to_it() {
    let screen = play("othello --seed a --moves f5d6", "c3\nundo\nundo\nundo\nd3\n");
    assert_shows(
        &screen,
        &["X played c3.", "Turn 2", "Turn 1", "no move to take back", "played d3"],
    );
    assert_eq!(resume_flags(&screen), resume_flags(&play("othello --seed a", "d3\n")));
    let shared = play("tictactoe --opponent human --seed a", "a1\nb2\nundo\n");
    assert!(resume_flags(&shared).ends_with("--moves a1"));
}

#[test]
fn othello_starts_from_a_board_with_either_side_to_move() {
    let board = format!("-XO{}O", "-".repeat(61));
    let screen = play(&format!("othello --opponent human --board {board}"), "a1\n");
    assert_shows(&screen, &[" 1  * X O .", "O> a1", "O wins."]);
}

#[test]
fn the_latest_disc_of_a_column_is_the_one_underlined() {
    let mut command = command("connectfour --opponent human --moves ddd", "");
    let screen = screen(command.env("CLICOLOR_FORCE", "1"));
    let underlined: Vec<_> = screen.lines().filter(|line| line.contains("\x1b[4m")).collect();
    assert!(matches!(underlined[..], [line] if line.starts_with(" 4 ")), "{screen}");
}

#[test]
fn a_winning_row_is_marked_and_named() {
    let mut command = command("connectfour --opponent human --moves aabbccd", "");
    let screen = screen(command.env("CLICOLOR_FORCE", "1"));
    let marked = screen.lines().map(|line| line.matches("\x1b[7m").count());
    assert_eq!(Vec::from_iter(marked.filter(|&count| count > 0)), [4], "{screen}");
    assert_shows(&screen, &["The winning row: a6 b6 c6 d6"]);
}
