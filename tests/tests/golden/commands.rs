use std::io::Write;
use std::process::Stdio;

use gamemaster_tests::built_command;

/// Runs each command with its input, and compares all that they print with a snapshot.
fn check(name: &str, commands: &[(&str, &str)]) {
    let run = |(arguments, input): &(&str, &str)| {
        let mut command = built_command("gamemaster");
        command.args(arguments.split(' ')).stdin(Stdio::piped());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // A command that refuses its flags reads nothing.
        let _ = child.stdin.take().unwrap().write_all(input.replace(' ', "\n").as_bytes());
        let output = child.wait_with_output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let code = output.status.code().unwrap();
        format!("$ gamemaster {arguments} <<< {input}\n{printed}[exit status: {code}]\n\n")
    };
    let transcript: String = commands.iter().map(run).collect();
    insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, transcript);
    });
}

#[test]
fn play() {
    let commands = [
        ("play --highlow mastermind --secret 2639 --review", "0123 7777 x hint 2639"),
        ("play mastermind --seed golden --symbols 6 --repeats --name Aoi", "0011 giveup"),
        ("play lightsout --board 010,111,010 --review", "a1 z9 hint a1 b2"),
        ("play tictactoe --opponent hard --seat second --seed golden", "hint giveup"),
        ("play tictactoe --opponent human --names Aoi,Ren --review", "a1 a1 a2 b1 b2 c1"),
        ("play othello --opponent human", "a1 d3 c3 giveup"),
        ("play othello --size 4", ""),
        ("play mastermind --length 1", ""),
        ("play mastermind --players 2", ""),
    ];
    check("play", &commands);
}

#[test]
fn solve() {
    let commands = [
        ("solve lightsout --board 111,111,111", ""),
        ("solve lightsout --board 1000,0000,0000,0000 --json", ""),
        ("solve othello --positions ../examples/endgames.obf --json", ""),
    ];
    check("solve", &commands);
}

#[test]
fn arena() {
    let commands = [
        ("arena tictactoe --player hard --player easy --games 6 --seed golden --json", ""),
        ("arena lightsout --size 3 --player hard --player easy --games 6 --seed golden --json", ""),
        ("arena mastermind --length 3 --player first --games 6 --seed golden --json", ""),
    ];
    check("arena", &commands);
}
