//! Connect Four's rules, and its play over HTTP. The solver's own tests hold its engine.

use std::collections::HashMap;

use gamemaster_game::{Game, Kind, Options, Refusal, Seat};
use gamemaster_tests::Server;
use serde_json::json;

fn start(moves: &str) -> Result<Game, Refusal> {
    let options = Options::from_pairs([("opponent", "human"), ("moves", moves)]).unwrap();
    Game::start(Kind::ConnectFour, &options, [0; 32], 0)
}

/// OEIS A212693.
#[test]
fn it_has_the_published_number_of_positions_after_each_move() {
    let mut games = vec![start("").unwrap()];
    let mut counts = vec![1];
    for _ in 1..=8 {
        let mut next = HashMap::new();
        for game in games.iter().filter(|game| !game.is_over()) {
            let seat = game.to_move()[0];
            for value in game.view(Some(seat)).legal.unwrap() {
                let mut game = game.clone();
                game.play(seat, value, 0).unwrap();
                next.entry(game.view(None).position.rows()).or_insert(game);
            }
        }
        games = next.into_values().collect();
        counts.push(games.len());
    }
    assert_eq!(counts, [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275]);
}

#[test]
fn four_in_any_direction_wins_and_a_line_does_not_wrap() {
    let winners = |moves| start(moves).unwrap().view(None).outcome.map(|end| end.winners);
    for moves in ["ababab a", "aabbccd", "abbccdcddgd", "gffeededdad"] {
        assert_eq!(winners(moves), Some(vec![Seat::FIRST]), "{moves}");
    }
    assert_eq!(winners("ba ga fa ag ag a"), None, "the top of a does not join the foot of b");
    assert_eq!(winners("ababab bababa cdcdcd dcdcdc efefef fefefe gggggg"), Some(vec![]));
}

#[test]
fn a_column_is_a_letter_or_a_number_and_only_a_number_with_a_stop_is_skipped() {
    for typed in ["ddec", "4453", "4 4, 5 3", "1. 4 4 2. 5 3", "1.D 2.d 3.Ｅ 4.３"] {
        assert_eq!(start(typed).unwrap().view(None).transcript().unwrap(), "ddec", "{typed}");
    }
    for (typed, kind) in [("48", "not_a_column"), ("h", "not_a_column"), ("aaaaaaa", "column_full")]
    {
        assert_eq!(start(typed).unwrap_err().reason().kind, kind);
    }
}

#[tokio::test]
async fn it_is_played_by_column_or_by_any_cell_of_one() {
    let server = Server::start();
    let rules = server.ok("/api/rules?game=Four+in+a+Row").await["games"][0].take();
    assert_eq!(rules["cells"]["g"], json!(["g1", "g2", "g3", "g4", "g5", "g6"]));

    let game = server.init_seated("game=connect4&opponent=human").await;
    let first = server.ok(&format!("/api/move?id={}&value=4", game.seats[0])).await;
    assert_eq!(first["events"][0]["type"], "DiscDropped");
    assert_eq!(first["events"][0]["payload"], json!({"seat": 0, "value": "d"}));
    let second = server.ok(&format!("/api/move?id={}&row=0&col=3", game.seats[1])).await;
    assert_eq!((&second["board"][4], &second["board"][5]), (&json!("...O..."), &json!("...X...")));
    let text = server.get(&format!("/api/status?id={}&format=text", game.id)).await.text;
    assert!(text.contains("    a b c d e f g\n 1  . . . . . . .\n"), "{text}");
}
