//! The embedded app, as a handler sees it.

use std::io::read_to_string;

use flate2::read::GzDecoder;
use gamemaster_web::{asset, gzipped_asset};

const PAGES: [&str; 3] = ["/", "/play/any-id", "/replay/any-id"];

fn text(path: &str) -> &'static str {
    let file = asset(path).unwrap_or_else(|| panic!("{path} is linked but not served"));
    std::str::from_utf8(file.body).unwrap()
}

/// The static files that a page names.
fn links(page: &str) -> Vec<&'static str> {
    text(page).split('"').filter(|link| link.starts_with("/static/")).collect()
}

#[test]
fn a_page_needs_one_script_and_one_style_sheet_which_are_cached_for_good() {
    for page in PAGES {
        assert_eq!(links(page).len(), 2, "{page}");
        for link in links(page) {
            assert!(asset(link).unwrap().cache_control.contains("immutable"), "{link}");
        }
    }
    assert_eq!(links("/"), links("/play/any-id"), "a first game needs no more files");
}

#[test]
fn a_gzipped_file_holds_the_same_text() {
    for path in PAGES.into_iter().flat_map(links).chain(PAGES) {
        let unpacked = read_to_string(GzDecoder::new(gzipped_asset(path).unwrap().body));
        assert_eq!(unpacked.unwrap(), text(path), "{path}");
    }
}

#[test]
fn pages_are_revalidated_and_link_to_their_own_version() {
    for path in PAGES {
        let page = asset(path).unwrap();
        assert_eq!(page.content_type, "text/html; charset=utf-8");
        assert_eq!(page.cache_control, "no-cache");
        let prefix = format!("/static/{}/", page.etag.trim_matches('"'));
        assert!(links(path).iter().all(|link| link.starts_with(&prefix)), "{path}");
    }
}

#[test]
fn nothing_else_is_served() {
    let prefix = format!("/static/{}", asset("/").unwrap().etag.trim_matches('"'));
    assert_eq!(asset(&format!("{prefix}/icon.svg")).unwrap().content_type, "image/svg+xml");
    for name in ["", "/", "/home.html", "/js/types.d.ts", "/../build.rs"] {
        assert_eq!(asset(&format!("{prefix}{name}")), None, "{name}");
    }
    for path in ["", "/play/", "/lib", "/home", "/home.html", "/static/older/icon.svg"] {
        assert_eq!(asset(path), None, "{path}");
    }
}
