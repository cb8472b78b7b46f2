//! What must hold of each parser for any bytes at all. `fuzz/` includes this file too.

use std::collections::HashMap;

use aws_sdk_dynamodb::types::AttributeValue::{self, B, L, M, N, S};
use gamemaster_api::{read_body, read_query, view_json};
use gamemaster_game::game_file::{Export, Format, GameFile};
use gamemaster_game::lightsout::Lights;
use gamemaster_game::typed::printable;
use gamemaster_game::{Game, Kind, Options, Reason, Seat, Submission, text};
use gamemaster_solver::mastermind::PaperGame;
use gamemaster_solver::othello::Endgame;
use gamemaster_store::Saved;

/// A parser under test.
pub(crate) struct Target {
    pub(crate) name: &'static str,
    /// Panics on a fault, and otherwise says whether the input was accepted.
    pub(crate) check: fn(&[u8]) -> bool,
    /// Good inputs, to start mutating from.
    pub(crate) seeds: &'static [&'static str],
}

pub(crate) const TARGETS: [Target; 7] = [
    Target {
        name: "parameters",
        check: parameters,
        seeds: &[
            "length=5&symbols=6&repeats=1&highlow=on&name=%E8%91%B5+K&seed=a",
            "secret=０１２３&players=3&names=a,b、c",
            "game=Lights-Out&size=3&board=010,111,010",
            "game=reversi&opponent=easy&seat=second",
            "game=othello&opponent=human&moves=1.+F5+d6,+2.ｃ３+pass&move_time=2m",
            "game=othello&board=-XO-----OX------------------------------------------------------O;&moves=a1",
            r#"{"game":"lightsout","size":3.0,"board":[[false,true,0],[1,1,1],"010"],"name":null}"#,
            "\u{feff}{\"game\": \"Tic Tac Toe\", \"opponent\": \"human\", \"names\": [\"a\", \"\\u8475\"]}",
        ],
    },
    Target {
        name: "moves",
        check: moves,
        seeds: &[
            "secret=0123&players=2\n0:1:4567\n1::０ １-２,３\n0:1:4567\n0:2:0123",
            "game=lightsout&board=010,111,010\n0::A1\n0:2:ａ１\n0::b2",
            "game=tictactoe&opponent=human\n0::a1\n1::b1\n0::a2\n1:2:b2\n0::a3",
            "game=othello&opponent=human\n0::d3\n1::c3\n0::b3\n1::d2\n0::e1\n1::d6\n0::d7\n1::e3\n0::f4",
        ],
    },
    Target {
        name: "item",
        check: item,
        seeds: &[
            "1|3|9|7|1700000000000|mastermind|0123 10 0 1|name=Aoi,|2|1f aaaaaa 04567\n0 bbbbbb 10123\n2 cccccc G0 W1\n",
            "1|2|9|7|0|lightsout|010,111,010||0|1f40 x3QakZ 0b2 W0\n",
            "1|2|9|7|0|tictactoe||,cpu=easy|0|1 aaaaaa 0a1 1b1\n1 aaaaaa 0a2 1b2\n1 aaaaaa 0a3 W0\n",
            "1|2|9|7|0|othello||,|2|1 aaaaaa 0d3 1c3 0b3 1b2 0f5 1a3 0a1 1c1 P0\n",
            "2|3|9|7|0|tictactoe||,|2|1 aaaaaa N0A%C3%B6i 0a1 C\n5 bbbbbb S G0 G1\n|sealed time=30000 seed",
            "2|3|9|7|0|tictactoe||,|2|1 aaaaaa G0 W1\n5 bbbbbb R1f\n|hints daily=2026-03-09",
        ],
    },
    Target {
        name: "lights",
        check: lights,
        seeds: &[
            "010,111,010",
            "1 0 0 1\n0 0 0 0\r\n０１１０/1111;",
            "10000 00000 00100 00000 00001",
        ],
    },
    Target {
        name: "endgame",
        check: endgame,
        seeds: &[
            "-OXXXXXX XXXXXXXX XOOOXXXX XXOOOXXX XXXXOXXX XOXXXXOX XOOOOOO. --OOOOO- X; a note",
            "oooooooo********oooooooo********oooooooo********-o-o-o-o........ｏ",
        ],
    },
    Target {
        name: "files",
        check: files,
        seeds: &[
            "\u{feff}# Two games\nf5d6c3 33-31\n\n1. F5 F6\n2. ｅ６ f4\n",
            "[Event \"a\"]\n[Black \"b \\\"c\\\"\"]\n\n1. F5 {x} D6?! (1. F6) $1 ; y\n2. C3 *\n[White \"d\"]\nd3",
            "1 (;GM[Othello]PB[a]TY[8]BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- O]W[F4/1/2]B[f3];)",
            "[FEN \"8/8/8/3pP3/3Pp3/8/8/8 w - - 0 1\"]\n[Result \"0-1\"]\n[Termination \"time\"]\nf4",
            "-XO-----OX------------------------------------------------------ O;a1\n\n+f5-d\n6 c3!",
            "id,winner,game_moves\n1,-1,f5d6\n",
            "4453 -2\n12 7\n",
            "\x14\x19\x0b\x1b\x01\0\0\0\0\0\0\0\x08\0\0\0\0\0\0\0\0\0\x20\x208@\0\
             -a-game-of-two-moves-has-no-use-for-the-rest-of-its-bytes",
            r#"{"players":["a"],"moves":["0123"],"options":{"game":"mastermind","seed":"a/1","length":4}}"#,
            r#"{"players":["a","b"],"moves":["b2","a1"],"options":{"game":"tictactoe"}}"#,
        ],
    },
    Target {
        name: "clues",
        check: clues,
        seeds: &[
            "length=3&clues=123:1:1,456:0:1",
            "alphabet=RGBY&length=3&repeats=1&highlow=1&clues=ＲＧＢ:1:1:low,+GGY:1:0:high",
        ],
    },
];

/// A query or a body, and the game that it deals.
fn parameters(bytes: &[u8]) -> bool {
    let dealt = [read_query, read_body].map(|read| deal(bytes, read));
    for result in &dealt {
        match result {
            Ok(game) => assert_sound(game),
            Err(refusal) => assert_fit_to_show(refusal),
        }
    }
    dealt.iter().any(Result::is_ok)
}

/// A query, then a line for each submission: `seat:turn:value`.
fn moves(bytes: &[u8]) -> bool {
    let input = String::from_utf8_lossy(bytes);
    let mut lines = input.split('\n');
    let Ok(mut game) = deal(lines.next().unwrap_or_default().as_bytes(), read_query) else {
        return false;
    };
    let mut all_played = true;
    for line in lines {
        let mut fields = line.splitn(3, ':');
        let seat = fields.next().and_then(|seat| Seat::new(seat.parse().ok()?));
        let turn = fields.next().and_then(|turn| turn.parse().ok());
        let (seat, value) = (seat.unwrap_or(Seat::FIRST), fields.next().unwrap_or(line));
        all_played &= submit(&mut game, Submission { seat, value, turn, max_moves: 70 });
    }
    assert_sound(&game);
    all_played
}

fn submit(game: &mut Game, submission: Submission<'_>) -> bool {
    let read = game.kind().read_move(submission.value);
    if let Ok(value) = read {
        // The log keeps a move as this text.
        assert_eq!(game.kind().read_move(&value.to_string()), read);
    }
    let (before, next_turn) = (game.clone(), game.view(Some(submission.seat)).turn());
    let result = game.submit(submission, 0);
    match &result {
        Ok(_) => {
            let repeat = Submission { turn: submission.turn.or(next_turn), ..submission };
            let after = game.clone();
            assert_eq!((game.submit(repeat, 1), &*game), (result.clone(), &after));
        }
        Err(refusal) => {
            assert_fit_to_show(refusal);
            assert_eq!(*game, before);
        }
    }
    result.is_ok()
}

/// An item's attributes with `|` between them.
fn item(bytes: &[u8]) -> bool {
    let names = "format revision ttl cpu_seed created game setup seats tokens log terms".split(' ');
    let input = String::from_utf8_lossy(bytes);
    let mut item: HashMap<_, _> = names.zip(input.splitn(11, '|')).map(attribute).collect();
    item.insert("id".into(), S("6f1c1b1e-8f0a-4c55-9d57-0c1b6a3d2e4f".into()));
    match Saved::from_item(&item) {
        Ok(saved) => {
            assert_sound(&saved.game);
            let again = Saved::from_item(&saved.to_item()).expect("what is saved opens");
            assert_eq!((&again.game, again.expires_at()), (&saved.game, saved.expires_at()));
            true
        }
        Err(why) => {
            assert_fit_to_show(&why);
            false
        }
    }
}

fn attribute((name, text): (&str, &str)) -> (String, AttributeValue) {
    let seat = |seat: &str| {
        M(seat
            .split_once('=')
            .map(|(key, value)| (key.into(), S(value.into())))
            .into_iter()
            .collect())
    };
    let value = match name {
        "game" | "setup" | "log" | "terms" => S(text.into()),
        "seats" => L(text.split(',').map(seat).collect()),
        "tokens" => L(vec![B([0; 32].to_vec().into()); text.parse::<u8>().unwrap_or(0).into()]),
        _ => N(text.into()),
    };
    (name.into(), value)
}

/// A Lights Out board.
fn lights(bytes: &[u8]) -> bool {
    let parsed = String::from_utf8_lossy(bytes).parse::<Lights>();
    let Ok(mut lights) = parsed.inspect_err(assert_fit_to_show) else { return false };
    assert_eq!(lights.rows().join(",").parse(), Ok(lights));
    if let Some(solution) = lights.shortest_solution() {
        solution.into_iter().for_each(|cell| lights.press(cell));
        assert!(lights.is_dark());
    }
    true
}

/// An Othello position. It need not be one that play could reach.
fn endgame(bytes: &[u8]) -> bool {
    let parsed = String::from_utf8_lossy(bytes).parse::<Endgame>();
    let Ok(endgame) = parsed.inspect_err(assert_fit_to_show) else { return false };
    assert!(endgame.empties() <= Endgame::MAX_EMPTIES);
    if endgame.empties() <= 7 {
        let score = endgame.solve(Default::default()).score;
        assert!(score.abs() <= 64 && score % 2 == 0, "no full board gives {score}");
    }
    true
}

/// A file of games, read as every kind of game.
fn files(bytes: &[u8]) -> bool {
    let file = GameFile::open(bytes.into(), |_| None);
    let Ok(file) = file.inspect_err(assert_fit_to_show) else { return false };
    let rules = vec![("name".into(), "Aoi".into())];
    let is_all_read = |&&kind: &&Kind| {
        let (mut previous_line, mut all_read) = (1, true);
        for (count, written) in (1..).zip(file.games(kind, &rules)) {
            assert!(count <= bytes.len(), "the reader has stopped moving on");
            assert!((previous_line..=bytes.len()).contains(&written.line));
            previous_line = written.line;
            let game = written.replay(kind, &rules).inspect_err(assert_fit_to_show);
            all_read &= game.inspect(assert_sound).inspect(assert_reads_back).is_ok();
        }
        all_read
    };
    Kind::ALL.iter().filter(is_all_read).count() > 0
}

fn assert_reads_back(game: &Game) {
    let (view, no_rules) = (game.view(None), Vec::new());
    // A running puzzle may keep its deal secret, and a game with no move has no transcript.
    if view.played.is_empty() || !view.kind.is_duel() {
        return;
    }
    for format in Format::ALL.into_iter().filter(|format| format.fits(view.kind)) {
        let file = GameFile::open(Export::new(&view).write(format).into(), |_| None).unwrap();
        let written = file.games(view.kind, &no_rules).next().unwrap();
        let again = written.replay(view.kind, &no_rules).unwrap().view(None);
        assert_eq!((&again.position, &again.played), (&view.position, &view.played));
    }
}

/// A query with the clues of a game of Mastermind on paper.
fn clues(bytes: &[u8]) -> bool {
    let mut options = Options::default();
    let read = read_query(bytes, &mut options).inspect_err(assert_fit_to_show);
    let game =
        read.ok().and_then(|()| PaperGame::read(&options).inspect_err(assert_fit_to_show).ok());
    let Some(game) = game else { return false };
    let mut copy = game.clone();
    for (index, clue) in game.clues().iter().enumerate() {
        copy.enter(index, &game.write_clue(clue), None).expect("what is written can be read");
    }
    assert_eq!(copy, game);
    true
}

type Reader = fn(&[u8], &mut Options) -> Result<(), Reason>;

fn deal(bytes: &[u8], read: Reader) -> Result<Game, Reason> {
    let mut options = Options::default();
    read(bytes, &mut options)?;
    let kind = options.game()?.unwrap_or(Kind::Mastermind);
    Game::start(kind, &options, [0; 32], 0).map_err(|why| why.reason())
}

/// The game replays to itself, and can be shown.
fn assert_sound(game: &Game) {
    let again = Game::restore(game.opening().clone(), game.log().to_vec());
    assert_eq!(again.as_ref(), Ok(game));
    for seat in [None, Some(Seat::FIRST)] {
        assert_eq!(game.events(seat).count(), game.positions(seat).count());
        let view = game.view(seat);
        assert_eq!(view_json(&view)["sequence"], game.sequence());
        text::render(&view).split('\n').for_each(|line| assert_eq!(printable(line), line));
    }
}

/// An error is one short line that cannot disturb a terminal, whatever it quotes.
fn assert_fit_to_show(error: &impl ToString) {
    let sentence = error.to_string();
    assert_eq!(printable(&sentence), sentence);
    assert!((1..1000).contains(&sentence.len()), "{sentence}");
}
