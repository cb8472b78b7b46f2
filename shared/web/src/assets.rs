//! The files of `app/`, by the path that a browser asks for.

/// The policy for every page: nothing from or to another origin, and nothing inline but the
/// script that reloads a page whose files were turned away.
pub const CONTENT_SECURITY_POLICY: &str = concat!(
    "default-src 'none'; script-src 'self' 'sha256-",
    env!("RETRY_SHA256"),
    "'; style-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; ",
    "form-action 'self'; frame-ancestors 'none'",
);

/// Where styles, scripts and icons are served. It holds a hash of all the app's files.
pub(crate) const STATIC_PREFIX: &str = concat!("/static/", env!("APP_VERSION"));

const ETAG: &str = concat!('"', env!("APP_VERSION"), '"');
/// A page is checked on each visit, since it names the prefix of everything else.
const REVALIDATE: &str = "no-cache";
const FOREVER: &str = "public, max-age=31536000, immutable";

/// Each page and static file, from `build/app.rs`.
static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

struct File {
    name: &'static str,
    text: &'static str,
    gzip: &'static [u8],
}

/// A file and the headers to send it with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Asset {
    /// The value of `Content-Type`.
    pub content_type: &'static str,
    /// The value of `Cache-Control`.
    pub cache_control: &'static str,
    /// The value of `ETag`, with its quotes.
    pub etag: &'static str,
    /// The file.
    pub body: &'static [u8],
}

/// The page or static file at `path`, which has no query and no trailing slash.
pub fn asset(path: &str) -> Option<Asset> {
    find(path, |file| file.text.as_bytes())
}

/// The same as [`asset`], to be sent with `Content-Encoding: gzip`.
pub fn gzipped_asset(path: &str) -> Option<Asset> {
    find(path, |file| file.gzip)
}

fn find(path: &str, body: fn(&File) -> &'static [u8]) -> Option<Asset> {
    let (name, cache_control) = match path.strip_prefix(STATIC_PREFIX) {
        Some(name) if !name.ends_with(".html") => (name.strip_prefix('/')?.to_owned(), FOREVER),
        _ => (unversioned(path)?, REVALIDATE),
    };
    let file = FILES.iter().find(|file| file.name == name)?;
    let content_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    Some(Asset { content_type, cache_control, etag: ETAG, body: body(file) })
}

/// The file behind an address that stays the same from release to release. A page answers at its
/// folder's name, and at any address beneath that.
fn unversioned(path: &str) -> Option<String> {
    match path.split('/').collect::<Vec<_>>()[..] {
        ["", ""] => Some("home.html".into()),
        // Browsers ask for this by themselves when they show a JSON reply.
        ["", "favicon.ico"] => Some("icon.svg".into()),
        ["", "home", ..] | [.., ""] => None,
        ["", page, ..] => Some(format!("{page}.html")),
        _ => None,
    }
}
