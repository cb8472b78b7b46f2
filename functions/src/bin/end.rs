//! The function behind `/api/end`.

use gamemaster_api::routes::end;
use gamemaster_functions::{Error, app, run};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    run(end::router(app().await?)).await
}
