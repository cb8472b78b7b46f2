//! The function behind `/api/rules` and `/api/read`.

use gamemaster_api::routes;
use gamemaster_functions::{Error, serve_without_table};

fn main() -> Result<(), Error> {
    serve_without_table(routes::rules(()))
}
