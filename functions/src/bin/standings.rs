//! The function behind `/api/contest/standings` and `/api/contest/games`.

use gamemaster_api::routes;
use gamemaster_functions::{Error, serve};

fn main() -> Result<(), Error> {
    serve(routes::standings)
}
