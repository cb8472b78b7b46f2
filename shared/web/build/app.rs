//! Embeds `app/` in the crate, joined and compressed, under a URL prefix that changes whenever any
//! of its files does.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write as _;
use std::path::Path;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

use crate::join::{Bundle, Files, compact, folder_of};

/// Stands for the prefix in the app's links.
const PLACEHOLDER: &str = "/static/VERSION";

/// These pages share one script and one style sheet, so that the way to a first move is short.
const FIRST_VISIT: [&str; 2] = ["home", "play"];

/// Styles that others build on, in order.
const FOUNDATIONS: [&str; 2] = ["js/lib", "js/games"];

pub(crate) fn embed(out_dir: &Path) -> Result<()> {
    let mut sources = Files::new();
    collect(Path::new("app"), "", &mut sources)?;
    let retry = compact(&sources["js/retry.js"])?;
    let files = served(&sources, &retry)?;

    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let version = format!("{:016x}", hasher.finish());

    let mut table = String::from("&[\n");
    for (index, (name, text)) in files.iter().enumerate() {
        let text = text.replace(PLACEHOLDER, &format!("/static/{version}"));
        let path = out_dir.join(format!("{index}.gz"));
        let mut gzip = GzEncoder::new(fs::File::create(&path)?, Compression::best());
        gzip.write_all(text.as_bytes())?;
        gzip.finish()?;
        writeln!(
            table,
            "File {{ name: {name:?}, text: {text:?}, gzip: include_bytes!({path:?}) }},"
        )?;
    }
    table.push(']');

    fs::write(out_dir.join("files.rs"), table)?;
    println!("cargo::rustc-env=APP_VERSION={version}");
    println!("cargo::rustc-env=RETRY_SHA256={}", BASE64_STANDARD.encode(Sha256::digest(retry)));
    println!("cargo::rerun-if-changed=app");
    Ok(())
}

/// What browsers get. A page is any folder under `js/` with a `main.js`.
fn served(sources: &Files, retry: &str) -> Result<Files> {
    let icon =
        format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(&sources["icon.svg"]));
    let with_icon = |text: &str| text.replace(&format!("{PLACEHOLDER}/icon.svg"), &icon);
    let shell = with_icon(&sources["page.html"]).replace("/* retry.js */", retry);

    let mut files = Files::new();
    let mut bundles = BTreeMap::new();
    for name in sources.keys() {
        let page = name.strip_prefix("js/").and_then(|name| name.strip_suffix("/main.js"));
        let Some(page) = page else { continue };
        let bundle = if FIRST_VISIT.contains(&page) { "app" } else { page };
        bundles.entry(bundle).or_insert_with(|| Bundle::new(sources)).add(name)?;
        files.insert(format!("{page}.html"), shell.replace("BUNDLE", bundle).replace("PAGE", page));
    }
    for (name, bundle) in bundles {
        files.insert(format!("{name}.js"), bundle.script());
        files.insert(format!("{name}.css"), with_icon(&styles(sources, &bundle)?));
    }
    let share = ["js/lib/base.css", "js/lib/forced.css", "share.css"];
    files.insert(
        "share.css".into(),
        with_icon(&compact(&share.map(|name| &*sources[name]).concat())?),
    );
    // The app fetches these by their own names.
    let is_fetched = |name: &String| name == "icon.svg" || name.starts_with("js/words/refusals.");
    files.extend(sources.clone().into_iter().filter(|(name, _)| is_fetched(name)));
    Ok(files)
}

/// The style sheets of every folder that a bundle takes a module from.
fn styles(sources: &Files, bundle: &Bundle) -> Result<String> {
    let is_wanted = |name: &&String| name.ends_with(".css") && bundle.draws_on(folder_of(name));
    let mut names: Vec<&String> = sources.keys().filter(is_wanted).collect();
    names.sort_by_key(|name| FOUNDATIONS.map(|folder| folder != folder_of(name)));
    compact(&names.iter().map(|name| &*sources[*name]).collect::<String>())
}

/// Adds every source file under `folder`, and no editor's leftovers.
fn collect(folder: &Path, parent: &str, files: &mut Files) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{parent}{}", path.file_name().unwrap_or_default().display());
        if path.is_dir() {
            collect(&path, &format!("{name}/"), files)?;
        } else if [".css", ".html", ".js", ".json", ".svg"].iter().any(|end| name.ends_with(end)) {
            files.insert(name, fs::read_to_string(&path)?);
        }
    }
    Ok(())
}
