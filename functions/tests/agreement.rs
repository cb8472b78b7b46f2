//! The template, the watch router, the binaries and the spec each list the routes. cfn-lint misses
//! a misspelt method or binary, so these tests hold the four against each other.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use gamemaster_api::settings::{self, DEFAULT_MAX_MOVES, DEFAULT_TTL};
use gamemaster_tests::built_command;
use gamemaster_tests::template::{functions, template};

const PACKAGE: &str = env!("CARGO_MANIFEST_DIR");

/// The binary for each path that the template names.
fn template_paths() -> BTreeMap<String, String> {
    let mut paths = BTreeMap::new();
    for function in functions() {
        for route in function.routes.iter().filter(|route| *route != "$default") {
            let path = route.strip_prefix("ANY ").unwrap_or_else(|| panic!("{route} is not ANY"));
            assert_eq!(paths.insert(path.to_owned(), function.binary.clone()), None, "{path}");
        }
    }
    paths
}

#[test]
fn each_binary_is_one_function() {
    let files = std::fs::read_dir(Path::new(PACKAGE).join("src/bin")).unwrap();
    let mut binaries: Vec<_> =
        files.map(|file| file.unwrap().path().file_stem().unwrap().display().to_string()).collect();
    let mut declared: Vec<_> = functions().into_iter().map(|function| function.binary).collect();
    binaries.sort();
    declared.sort();
    assert_eq!(declared, binaries);

    let template = template();
    let code = Path::new(PACKAGE)
        .join("..")
        .join(template["Globals"]["Function"]["CodeUri"].as_str().unwrap());
    assert_eq!(code.canonicalize().unwrap(), Path::new(PACKAGE).canonicalize().unwrap());
}

#[test]
fn the_watch_router_matches_the_template() {
    let manifest: toml::Table = include_str!("../../Cargo.toml").parse().unwrap();
    let router = manifest["workspace"]["metadata"]["lambda"]["watch"]["router"].clone();
    let fallback = functions().into_iter().find(|f| f.routes.contains("$default")).unwrap().binary;
    let mut expected = template_paths();
    expected.extend(["/", "/{*rest}"].map(|path| (path.to_owned(), fallback.clone())));
    assert_eq!(router.try_into::<BTreeMap<String, String>>().unwrap(), expected);
}

#[test]
fn the_spec_has_the_paths_of_the_template() {
    let spec: serde_json::Value = serde_json::from_str(&gamemaster_api::openapi_json()).unwrap();
    let documented: BTreeSet<_> = spec["paths"].as_object().unwrap().keys().cloned().collect();
    assert_eq!(documented, template_paths().into_keys().collect());
}

#[test]
fn throttles_name_real_routes_and_limit_starting_apart() {
    let template = template();
    let throttles = &template["Resources"]["Api"]["Properties"]["RouteSettings"];
    let routes: BTreeSet<_> =
        functions().into_iter().flat_map(|function| function.routes).collect();
    for route in throttles.as_mapping().unwrap().keys() {
        assert!(routes.contains(route.as_str().unwrap()), "{route:?}");
    }
    for route in functions().into_iter().find(|function| function.binary == "init").unwrap().routes
    {
        assert_eq!(throttles[&route]["ThrottlingRateLimit"].as_str(), Some("StartRate"));
    }
}

#[test]
fn the_template_has_the_defaults_of_the_local_server() {
    let parameters = &template()["Parameters"];
    assert_eq!(parameters["GameTtl"]["Default"], DEFAULT_TTL);
    assert_eq!(
        parameters["MaxMoves"]["Default"],
        settings::parse_max_moves(DEFAULT_MAX_MOVES).unwrap()
    );
    let longest = parameters["MaxWait"]["MaxValue"].as_u64().unwrap();
    assert!(settings::parse_max_wait(&longest.to_string()).is_ok());
    assert!(settings::parse_max_wait(&(longest + 1).to_string()).is_err());
    let highest = parameters["MaxMoves"]["MaxValue"].as_u64().unwrap();
    assert!(settings::parse_max_moves(&highest.to_string()).is_ok());
    assert!(settings::parse_max_moves(&(highest + 1).to_string()).is_err());
}

#[test]
fn a_function_names_the_setting_that_it_cannot_use() {
    let complaint = |variables: &[(&str, &str)]| {
        let output = built_command("guess").envs(variables.iter().copied()).output().unwrap();
        assert!(!output.status.success());
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(complaint(&[]).contains("GAMES_TABLE"));
    assert!(
        complaint(&[("GAMES_TABLE", "games"), ("GAME_TTL", "30")]).contains("GAME_TTL: it should")
    );
}

#[test]
fn sam_needs_no_answers_and_builds_for_the_architecture_that_it_deploys() {
    let config: toml::Table = include_str!("../../samconfig.toml").parse().unwrap();
    let (global, deploy) = (&config["default"]["global"], &config["default"]["deploy"]);
    assert!(global["parameters"]["stack_name"].is_str());
    assert_eq!(deploy["parameters"]["resolve_s3"].as_bool(), Some(true));
    assert_eq!(deploy["parameters"]["capabilities"].as_str(), Some("CAPABILITY_IAM"));
    for (name, parameter) in template()["Parameters"].as_mapping().unwrap() {
        assert!(!parameter["Default"].is_null(), "{name:?} would be asked for");
    }

    // One command's own overrides would replace those that both share.
    assert!(global["parameters"]["parameter_overrides"].to_string().contains("Architecture="));
    assert!(deploy["parameters"].get("parameter_overrides").is_none());
    let manifest: toml::Table = include_str!("../../Cargo.toml").parse().unwrap();
    let build = &manifest["workspace"]["metadata"]["lambda"]["build"];
    assert_eq!(build["x86_64"].as_bool(), Some(true));
}
