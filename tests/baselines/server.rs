//! The benchmark's yardstick for `gamemaster serve`: axum and the same store calls, through the
//! same in-process connection to a data file, which is its one argument.

mod calls;
#[path = "../../cli/src/embedded/mod.rs"]
#[expect(dead_code, reason = "the baseline neither sweeps nor stops")]
mod embedded;

use aws_sdk_dynamodb::Client;
use axum::Router;
use axum::extract::State;
use axum::http::Uri;
use axum::routing::get;
use axum::serve::ListenerExt;
use embedded::{DEFAULT_TABLE, Embedded};
use tokio::net::TcpListener;

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let path = std::env::args_os().nth(1).expect("a data file is named");
    let embedded = Embedded::open(Some(path.into()), DEFAULT_TABLE)?;
    let client = Client::from_conf(embedded.config().build());
    let router = Router::new().route("/api/status", get(status)).route("/api/guess", get(guess));

    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("http://{}", listener.local_addr()?);
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    Ok(axum::serve(listener, router.with_state(client).into_make_service()).await?)
}

async fn status(State(client): State<Client>, uri: Uri) -> String {
    calls::read(&client, uri.query().unwrap_or_default()).await.expect("the read succeeds").0
}

async fn guess(State(client): State<Client>, uri: Uri) -> &'static str {
    calls::append(&client, uri.query().unwrap_or_default()).await.expect("the write succeeds");
    r#"{"status":true}"#
}
