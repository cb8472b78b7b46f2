//! The function behind the web app, and every path that no other function takes.

use gamemaster_api::routes;
use gamemaster_functions::{Error, serve_without_table};

fn main() -> Result<(), Error> {
    serve_without_table(routes::web())
}
