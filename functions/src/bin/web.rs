//! The function behind the web app, and every path that no other function takes.

use gamemaster_api::routes;
use gamemaster_functions::{Error, run};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    run(routes::web()).await
}
