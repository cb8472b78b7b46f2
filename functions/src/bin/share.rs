//! The function behind `/api/share` and `/api/export`.

use gamemaster_api::routes;
use gamemaster_functions::{Error, serve};

fn main() -> Result<(), Error> {
    serve(routes::share)
}
