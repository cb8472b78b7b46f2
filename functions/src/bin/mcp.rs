//! The function behind `/mcp`.

use gamemaster_api::routes;
use gamemaster_functions::{Error, app, run};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    run(routes::mcp(app().await?)).await
}
