//! The function behind `/mcp`.

use gamemaster_api::routes::mcp;
use gamemaster_functions::{Error, app, run};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    run(mcp::router(app().await?)).await
}
