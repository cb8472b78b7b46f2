//! The function behind `/api/admin/…` and `/api/reset`.

use gamemaster_api::routes;
use gamemaster_api::settings::AdminPassword;
use gamemaster_functions::{Error, app, run};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    let password = AdminPassword::new(&std::env::var("ADMIN_PASSWORD").unwrap_or_default());
    run(routes::admin(app().await?.with_password(password))).await
}
