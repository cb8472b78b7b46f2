//! The function behind `/api/contest/standings` and `/api/contest/games`.

use gamemaster_api::routes::standings;
use gamemaster_functions::{Error, run, unconnected_app};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    run(standings::router(unconnected_app().await?)).await
}
