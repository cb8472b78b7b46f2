//! What every function's `main` shares: its settings, and the loop that serves a router on Lambda.

mod event;

use std::fmt::Display;
use std::time::Duration;

use axum::Router;
use gamemaster_api::settings::{self, DEFAULT_MAX_MOVES, DEFAULT_TTL};
use gamemaster_api::{App, RequestId};
use gamemaster_store::Store;
use lambda_http::tower::ServiceBuilder;
use lambda_http::{Adapter, Request, RequestExt};
use tokio::runtime::{Builder, Runtime};

pub use lambda_runtime::Error;

/// A table that is slower than this is not waited for: the first request then connects by itself.
const WARMING_TIME: Duration = Duration::from_millis(500);

/// Answers API Gateway's events with `routes` until Lambda ends the process.
pub fn serve(routes: fn(App) -> Router) -> Result<(), Error> {
    runtime()?.block_on(async { run(routes(app().await?)).await })
}

/// The same for a function that needs no table, and so links none of the AWS SDK.
pub fn serve_without_table(router: Router) -> Result<(), Error> {
    runtime()?.block_on(run(router))
}

/// A function has one request at a time, so one thread will do.
fn runtime() -> std::io::Result<Runtime> {
    Builder::new_current_thread().enable_all().build()
}

/// The store and the limits, from the environment. Built once, and kept while the function is warm.
///
/// It connects to the table at once, by asking for a game that cannot exist. Lambda runs start-up
/// code on more of a core than a small function's requests, and a TLS handshake is dear.
async fn app() -> Result<App, Error> {
    let table = std::env::var("GAMES_TABLE").map_err(|_| "GAMES_TABLE should name the table")?;
    let ttl = setting("GAME_TTL", DEFAULT_TTL, settings::parse_ttl)?;
    let max_moves = setting("MAX_MOVES", DEFAULT_MAX_MOVES, settings::parse_max_moves)?;
    // A request that waits holds a function, so none does unless the host allows it.
    let max_wait = setting("MAX_WAIT", "0", settings::parse_max_wait)?;
    let gives_hints = setting("HINTS", "true", str::parse)?;
    let store = Store::new((&aws_config::load_from_env().await).into(), &table, ttl);
    let _ = tokio::time::timeout(WARMING_TIME, store.load(Default::default())).await;
    Ok(App::new(store, max_moves).with_max_wait(max_wait).with_hints(gives_hints))
}

async fn run(router: Router) -> Result<(), Error> {
    gamemaster_api::log_to(std::io::stdout);
    let router = gamemaster_api::finish(router, &setting("CORS", "*", str::parse)?);
    let http = ServiceBuilder::new().map_request(add_request_id).service(router);
    // This is `lambda_http::run`, with one step in front.
    let events = ServiceBuilder::new().map_request(event::mend).service(Adapter::from(http));
    lambda_runtime::run(events).await
}

fn add_request_id(mut request: Request) -> Request {
    if let Some(context) = request.lambda_context_ref() {
        let id = RequestId(context.request_id.clone());
        request.extensions_mut().insert(id);
    }
    request
}

fn setting<T, E: Display>(
    name: &str,
    default: &str,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<T, Error> {
    let value = std::env::var(name).ok().filter(|value| !value.trim().is_empty());
    parse(value.as_deref().unwrap_or(default)).map_err(|why| format!("{name}: {why}").into())
}
