//! The function behind `/api/admin/games` and `/api/reset`.

use gamemaster_api::routes::admin;
use gamemaster_api::settings::AdminPassword;
use gamemaster_functions::{Error, run, unconnected_app};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    let password = AdminPassword::new(&std::env::var("ADMIN_PASSWORD").unwrap_or_default());
    run(admin::router(unconnected_app().await?, password)).await
}
