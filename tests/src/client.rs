//! HTTP calls, with replies that are easy to assert on.

use std::time::Duration;

use reqwest::header::HeaderMap;
use reqwest::redirect::Policy;
use reqwest::{Method, RequestBuilder};
use serde_json::Value;

/// A client for one base URL. It follows no redirects.
#[derive(Clone)]
pub struct Client {
    /// The scheme, host and port.
    pub base: String,
    http: reqwest::Client,
}

/// A whole reply.
#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    /// The body parsed, or null if it is not JSON.
    pub json: Value,
}

/// A game between people. Each field is what follows `id=` for one of its viewers.
pub struct Seated {
    /// A watcher.
    pub id: String,
    /// Each seat, with its token.
    pub seats: Vec<String>,
    /// A race's host, with its token.
    pub host: String,
}

impl Client {
    pub fn new(base: &str) -> Self {
        let builder = reqwest::Client::builder().no_proxy().redirect(Policy::none());
        // All of this is plain HTTP, and loading the system's certificates is slow.
        let http = builder.tls_certs_only([]).timeout(Duration::from_secs(60)).build();
        Self { base: base.to_owned(), http: http.expect("the client builds") }
    }

    /// A request to add headers or a body to, for [`Client::send`].
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, format!("{}{path}", self.base))
    }

    /// Sends a request to a server that may be gone.
    pub async fn try_send(request: RequestBuilder) -> reqwest::Result<Reply> {
        let response = request.send().await?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = response.text().await?;
        Ok(Reply { status, headers, json: serde_json::from_str(&text).unwrap_or_default(), text })
    }

    pub async fn send(request: RequestBuilder) -> Reply {
        Self::try_send(request).await.expect("the server replies")
    }

    pub async fn get(&self, path: &str) -> Reply {
        Self::send(self.request(Method::GET, path)).await
    }

    /// A POST with no content type.
    pub async fn post(&self, path: &str, body: impl Into<reqwest::Body>) -> Reply {
        Self::send(self.request(Method::POST, path).body(body)).await
    }

    /// A GET that must succeed.
    pub async fn ok(&self, path: &str) -> Value {
        self.get(path).await.ok()
    }

    pub async fn init(&self, query: &str) -> String {
        self.init_seats(query).await.0
    }

    pub async fn init_seated(&self, query: &str) -> Seated {
        let reply = self.ok(&format!("/api/init?{query}")).await;
        let id = reply["id"].as_str().expect("a game has an id").to_owned();
        let holder = |token: &Value| format!("{id}&token={}", token.as_str().unwrap_or_default());
        let seats = reply["tokens"].as_array().expect("there are tokens").iter().map(holder);
        Seated { seats: seats.collect(), host: holder(&reply["host_token"]), id }
    }

    pub async fn init_seats(&self, query: &str) -> (String, Vec<String>) {
        let reply = self.ok(&format!("/api/init?{query}")).await;
        let tokens = serde_json::from_value(reply["tokens"].clone()).unwrap_or_default();
        (reply["id"].as_str().expect("a game has an id").to_owned(), tokens)
    }
}

impl Reply {
    /// The JSON of a reply that must be a success.
    #[track_caller]
    pub fn ok(self) -> Value {
        assert!(
            self.status == 200 && self.json["status"] == true,
            "{}: {}",
            self.status,
            self.text
        );
        self.json
    }

    /// The sentence of a reply that must be this refusal.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> String {
        assert_eq!(
            (self.status, self.json["code"].as_str()),
            (status, Some(code)),
            "{}",
            self.text
        );
        assert_eq!(self.json["status"], false);
        self.json["error"].as_str().expect("a refusal has a sentence").to_owned()
    }

    /// A header's value, or an empty string.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
    }
}

/// A view without `now`, so that two of the same game compare equal.
#[track_caller]
pub fn timeless(mut view: Value) -> Value {
    view.as_object_mut().and_then(|view| view.shift_remove("now")).expect("a view has `now`");
    view
}
