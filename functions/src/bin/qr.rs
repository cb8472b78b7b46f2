//! The function behind `/api/qr`.

use gamemaster_api::routes::qr;
use gamemaster_functions::{Error, run};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    run(qr::router()).await
}
