//! Requests and their replies as text that is the same in every run.

use gamemaster_tests::{Reply, Server};
use regex_lite::Regex;
use serde_json::Value;

/// Fields that came after the first release, each under a field that marks the object it joined.
const ADDED: &[(&str, &[&str])] = &[
    ("best", &["loss", "expected"]),
    ("code", &["kind", "values"]),
    ("measure", &["worst"]),
    ("player", &["deadline", "timed_out"]),
    ("to_move", &["options", "transcript", "now", "hints", "seeded", "host_token"]),
];
const ADDED_TO_ROUTE: &[(&str, &[&str])] =
    &[("/api/hint", &["remaining", "score"]), ("/api/ping", &["origin"])];

/// One game's requests. In a path, `ID` stands for the latest game and `T0`, `T1`… for its tokens.
pub(crate) struct Transcript {
    server: Server,
    names: Vec<(String, String)>,
    json: String,
    text: String,
}

impl Transcript {
    pub(crate) fn new() -> Self {
        let server = Server::start();
        Self { server, names: Vec::new(), json: String::new(), text: String::new() }
    }

    /// Sends each line of `script`: a path, or a path and the body to POST to it.
    pub(crate) async fn run(&mut self, script: &str) {
        for line in script.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let filled =
                self.names.iter().fold(line.to_owned(), |line, (name, is)| line.replace(name, is));
            let reply = match filled.split_once(' ') {
                Some((path, body)) => self.server.post(path, body.to_owned()).await,
                None => self.server.get(&filled).await,
            };
            self.learn_names(line, &reply);
            self.note(line, reply);
        }
    }

    /// Compares the replies in JSON, and apart from them those in text, with their snapshots.
    pub(crate) fn check(self, name: &str) {
        insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(format!("{name}-json"), self.json);
            insta::assert_snapshot!(format!("{name}-text"), self.text);
        });
    }

    fn learn_names(&mut self, line: &str, reply: &Reply) {
        let starts_a_game = line.starts_with("/api/init") || line.starts_with("/api/games ");
        if let Some(id) = reply.json["id"].as_str().filter(|_| starts_a_game) {
            let tokens = reply.json["tokens"].as_array().into_iter().flatten().enumerate();
            let tokens = tokens.map(|(seat, t)| (format!("T{seat}"), t.as_str().unwrap().into()));
            self.names = tokens.chain([("ID".into(), id.into())]).collect();
        }
    }

    fn note(&mut self, line: &str, mut reply: Reply) {
        let kind = reply.header("content-type").to_owned();
        for (_, fields) in ADDED_TO_ROUTE.iter().filter(|(route, _)| line.starts_with(route)) {
            remove(&mut reply.json, fields);
        }
        remove_added(&mut reply.json);
        let (sheet, body) = match kind.split(';').next().unwrap() {
            "application/json" => (&mut self.json, reply.json.to_string()),
            "text/plain" => (&mut self.text, reply.text),
            _ => (&mut self.json, String::new()),
        };
        let body = steady(&body.replace(&self.server.base, "ORIGIN"));
        sheet.push_str(&format!("> {line}\n{} {kind}\n{}\n\n", reply.status, body.trim_end()));
    }
}

fn remove_added(value: &mut Value) {
    for (marker, fields) in ADDED {
        if value.get(marker).is_some() {
            remove(value, fields);
        }
    }
    match value {
        Value::Object(object) => object.values_mut().for_each(remove_added),
        Value::Array(list) => list.iter_mut().for_each(remove_added),
        _ => {}
    }
}

fn remove(value: &mut Value, fields: &[&str]) {
    if let Value::Object(object) = value {
        object.retain(|field, _| !fields.contains(&field.as_str()));
    }
}

/// Replaces what chance and the clock decide.
fn steady(text: &str) -> String {
    let patterns = [
        ("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", "UUID"),
        ("[0-9a-f]{32}", "TOKEN"),
        (r"\d{4}-\d\d-\d\dT[0-9:.]{12}Z", "DATE"),
        (r"\d{13}", "TIME"),
    ];
    patterns.iter().fold(text.to_owned(), |text, (pattern, name)| {
        Regex::new(pattern).unwrap().replace_all(&text, *name).into_owned()
    })
}
