//! The function behind `/api/rules` and `/api/read`.

use gamemaster_api::routes;
use gamemaster_functions::{Error, run};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    run(routes::rules(())).await
}
