//! The function behind the routes of `/api/contest/` that change a contest.

use gamemaster_api::routes;
use gamemaster_functions::{Error, serve};

fn main() -> Result<(), Error> {
    serve(routes::contest)
}
