//! The function behind `/api/image`.

use gamemaster_api::routes;
use gamemaster_functions::{Error, serve};

fn main() -> Result<(), Error> {
    serve(routes::image)
}
