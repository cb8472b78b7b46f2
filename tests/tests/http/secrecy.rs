//! While a game runs, no reply holds a secret, a seed, or a rival's token, guess or score.
//! Games are played at random from fixed seeds, and every route is read by every viewer.

use chacha20::ChaCha8Rng;
use gamemaster_game::{Kind, Seating};
use gamemaster_tests::Server;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::Value;

/// Every game of the catalogue, played alone and, where it can be, with others.
fn games() -> impl Iterator<Item = String> {
    Kind::ALL.iter().flat_map(|&kind| {
        let long = if kind == Kind::Mastermind { "&length=9&highlow=1" } else { "" };
        let tables: &[&str] = match kind.about().seating {
            Seating::Solo => &[""],
            Seating::Race => &["", "&players=3"],
            Seating::Duel(_) => &["&opponent=easy", "&opponent=human"],
        };
        tables.iter().map(move |table| format!("game={kind}{long}{table}"))
    })
}

const READS: [&str; 10] = [
    "/api/hint?id=ID",
    "/api/image?id=ID",
    "/api/status?id=ID",
    "/api/status?id=ID&at=AT",
    "/api/games/ID?",
    "/api/events?id=ID&boards=1",
    "/api/games/ID/events?",
    "/api/review?id=ID",
    "/api/share?id=ID",
    "/api/admin/games?password=PASSWORD",
];

/// A reply, and the seat that got it.
type Told = (Option<usize>, String);

/// Nine different digits, which no time or id is likely to hold by chance.
fn random_code(rng: &mut ChaCha8Rng) -> String {
    let mut digits: Vec<char> = ('0'..='9').collect();
    digits.shuffle(rng);
    digits[..9].iter().collect()
}

struct Table<'a> {
    server: &'a Server,
    id: String,
    tokens: Vec<String>,
}

impl Table<'_> {
    async fn call(&self, seat: Option<usize>, path: &str) -> String {
        let token = seat.and_then(|seat| self.tokens.get(seat)).map_or("", String::as_str);
        let path = path.replace("ID", &self.id).replace("PASSWORD", Server::PASSWORD);
        let token_pair =
            if path.contains("admin") { String::new() } else { format!("&token={token}") };
        let reply = self.server.get(&format!("{path}{token_pair}")).await;
        assert!(matches!(reply.status, 200 | 403 | 404), "{path}: {}", reply.text);
        if token.is_empty() || !path.ends_with("format=text") {
            return reply.text;
        }
        // The links in a text reply hand the caller's own token back, so that they can be followed.
        reply.text.replace(&format!("&token={token}"), "")
    }

    async fn view(&self, seat: Option<usize>) -> Value {
        serde_json::from_str(&self.call(seat, "/api/status?id=ID").await).unwrap()
    }

    async fn read_everything(&self, at: u64, told: &mut Vec<Told>) {
        let viewers: Vec<Option<usize>> = match self.tokens.len() {
            0 => vec![Some(0)],
            seats => (0..seats).map(Some).chain([None]).collect(),
        };
        for viewer in viewers {
            for path in READS.map(|path| path.replace("AT", &at.to_string())) {
                for format in ["json", "text"] {
                    told.push((
                        viewer,
                        self.call(viewer, &format!("{path}&format={format}")).await,
                    ));
                }
            }
        }
    }
}

async fn check_one_game(query: &str, rng: &mut ChaCha8Rng) {
    let server = Server::start();
    let seed = format!("seed-{:x}", rng.random::<u64>());
    let mut start = server.ok(&format!("/api/init?{query}&seed={seed}")).await;
    let tokens = serde_json::from_value(start["tokens"].take()).unwrap_or_default();
    start["invites"].take();
    let table = Table { server: &server, id: start["id"].as_str().unwrap().into(), tokens };

    let mut told: Vec<Told> = vec![(None, start.to_string())];
    let mut guesses: Vec<(usize, String)> = Vec::new();
    // Too few moves to end any of the games.
    for round in 0..table.tokens.len().max(1) * 2 {
        let watched = table.view(None).await;
        let seat =
            watched["to_move"].as_array().unwrap().choose(rng).unwrap().as_u64().unwrap() as usize;
        let value = match table.view(Some(seat)).await["legal"].as_array() {
            Some(legal) => legal.choose(rng).unwrap().as_str().unwrap().to_owned(),
            None => guesses.push_mut((seat, random_code(rng))).1.clone(),
        };
        told.push((
            Some(seat),
            table.call(Some(seat), &format!("/api/move?id=ID&value={value}")).await,
        ));
        if round % 2 == 1 {
            let at = rng.random_range(1..=watched["sequence"].as_u64().unwrap());
            table.read_everything(at, &mut told).await;
        }
    }
    if table.tokens.len() > 2 {
        told.push((Some(0), table.call(Some(0), "/api/giveup?id=ID").await));
        table.read_everything(1, &mut told).await;
    }

    while let Some(seat) = table.view(None).await["to_move"][0].as_u64() {
        table.call(Some(seat as usize), "/api/giveup?id=ID").await;
    }
    let secret = table.view(None).await["value"].as_str().map(str::to_owned);
    assert_eq!(secret.is_some(), query.contains("mastermind"));
    let hidden: Vec<&String> = table.tokens.iter().chain([&seed]).chain(&secret).collect();
    for (viewer, reply) in &told {
        let (own, rivals): (Vec<_>, Vec<_>) =
            guesses.iter().partition(|(seat, _)| Some(*seat) == *viewer);
        for text in hidden.iter().copied().chain(rivals.iter().map(|(_, guess)| guess)) {
            assert!(!reply.contains(text), "{query}: {viewer:?} was told {text} in {reply}");
        }
        assert!(
            !own.is_empty() || !reply.contains("\"hit\""),
            "{query}: {viewer:?} got a score in {reply}"
        );
    }
    for (seat, guess) in &guesses {
        assert!(told.iter().any(|(viewer, reply)| *viewer == Some(*seat) && reply.contains(guess)));
    }
    let log = server.process.log();
    assert!(hidden.iter().all(|text| !log.contains(*text)), "{log}");
}

#[tokio::test]
async fn no_reply_during_play_tells_too_much() {
    for seed in 0..2 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        for query in games() {
            check_one_game(&query, &mut rng).await;
        }
    }
}
