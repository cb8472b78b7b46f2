//! The function behind `/api/contest/standings` and `/api/contest/games`.

use gamemaster_api::routes;
use gamemaster_functions::{Error, app_after, run};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    let app = app_after(async |store| store.load_contest_and_sheets(Default::default()).await);
    run(routes::standings(app.await?)).await
}
