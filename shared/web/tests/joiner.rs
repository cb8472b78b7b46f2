//! The build's joiner of scripts: it keeps their meaning, or refuses.

#[path = "../build/join.rs"]
mod join;

use join::{Bundle, Files};

fn joined(main: &str) -> Result<String, String> {
    let library = "export const one = 1, two = 2;\n";
    let files = [("js/page/main.js", main), ("js/lib/numbers.js", library)];
    let files: Files = files.into_iter().map(|(name, text)| (name.into(), text.into())).collect();
    let mut bundle = Bundle::new(&files);
    bundle.add("js/page/main.js").map_err(|error| format!("{error:#}"))?;
    assert!(bundle.draws_on("js/page"));
    Ok(bundle.script())
}

#[test]
fn comments_go_and_strings_stay() {
    let main = "// A `note.\nimport { one as first } from \"../lib/numbers.js\";\n\
        /**\n * A `note.\n */\n  f(/** @type {X} */ (first), \"a /* b */ // c\", `  ${first}`);\n";
    let expected = "{const{one:first}=use(\"js/lib/numbers.js\");f((first),\"a /* b */ // c\",`  ${first}`);\n";
    let script = joined(main).unwrap();
    assert!(script.contains(expected), "{script}");
}

#[test]
fn what_would_be_changed_is_refused() {
    for (main, complaint) in [
        ("f(`one\n  // two\n`);", "several lines"),
        ("f(\"one\\\n  two\");", "several lines"),
        ("f(\"/** @type {X} */\");", "within a string"),
        ("import { two } from \"../lib/numbers.js\";", "no `export` of two"),
        ("import * as all from \"../lib/numbers.js\";", "cannot be joined"),
        ("await import(\"../lib/numbers.js\");", "cannot be joined"),
        ("export let count = 0;", "cannot be joined"),
        ("import { f } from \"./main.js\";", "imports itself"),
    ] {
        let error = joined(main).unwrap_err();
        assert!(error.contains(complaint) && error.contains("js/page/main.js"), "{error}");
    }
}
