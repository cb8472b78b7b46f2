//! A contest as its host and its bots use it, through servers that may fail or be replaced.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use rand::Rng;
use rand::seq::IndexedRandom;
use reqwest::Method;
use serde_json::{Value, json};

use crate::{Client, Reply};

/// A call that has failed this often will not succeed.
const ATTEMPTS: usize = 2000;

/// A contest, and the servers that it is played on.
pub struct Contest {
    /// Calls go to each in turn.
    pub servers: RefCell<Vec<Client>>,
    /// The reply to `new`.
    pub made: Value,
    /// The calls made so far.
    pub calls: Cell<usize>,
    /// What went wrong with each that got no reply, or a 503.
    pub failures: RefCell<Vec<String>>,
    /// The first outcome that anyone was shown of each game.
    shown: RefCell<BTreeMap<String, Value>>,
    /// The host's last word on each game.
    rulings: RefCell<BTreeMap<String, String>>,
}

/// A field that must be text.
#[track_caller]
pub fn text<'a>(object: &'a Value, field: &str) -> &'a str {
    object[field].as_str().unwrap_or_else(|| panic!("no {field} in {object}"))
}

/// A field that must be a list.
#[track_caller]
pub fn list<'a>(object: &'a Value, field: &str) -> &'a [Value] {
    object[field].as_array().unwrap_or_else(|| panic!("no {field} in {object}"))
}

impl Contest {
    /// Makes a contest with the parameters `query`.
    pub async fn new(servers: &[&Client], query: &str) -> Self {
        let mut contest = Self {
            servers: RefCell::new(servers.iter().copied().cloned().collect()),
            made: Value::Null,
            calls: Cell::new(0),
            failures: RefCell::default(),
            shown: RefCell::default(),
            rulings: RefCell::default(),
        };
        contest.made = contest.get(&format!("/api/contest/new?{query}")).await.ok();
        contest
    }

    /// Makes a contest, enters `names` with [`Contest::token`] and starts it.
    pub async fn started(servers: &[&Client], query: &str, names: &[&str]) -> Self {
        let contest = Self::new(servers, query).await;
        for name in names {
            contest.join(name).await.ok();
        }
        contest.host("start").await.ok();
        contest
    }

    /// Its id.
    pub fn id(&self) -> &str {
        text(&self.made, "id")
    }

    /// The token that `name` brings.
    pub fn token(name: &str) -> String {
        format!("The-Own-Token-Of-{name}")
    }

    /// A GET, sent again after a 503 or no reply. It panics if a game's outcome ever changes.
    pub async fn get(&self, path: &str) -> Reply {
        for _ in 0..ATTEMPTS {
            let turn = self.calls.replace(self.calls.get() + 1) % self.servers.borrow().len();
            let request = self.servers.borrow()[turn].request(Method::GET, path);
            match Client::try_send(request).await {
                Ok(reply) if reply.status != 503 => {
                    self.note_outcome(&reply.json);
                    return reply;
                }
                Ok(reply) => self.failures.borrow_mut().push(reply.text),
                Err(error) => self.failures.borrow_mut().push(format!("{:?}", error.without_url())),
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        panic!("{path} never succeeded");
    }

    /// A call with the host's token. `route` may go on with `&` and parameters.
    pub async fn host(&self, route: &str) -> Reply {
        let (route, rest) = route.split_once('&').unwrap_or((route, ""));
        let (id, token) = (self.id(), text(&self.made, "host_token"));
        self.get(&format!("/api/contest/{route}?id={id}&token={token}&{rest}")).await
    }

    /// Joins with the name's own token.
    pub async fn join(&self, name: &str) -> Reply {
        let (code, token) = (text(&self.made, "code"), Self::token(name));
        self.get(&format!("/api/contest/join?code={code}&name={name}&token={token}")).await
    }

    /// Asks for `name`'s game. `name` may go on with `&` and parameters.
    pub async fn next(&self, name: &str) -> Reply {
        self.get(&format!("/api/contest/next?id={}&token={}", self.id(), Self::token(name))).await
    }

    /// Calls a game's route as `name`. `route` may go on with `&` and parameters.
    pub async fn act(&self, name: &str, game: &Value, route: &str) -> Reply {
        let (route, rest) = route.split_once('&').unwrap_or((route, ""));
        let (id, token) = (text(game, "id"), Self::token(name));
        self.get(&format!("/api/{route}?id={id}&token={token}&{rest}")).await
    }

    /// The reply of `standings`.
    pub async fn standings(&self) -> Value {
        self.get(&format!("/api/contest/standings?id={}", self.id())).await.ok()
    }

    /// Sets a game's result as the host. `ruling` may go on with `&` and parameters.
    pub async fn rule(&self, game: &Value, ruling: &str) -> Reply {
        let game = game.as_str().expect("a game's id");
        let reply = self.host(&format!("result&game={game}&result={ruling}")).await;
        if reply.status == 200 {
            let word = ruling.split('&').next().unwrap_or_default();
            self.rulings.borrow_mut().insert(game.into(), word.into());
        }
        reply
    }

    /// Plays as `name` until told `done` or removed, and gives the ids of the games handed out.
    pub async fn play(&self, name: &str, rng: &mut impl Rng) -> Vec<String> {
        let mut games = Vec::new();
        loop {
            let reply = self.next(&format!("{name}&wait=5")).await;
            if reply.status == 403 {
                return games;
            }
            let mut next = reply.ok();
            match text(&next, "state") {
                "done" => return games,
                "playing" => {
                    games.push(text(&next["view"], "id").to_owned());
                    self.finish(name, next["view"].take(), rng).await;
                }
                _ => {}
            }
        }
    }

    /// Plays `name`'s side of a game until it is over.
    pub async fn finish(&self, name: &str, mut view: Value, rng: &mut impl Rng) {
        while view["outcome"].is_null() {
            let wait = format!("status&after={}&wait=5", view["sequence"]);
            if list(&view, "to_move").contains(&view["seat"]) {
                let play = format!("move&turn={}&value={}", view["turn"], choose(&view, rng));
                let reply = self.act(name, &view, &play).await;
                if reply.json["code"] != "game_over" {
                    view = reply.ok();
                    continue;
                }
            }
            view = self.act(name, &view, &wait).await.ok();
        }
    }

    /// Checks a closed contest's standings against its games, read one by one, and the host's
    /// rulings. Gives the games' final views, with the outcomes that count and their `round`.
    pub async fn audit(&self) -> Vec<Value> {
        let (standings, listed) = (self.standings().await, self.host("games").await.ok());
        assert_eq!(standings["state"], "closed");
        let mut games = Vec::new();
        for entry in list(&listed, "games") {
            let mut game = self.get(&format!("/api/status?id={}", text(entry, "id"))).await.ok();
            let names: Value = list(&game, "seats").iter().map(|s| s["name"].clone()).collect();
            assert!(game["outcome"].is_object(), "it runs after the close: {game}");
            let ruling = self.rulings.borrow().get(text(entry, "id")).cloned();
            assert_eq!(entry["corrected"] == true, ruling.is_some(), "{entry}");
            if let Some(ruling) = ruling {
                assert_eq!(result(&entry["outcome"]), ruling);
                game["outcome"] = entry["outcome"].clone();
            }
            assert_eq!((&entry["outcome"], &entry["names"]), (&game["outcome"], &names));
            game["round"] = entry["round"].clone();
            games.push(game);
        }
        let ids: BTreeSet<&str> = games.iter().map(|game| text(game, "id")).collect();
        assert_eq!(ids.len(), games.len(), "a game is listed twice");
        for id in self.shown.borrow().keys() {
            assert!(ids.contains(id.as_str()), "game {id} was played and is not listed");
        }
        let rows = list(&standings, "standings");
        let is_in = |seat: &Value| rows.iter().any(|row| row["name"] == seat["name"]);
        let counts =
            |game: &&Value| standings["pairing"] != "all" || list(game, "seats").iter().all(is_in);
        let counted: Vec<&Value> = games.iter().filter(counts).collect();
        for row in rows {
            let expected = tally(row, &counted, standings.get("openings").is_some());
            for (field, value) in expected.as_object().expect("a row") {
                assert_eq!(&row[field], value, "{field} of {row}");
            }
        }
        games
    }

    fn note_outcome(&self, view: &Value) {
        let view = view.get("view").unwrap_or(view);
        if let (Some(id), true) = (view["id"].as_str(), view["outcome"].is_object()) {
            let mut shown = self.shown.borrow_mut();
            let first = shown.entry(id.to_owned()).or_insert_with(|| view["outcome"].clone());
            assert_eq!(first, &view["outcome"], "the outcome of {id} changed");
        }
    }
}

/// A duel's outcome in the host's words.
fn result(outcome: &Value) -> &'static str {
    match list(outcome, "winners") {
        [winner] if *winner == 0 => "first",
        [_] => "second",
        _ if outcome["reason"] == "finished" => "draw",
        _ => "void",
    }
}

/// The figures that `games` earn the entrant of a `row` of the standings.
fn tally(row: &Value, games: &[&Value], is_duel: bool) -> Value {
    let (name, byes) = (&row["name"], row["byes"].as_f64().unwrap_or_default());
    let (mut played, mut wins, mut draws, mut losses, mut moves) = (0, 0, 0, 0, 0);
    for game in games {
        let Some(seat) = list(game, "seats").iter().position(|seat| seat["name"] == *name) else {
            continue;
        };
        played += 1;
        match list(&game["outcome"], "winners") {
            [winner] if *winner == seat => {
                wins += 1;
                moves += game["moves"].as_u64().expect("a count");
            }
            [_] => losses += 1,
            _ => draws += u32::from(game["outcome"]["reason"] == "finished"),
        }
    }
    if is_duel {
        let points = f64::from(wins) + f64::from(draws) / 2.0 + byes;
        json!({"name": name, "played": wins + draws + losses,
               "wins": wins, "draws": draws, "losses": losses, "points": points})
    } else {
        json!({"name": name, "played": played, "solved": wins, "moves": moves})
    }
}

/// Any legal move; in Mastermind without repeats, any code that could still be the secret.
pub fn choose(view: &Value, rng: &mut impl Rng) -> String {
    if let Some(legal) = view["legal"].as_array() {
        return legal.choose(rng).and_then(Value::as_str).expect("a move").to_owned();
    }
    let number = |object: &Value, field: &str| object[field].as_u64().expect("a number") as usize;
    let clues: Vec<(&[u8], usize, usize)> = (list(view, "histories").iter())
        .map(|clue| (text(clue, "value").as_bytes(), number(clue, "hit"), number(clue, "error")))
        .collect();
    let digits = &b"0123456789"[..number(view, "symbols")];
    let fits = |code: &Vec<u8>| {
        clues.iter().all(|&(guess, hit, error)| {
            code.iter().zip(guess).filter(|(a, b)| a == b).count() == hit
                && code.iter().filter(|digit| guess.contains(digit)).count() == hit + error
        })
    };
    let length = number(view, "length");
    let code = std::iter::repeat_with(|| digits.sample(rng, length).copied().collect()).find(fits);
    String::from_utf8(code.expect("it draws until one fits")).expect("digits are text")
}
