//! Joins JavaScript modules into one script.
//!
//! The bundlers written in Rust take minutes to compile. This one is short because it reads only
//! what the app writes, as Biome lays it out: named imports, imports of JSON, and exported
//! declarations. Any other import or export stops the build.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use regex_lite::{Captures, Regex};

use crate::app::Files;

/// Runs each module once, when it is first imported, as a browser would.
const LOADER: &str = "const loaded = {};
const use = (name) => (loaded[name] ??= modules[name]());
use(`js/${document.body.dataset.page}/main.js`);
";

/// Some modules and all that they import.
pub(crate) struct Bundle<'a> {
    files: &'a Files,
    /// Each module as the body of a function that returns its exports.
    modules: BTreeMap<String, String>,
    /// The modules whose imports are being followed.
    importers: Vec<String>,
}

impl<'a> Bundle<'a> {
    pub(crate) fn new(files: &'a Files) -> Self {
        Self { files, modules: BTreeMap::new(), importers: Vec::new() }
    }

    pub(crate) fn add(&mut self, name: &str) -> Result<()> {
        ensure!(!self.importers.iter().any(|other| other == name), "{name} imports itself");
        if !self.modules.contains_key(name) {
            let source = self.files.get(name).with_context(|| format!("{name} is missing"))?;
            self.importers.push(name.to_owned());
            let body = self.convert(name, &compact(source)).context(format!("in {name}"))?;
            self.importers.pop();
            self.modules.insert(name.to_owned(), body);
        }
        Ok(())
    }

    /// Whether any of the modules lies in `folder`.
    pub(crate) fn draws_on(&self, folder: &str) -> bool {
        self.modules.keys().any(|name| folder_of(name) == folder)
    }

    pub(crate) fn script(&self) -> String {
        let entry = |(name, body)| format!("{name:?}() {{\n{body}\n}},\n");
        let modules: String = self.modules.iter().map(entry).collect();
        format!("const modules = {{\n{modules}}};\n{LOADER}")
    }

    fn convert(&mut self, name: &str, source: &str) -> Result<String> {
        if name.ends_with(".json") {
            return Ok(format!("return {source};"));
        }
        let (mut imported, mut exported) = (Vec::new(), Vec::new());
        let import = pattern(r#"(?m)^import (\{[^}]*\}|\w+) from "(\.[^"]+)"[^;]*;"#);
        let body = import.replace_all(source, |found: &Captures| {
            let module = resolve(name, &found[2]);
            let line = format!("const {} = use({module:?});", found[1].replace(" as ", ": "));
            imported.push(module);
            line
        });
        let export = pattern(r"(?m)^export ((?:const|class|function|async function) (\w+))");
        let body = export.replace_all(&body, |found: &Captures| {
            exported.push(found[2].to_owned());
            found[1].to_owned()
        });
        let unread = pattern(r"^(import|export) |\bimport[.(]");
        if let Some(line) = body.lines().find(|line| unread.is_match(line)) {
            bail!("this line cannot be joined: {line}");
        }
        imported.iter().try_for_each(|module| self.add(module))?;
        Ok(format!("{body}\nreturn {{ {} }};", exported.join(", ")))
    }
}

/// A script or a style sheet without its indentation, type annotations and lines of comment.
/// It would unindent a template string of several lines too, so the app writes none.
pub(crate) fn compact(source: &str) -> String {
    let source = pattern(r"(?s)/\*\*?\s.*?\*/ ?").replace_all(source, "");
    let lines = source.lines().map(str::trim);
    lines.filter(|line| !line.is_empty() && !line.starts_with("//")).collect::<Vec<_>>().join("\n")
}

pub(crate) fn folder_of(name: &str) -> &str {
    name.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// The file that `importer` means by a relative `link`.
fn resolve(importer: &str, link: &str) -> String {
    let mut parts: Vec<&str> = folder_of(importer).split('/').collect();
    for part in link.split('/') {
        match part {
            "." => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}
