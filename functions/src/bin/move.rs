//! The function behind `/api/move`.

use gamemaster_api::routes;
use gamemaster_functions::{Error, serve};

fn main() -> Result<(), Error> {
    serve(routes::r#move)
}
