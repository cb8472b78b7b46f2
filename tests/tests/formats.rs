//! What a release stored must open in every later one. Never edit a fixture; add another.

use std::path::Path;

use gamemaster_tests::{Server, Table};
use serde_json::Value;

/// Each entry is an item in DynamoDB's JSON, its seats' tokens, what it showed when it was saved,
/// and a move to go on with if the game is still running.
const FORMAT_1: &str = include_str!("../fixtures/format-1.json");

#[tokio::test]
async fn items_of_format_1_open_whole_and_play_on() {
    let table = Table::start();
    let server = Server::on_table(table.url());
    let samples: Vec<Value> = serde_json::from_str(FORMAT_1).unwrap();
    assert_eq!(samples.len(), 6);
    for sample in samples {
        table.put(&sample["item"]).await;
        let id = sample["item"]["id"]["S"].as_str().unwrap();
        let game = format!("id={id}&token={}", sample["tokens"][0].as_str().unwrap_or_default());

        let mut shown = server.ok(&format!("/api/status?{game}")).await;
        let events = server.ok(&format!("/api/events?{game}")).await;
        shown["last_event"] = events["events"].as_array().unwrap().last().unwrap().clone();
        for (field, value) in sample["shows"].as_object().unwrap() {
            assert_eq!(&shown[field], value, "{field} of {id}");
        }
        match sample["next"].as_str() {
            Some(value) => {
                let moved = server.ok(&format!("/api/move?{game}&value={value}")).await;
                assert!(moved["moves"].as_u64() > shown["moves"].as_u64());
            }
            None => assert!(shown["outcome"].is_object()),
        }
    }
}

/// Whether `shown` has all that `saved` has. Replies may gain fields.
fn holds(shown: &Value, saved: &Value) -> bool {
    match (shown, saved) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().all(|(name, it)| holds(&shown[name], it))
        }
        (Value::Array(all), Value::Array(items)) => {
            all.len() == items.len() && all.iter().zip(items).all(|(a, b)| holds(a, b))
        }
        _ => shown == saved,
    }
}

/// Items of games and contests, what each showed when it was saved, and requests that go on from there.
const FORMAT_2: &str = include_str!("../fixtures/format-2.json");
const FORMAT_3: &str = include_str!("../fixtures/format-3.json");

#[tokio::test]
async fn items_of_format_2_and_contests_open_whole_and_play_on() {
    check(FORMAT_2, [18, 7, 7]).await;
}

#[tokio::test]
async fn items_of_format_3_open_whole_and_play_on() {
    check(FORMAT_3, [3, 3, 3]).await;
}

async fn check(fixture: &str, sizes: [usize; 3]) {
    let table = Table::start();
    let server = Server::on_table(table.url());
    let fixture: Value = serde_json::from_str(fixture).unwrap();
    let [items, reads, next] = ["items", "reads", "next"].map(|it| fixture[it].as_array().unwrap());
    assert_eq!([items.len(), reads.len(), next.len()], sizes);
    for item in items {
        table.put(item).await;
    }
    for read in reads {
        let shown = server.ok(read["path"].as_str().unwrap()).await;
        for (field, value) in read["shows"].as_object().unwrap() {
            assert!(holds(&shown[field], value), "{field} of {}: {}", read["what"], shown[field]);
        }
    }
    for path in next {
        server.ok(path.as_str().unwrap()).await;
    }
}

/// The first release left its games in the side file, as here. These expire in December 2036.
#[tokio::test]
async fn a_data_file_of_the_first_release_opens_and_its_games_play_on() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/format-1-data");
    let mut server = Server::start();
    server.process.kill();
    let folder = server.data_file().with_file_name("");
    std::fs::remove_dir_all(&folder).and_then(|()| std::fs::create_dir(&folder)).unwrap();
    for file in ["games.db", "games.db-wal"] {
        std::fs::copy(fixture.join(file), folder.join(file)).unwrap();
    }
    server.restart();

    let games: Vec<Value> =
        serde_json::from_slice(&std::fs::read(fixture.join("games.json")).unwrap()).unwrap();
    assert_eq!(games.len(), 5);
    for saved in games {
        let (game, next) = (saved["game"].as_str().unwrap(), saved["next"].as_str().unwrap());
        assert_eq!(server.ok(&format!("/api/status?{game}")).await["moves"], saved["moves"]);
        let moved = server.ok(&format!("/api/move?{game}&value={next}")).await;
        assert!(moved["moves"].as_u64() > saved["moves"].as_u64());
    }
}

#[tokio::test]
async fn an_item_has_a_newer_format_only_if_an_older_release_would_misjudge_it() {
    let table = Table::start();
    let server = Server::on_table(table.url());
    let format = async |id: &str| table.item(id).await["format"]["N"].take();
    let board = format!("game=othello&board=-OX{}+X", "X".repeat(61));
    for (options, needed) in [
        ("players=2&seed=1", "1"),
        ("game=othello&moves=f5", "1"),
        ("move_time=1d", "2"),
        (&board, "2"),
        ("hints=0", "2"),
        ("players=2&move_time=1d", "3"),
        ("game_time=1d", "3"),
        ("max_illegal=1", "3"),
    ] {
        assert_eq!(format(&server.init(options).await).await, needed, "{options}");
    }
    let duel = server.init_seated("game=tictactoe&opponent=human").await;
    server.ok(&format!("/api/move?id={}&value=a1", duel.seats[0])).await;
    assert_eq!(format(&duel.id).await, "1");
    server.ok(&format!("/api/move?id={}&value=b2&name=Aoi", duel.seats[1])).await;
    assert_eq!(format(&duel.id).await, "2");
    server.ok(&format!("/api/move?id={}&value=c3", duel.seats[0])).await;
}
