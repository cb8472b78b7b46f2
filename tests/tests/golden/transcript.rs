//! Requests and their replies as text that is the same in every run.

use std::collections::BTreeMap;

use gamemaster_tests::{Reply, Server};
use regex_lite::Regex;

/// One game's requests. In a path, `ID` stands for the latest game and `T0`, `T1`… for its tokens;
/// `CONTEST`, `CODE`, `HOST` and `E0`, `E1`… for the latest contest and its tokens.
pub(crate) struct Transcript {
    server: Server,
    names: BTreeMap<String, String>,
    json: String,
    text: String,
}

impl Transcript {
    pub(crate) fn new() -> Self {
        let server = Server::start();
        Self { server, names: BTreeMap::new(), json: String::new(), text: String::new() }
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

    fn learn_names(&mut self, line: &str, Reply { json, .. }: &Reply) {
        let is = |route| line.starts_with(route);
        let (fields, prefix) = match () {
            () if is("/api/init") || is("/api/games ") => (&[("ID", "/id")][..], "T"),
            () if is("/api/contest/next") => (&[("ID", "/view/id")][..], ""),
            () if is("/api/contest/new") => {
                (&[("CONTEST", "/id"), ("CODE", "/code"), ("HOST", "/host_token")][..], "E")
            }
            () => return,
        };
        let fields = fields.iter().filter_map(|&(name, at)| Some((name.into(), json.pointer(at)?)));
        let tokens = json["tokens"].as_array().into_iter().flatten().enumerate();
        let named = fields.chain(tokens.map(|(seat, token)| (format!("{prefix}{seat}"), token)));
        self.names.extend(named.map(|(name, value)| (name, value.as_str().unwrap().into())));
    }

    fn note(&mut self, line: &str, reply: Reply) {
        let kind = reply.header("content-type").to_owned();
        let (sheet, body) = match kind.split(';').next().unwrap() {
            "application/json" => (&mut self.json, reply.json.to_string()),
            "text/plain" => (&mut self.text, reply.text),
            _ => (&mut self.json, String::new()),
        };
        let body = steady(&body.replace(&self.server.base, "ORIGIN"));
        let body = self.names.get("CODE").map_or(body.clone(), |code| body.replace(code, "CODE"));
        sheet.push_str(&format!("> {line}\n{} {kind}\n{}\n\n", reply.status, body.trim_end()));
    }
}

/// Replaces what chance and the clock decide.
fn steady(text: &str) -> String {
    let patterns = [
        ("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", "UUID"),
        ("[0-9a-f]{32}", "TOKEN"),
        (r"\d{4}-\d\d-\d\dT[0-9:.]{12}Z", "DATE"),
        (r"\d{13}", "TIME"),
        (r#""time_left":\d+"#, r#""time_left":MILLISECONDS"#),
        (r"(\d+[dhms] )+left", "SOME TIME left"),
    ];
    patterns.iter().fold(text.to_owned(), |text, (pattern, name)| {
        Regex::new(pattern).unwrap().replace_all(&text, *name).into_owned()
    })
}
