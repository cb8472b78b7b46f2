//! A stand-in for API Gateway on a bad day. Its address outlives a restart of the server behind it.

use std::sync::{Arc, Mutex};

use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use gamemaster_tests::{Client, Server};
use tokio::net::TcpListener;

struct Traffic {
    server: Client,
    requests: usize,
    moves: usize,
}

pub(crate) struct Gateway {
    pub(crate) url: String,
    traffic: Arc<Mutex<Traffic>>,
}

impl Gateway {
    pub(crate) async fn before(server: &Server) -> Self {
        let traffic = Traffic { server: Client::clone(server), requests: 0, moves: 0 };
        let traffic = Arc::new(Mutex::new(traffic));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let router = Router::new().fallback(pass_on).with_state(traffic.clone());
        tokio::spawn(axum::serve(listener, router).into_future());
        Self { url, traffic }
    }

    /// Waits until a game is under way, then kills the server and starts it again.
    pub(crate) async fn restart_in_mid_game(&self, server: &mut Server) {
        let played = async {
            while self.traffic.lock().unwrap().moves < 2 {
                tokio::time::sleep(std::time::Duration::from_millis(5)).await;
            }
        };
        tokio::time::timeout(crate::LIMIT, played).await.expect("no move came");
        let mut traffic = self.traffic.lock().unwrap();
        server.restart();
        traffic.server = Client::clone(server);
    }
}

/// Of every twenty requests, two are refused, and two are carried out but lose their reply.
async fn pass_on(
    State(traffic): State<Arc<Mutex<Traffic>>>,
    method: Method,
    uri: Uri,
    mut headers: HeaderMap,
    body: Bytes,
) -> Response {
    let (request, number) = {
        let mut traffic = traffic.lock().unwrap();
        traffic.requests += 1;
        traffic.moves += usize::from(uri.path() == "/api/move");
        (traffic.server.request(method, &uri.to_string()), traffic.requests % 20)
    };
    match number {
        1 => return refusal(StatusCode::TOO_MANY_REQUESTS),
        6 => return refusal(StatusCode::SERVICE_UNAVAILABLE),
        _ => {}
    }
    headers.remove("host");
    let forwarded = async {
        let reply = request.headers(headers).body(body).send().await?;
        reqwest::Result::Ok((reply.status(), reply.headers().clone(), reply.bytes().await?))
    };
    match (forwarded.await, number) {
        (_, 3) => refusal(StatusCode::GATEWAY_TIMEOUT),
        // Unwinding drops the connection with no reply, as a dead server does.
        (Err(_), _) | (_, 9) => std::panic::resume_unwind(Box::new(())),
        (Ok(reply), _) => reply.into_response(),
    }
}

fn refusal(status: StatusCode) -> Response {
    (status, axum::Json(serde_json::json!({ "message": status.canonical_reason() })))
        .into_response()
}
