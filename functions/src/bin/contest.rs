//! The function behind the routes of `/api/contest/` that change a contest.

use gamemaster_api::routes;
use gamemaster_functions::{Error, app, run};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    run(routes::contest(app().await?)).await
}
