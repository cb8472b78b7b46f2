//! Gzips the two files of Swagger UI that `/doc` loads. The whole of it is far larger.

use std::error::Error;
use std::fs::File;
use std::io::{self, Cursor};
use std::path::PathBuf;

use flate2::Compression;
use flate2::write::GzEncoder;
use utoipa_swagger_ui_vendored::SWAGGER_UI_VENDORED;
use zip::ZipArchive;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(std::env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    let mut archive = ZipArchive::new(Cursor::new(SWAGGER_UI_VENDORED))?;
    for name in ["swagger-ui-bundle.js", "swagger-ui.css"] {
        let ending = format!("/dist/{name}");
        let path = archive.file_names().find(|path| path.ends_with(&ending));
        let path = path.ok_or_else(|| format!("Swagger UI has no {name}"))?.to_owned();
        let file = File::create(out.join(format!("{name}.gz")))?;
        let mut gzip = GzEncoder::new(file, Compression::best());
        io::copy(&mut archive.by_name(&path)?, &mut gzip)?;
        gzip.finish()?;
    }
    Ok(())
}
