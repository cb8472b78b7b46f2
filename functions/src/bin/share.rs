//! The function behind `/api/share` and `/api/export`.

use gamemaster_api::routes;
use gamemaster_functions::{Error, app, run};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    run(routes::share(app().await?)).await
}
