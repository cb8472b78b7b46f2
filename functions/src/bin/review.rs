//! The function behind `/api/review`.

use gamemaster_api::routes;
use gamemaster_functions::{Error, serve};

fn main() -> Result<(), Error> {
    serve(routes::review)
}
