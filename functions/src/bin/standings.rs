//! The function behind `/api/contest/standings` and `/api/contest/games`.

use gamemaster_api::routes;
use gamemaster_functions::{Error, app, run};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    run(routes::standings(app().await?)).await
}
