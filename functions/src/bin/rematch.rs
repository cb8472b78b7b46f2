//! The function behind `/api/rematch`.

use gamemaster_api::routes::rematch;
use gamemaster_functions::{Error, app, run};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    run(rematch::router(app().await?)).await
}
