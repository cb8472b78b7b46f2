//! The function behind `/api/admin/…` and `/api/reset`.

use gamemaster_api::routes;
use gamemaster_api::settings::AdminPassword;
use gamemaster_functions::{Error, serve};

fn main() -> Result<(), Error> {
    serve(|app| {
        let password = std::env::var("ADMIN_PASSWORD").unwrap_or_default();
        routes::admin(app.with_password(AdminPassword::new(&password)))
    })
}
