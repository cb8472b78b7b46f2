//! What `template.yaml` says of each function.

use std::collections::BTreeSet;

use serde_norway::Value;

/// One function of the template.
#[derive(Debug)]
pub struct Declared {
    /// The binary that it runs.
    pub binary: String,
    /// Its routes as `METHOD /path`, or `$default`.
    pub routes: BTreeSet<String>,
    /// The DynamoDB operations that it is granted, such as `GetItem`.
    pub operations: BTreeSet<String>,
}

/// The whole template.
pub fn template() -> Value {
    // Read when run, so that the crate still builds where `cargo package` copies it.
    let yaml = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../template.yaml"));
    serde_norway::from_str(&yaml.expect("the template is there")).expect("the template is YAML")
}

/// Every function. It panics on a grant of anything but named DynamoDB actions on the games table.
pub fn functions() -> Vec<Declared> {
    function_resources(&template()).map(declared).collect()
}

pub fn function_resources(template: &Value) -> impl Iterator<Item = &Value> {
    let resources = template["Resources"].as_mapping().expect("there are resources").values();
    resources.filter(|resource| resource["Type"] == "AWS::Serverless::Function")
}

pub fn routes(function: &Value) -> BTreeSet<String> {
    let events = function["Properties"]["Events"].as_mapping().expect("a function has events");
    events.values().map(|event| route(&event["Properties"])).collect()
}

fn declared(function: &Value) -> Declared {
    let properties = &function["Properties"];
    assert!(properties["Role"].is_null(), "a role of its own would hide the function's grants");
    let policies = properties["Policies"].as_sequence().into_iter().flatten();
    Declared {
        binary: text(&function["Metadata"]["BuildProperties"]["Binary"]).to_owned(),
        routes: routes(function),
        operations: policies
            .flat_map(|policy| list(&policy["Statement"]))
            .flat_map(operations)
            .collect(),
    }
}

fn route(event: &Value) -> String {
    match event["Path"].as_str() {
        Some(path) => format!("{} {path}", text(&event["Method"])),
        None => "$default".into(),
    }
}

fn operations(statement: &Value) -> impl Iterator<Item = String> {
    assert_eq!((text(&statement["Effect"]), text(&statement["Resource"])), ("Allow", "Games.Arn"));
    let operation = |action| text(action).strip_prefix("dynamodb:").expect("a DynamoDB action");
    list(&statement["Action"]).iter().map(operation).map(str::to_owned)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value:?} is not text"))
}

fn list(value: &Value) -> &[Value] {
    value.as_sequence().unwrap_or_else(|| panic!("{value:?} is not a list"))
}
