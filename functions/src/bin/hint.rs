//! The function behind `/api/hint`.

use gamemaster_api::routes;
use gamemaster_functions::{Error, serve};

fn main() -> Result<(), Error> {
    serve(routes::hint)
}
