//! A client of a running service, which tries again when the fault may pass.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use gamemaster_game::typed::{printable, quoted};
use reqwest::{RequestBuilder, StatusCode, Url, header};
use serde_json::Value;

const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// Short enough that an entrant who waits for a duel still counts as present.
const LONGEST_PAUSE: Duration = Duration::from_secs(4);

pub(crate) struct Client {
    http: reqwest::Client,
    pub(crate) base: String,
    /// How long to go on repeating a request after its first failure.
    pub(crate) patience: Duration,
}

pub(crate) struct Reply {
    pub(crate) status: StatusCode,
    pub(crate) retry_after: Option<Duration>,
    pub(crate) body: Vec<u8>,
}

impl Client {
    pub(crate) fn new(base: &Url, timeout: Duration, patience: Duration) -> Result<Self> {
        let http = reqwest::Client::builder().timeout(timeout).build()?;
        Ok(Self { http, base: base.as_str().trim_end_matches('/').to_owned(), patience })
    }

    pub(crate) async fn get(&self, path: &str, query: &[(&str, &str)]) -> Result<Reply> {
        self.insist(path, |url| self.http.get(url).query(query)).await
    }

    /// Like [`Client::get`], for a call that must go well.
    pub(crate) async fn json(&self, path: &str, query: &[(&str, &str)]) -> Result<Value> {
        self.get(path, query).await?.accepted(path)
    }

    pub(crate) async fn post(&self, path: &str, body: &Value) -> Result<Reply> {
        // MCP has its clients accept both.
        const ACCEPTED: &str = "application/json, text/event-stream";
        self.insist(path, |url| self.http.post(url).header(header::ACCEPT, ACCEPTED).json(body))
            .await
    }

    /// Repeats the request after a 429, a 5xx or no reply, so it must be safe to repeat. The status
    /// alone decides, because a gateway's own refusals have no `code`.
    async fn insist(&self, path: &str, request: impl Fn(&str) -> RequestBuilder) -> Result<Reply> {
        let url = format!("{}{path}", self.base);
        let (mut failing_since, mut pause) = (None, FIRST_PAUSE);
        loop {
            let (fault, retry_after) = match Reply::to(request(&url)).await {
                Ok(reply) if !reply.is_transient() => return Ok(reply),
                Ok(reply) => (reply.fault(path), reply.retry_after),
                Err(error) => {
                    (anyhow!("no reply from {}: {}", self.base, anyhow!(error).root_cause()), None)
                }
            };
            if failing_since.get_or_insert_with(Instant::now).elapsed() >= self.patience {
                return Err(fault);
            }
            // One slip is not worth a word, and a long outage is worth only one.
            if pause == FIRST_PAUSE * 2 {
                let _ = writeln!(io::stderr(), "Trying again: {fault}");
            }
            // Chance keeps a class of bots from all coming back at once.
            let spread = pause.min(LONGEST_PAUSE).mul_f64(rand::random_range(0.5..1.0));
            tokio::time::sleep(spread.max(retry_after.unwrap_or_default())).await;
            pause = pause.saturating_mul(2);
        }
    }
}

impl Reply {
    async fn to(request: RequestBuilder) -> reqwest::Result<Self> {
        let response = request.send().await?;
        let seconds = response.headers().get(header::RETRY_AFTER);
        let seconds = seconds.and_then(|value| value.to_str().ok()?.parse().ok());
        Ok(Self {
            status: response.status(),
            retry_after: seconds.map(|seconds| Duration::from_secs(seconds).min(LONGEST_PAUSE)),
            body: response.bytes().await?.into(),
        })
    }

    /// The body, or null if it is not JSON.
    pub(crate) fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_default()
    }

    /// The body of a reply that went well.
    pub(crate) fn accepted(&self, path: &str) -> Result<Value> {
        Some(self.json()).filter(|body| body["status"] == true).ok_or_else(|| self.fault(path))
    }

    pub(crate) fn fault(&self, path: &str) -> anyhow::Error {
        if self.status.is_success() {
            return anyhow!("{path} did not answer as gamemaster does");
        }
        let said = self.json()["error"].as_str().map(printable);
        let said = said.unwrap_or_else(|| quoted(&encoding_rs::UTF_8.decode(&self.body).0));
        anyhow!("{path} answered {}: {said}", self.status)
    }

    fn is_transient(&self) -> bool {
        self.status == StatusCode::TOO_MANY_REQUESTS || self.status.is_server_error()
    }
}

pub(crate) fn field<'a>(reply: &'a Value, name: &str) -> Result<&'a str> {
    reply[name].as_str().ok_or_else(|| anyhow!("a reply has no {name}"))
}
