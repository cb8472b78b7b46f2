//! The function behind `/api/qr`.

use gamemaster_api::routes;
use gamemaster_functions::{Error, serve_without_table};

fn main() -> Result<(), Error> {
    serve_without_table(routes::qr(()))
}
