//! The function behind `/api/ping`.

use gamemaster_api::routes;
use gamemaster_functions::{Error, run};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    run(routes::ping(())).await
}
