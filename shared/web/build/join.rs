//! Joins JavaScript modules into one script.
//!
//! The bundlers written in Rust take minutes to compile. This one is short because it reads only
//! what the app writes, as Biome lays it out: named imports, imports of JSON, exported
//! declarations, and strings that end on the line where they begin. All else stops the build.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use regex_lite::{Captures, Regex};

/// Each file's text, by its path.
pub(crate) type Files = BTreeMap<String, String>;

/// Runs each module once, when it is first imported, as a browser would.
const LOADER: &str = "const loaded = {};
const use = (name) => (loaded[name] ??= modules[name]());
use(`js/${document.body.dataset.page}/main.js`);
";

/// Some modules and all that they import.
pub(crate) struct Bundle<'a> {
    files: &'a Files,
    modules: BTreeMap<String, Module>,
    /// The modules whose imports are being followed.
    importers: Vec<String>,
}

struct Module {
    /// The body of a function that returns its exports.
    body: String,
    exports: Vec<String>,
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
            let module = self.convert(name, source).context(format!("in {name}"))?;
            self.importers.pop();
            self.modules.insert(name.to_owned(), module);
        }
        Ok(())
    }

    /// Whether any of the modules lies in `folder`.
    pub(crate) fn draws_on(&self, folder: &str) -> bool {
        self.modules.keys().any(|name| folder_of(name) == folder)
    }

    pub(crate) fn script(&self) -> String {
        let entry = |(name, module): (_, &Module)| format!("{name:?}() {{\n{}\n}},\n", module.body);
        let modules: String = self.modules.iter().map(entry).collect();
        let modules = tighten(&modules);
        format!("const modules = {{\n{modules}}};\n{LOADER}")
    }

    fn convert(&mut self, name: &str, source: &str) -> Result<Module> {
        let source = compact(source)?;
        if name.ends_with(".json") {
            return Ok(Module { body: format!("return {source};"), exports: Vec::new() });
        }
        let (mut imports, mut exports) = (Vec::new(), Vec::new());
        let import = pattern(r#"(?m)^import (\{[^}]*\}|\w+) from "(\.[^"]+)"[^;]*;"#);
        let body = import.replace_all(&source, |found: &Captures| {
            let module = resolve(name, &found[2]);
            let line = format!("const {} = use({module:?});", found[1].replace(" as ", ": "));
            imports.push((module, found[1].to_owned()));
            line
        });
        let export = pattern(r"(?m)^export ((?:const|class|function|async function) (\w+))");
        let body = export.replace_all(&body, |found: &Captures| {
            exports.push(found[2].to_owned());
            found[1].to_owned()
        });
        let unread = pattern(r"^(import|export) |\bimport[.(]");
        if let Some(line) = body.lines().find(|line| unread.is_match(line)) {
            bail!("this line cannot be joined: {line}");
        }
        let imported_name = pattern(r"(\w+)(?: as \w+)?");
        for (module, names) in imports {
            self.add(&module)?;
            for found in imported_name.captures_iter(&names).filter(|_| module.ends_with(".js")) {
                let is_exported = self.modules[&module].exports.iter().any(|it| *it == found[1]);
                ensure!(is_exported, "no `export` of {} was found in {module}", &found[1]);
            }
        }
        Ok(Module { body: format!("{body}\nreturn {{ {} }};", exports.join(", ")), exports })
    }
}

/// A script or a style sheet without its indentation, type annotations and lines of comment.
/// It refuses a text in which any of those might lie within a string.
pub(crate) fn compact(source: &str) -> Result<String> {
    let is_open = |code: &str, quote: char| code.matches(quote).count() % 2 == 1;
    let source = pattern(r"(?m)^\s*(//.*|/\*(?s:.*?)\*/)").replace_all(source, "");
    let annotation = pattern(r"/\*\* @.*?\*/ ?");
    let mut lines = Vec::new();
    for line in source.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let runs_on = is_open(line, '`') || line.ends_with('\\');
        ensure!(!runs_on, "a string of several lines cannot be joined: {line}");
        for before in annotation.find_iter(line).map(|found| &line[..found.start()]) {
            let is_quoted = is_open(before, '"') || before.contains(['`', '\'', '\\']);
            ensure!(!is_quoted, "this comment may lie within a string: {line}");
        }
        lines.push(annotation.replace_all(line, ""));
    }
    Ok(lines.join("\n"))
}

/// Compact code without the space around its punctuation. It leaves a plain string alone, and the
/// rest of a line from whatever may begin another kind, a comment or a regular expression.
fn tighten(code: &str) -> String {
    let parts = pattern(r#"("[^"\\\n]*"|["'`/].*\n?)|[ \n]*([=,:;{}()\[\]?|&<>])[ \n]*"#);
    parts.replace_all(code, "$1$2").into_owned()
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
