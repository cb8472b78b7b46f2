//! Reshapes the derived schemas for client generators, leaving what they describe as it is.
//!
//! `#[serde(flatten)]` comes out as `allOf` within `allOf`, and generators lose the inner fields.

use serde_json::{Map, Value, json};

const PREFIX: &str = "#/components/schemas/";

pub(super) fn reference(name: &str) -> Value {
    json!({"$ref": format!("{PREFIX}{name}")})
}

/// Those of the `derived` schemas that `paths` lead to, each as one flat object.
pub(super) fn flatten(paths: &mut Value, derived: &Value) -> Value {
    let mut schemas = Map::new();
    let mut wanted = Vec::new();
    tidy(paths, derived, &mut wanted);
    while let Some(name) = wanted.pop() {
        if !schemas.contains_key(readable(&name)) {
            let mut schema = derived[&name].clone();
            tidy(&mut schema, derived, &mut wanted);
            schemas.insert(readable(&name).into(), schema);
        }
    }
    schemas.sort_keys();
    schemas.into()
}

/// Flattens whatever lies within `value`, and adds the schemas that it refers to to `wanted`.
fn tidy(value: &mut Value, derived: &Value, wanted: &mut Vec<String>) {
    if value.get("allOf").is_some() {
        let mut object = json!({"type": "object", "required": [], "properties": {}});
        if let Some(description) = value.get("description") {
            object["description"] = description.clone();
        }
        gather(value, derived, true, &mut object);
        *value = object;
    }
    if let Some(name) = referent(value).map(str::to_owned) {
        value["$ref"] = format!("{PREFIX}{}", readable(&name)).into();
        wanted.push(name);
    }
    match value {
        Value::Object(object) => object.values_mut().for_each(|v| tidy(v, derived, wanted)),
        Value::Array(list) => list.iter_mut().for_each(|v| tidy(v, derived, wanted)),
        _ => {}
    }
}

/// Adds the fields of `part` to `object`. Those of one alternative among several are optional.
fn gather(part: &Value, derived: &Value, is_certain: bool, object: &mut Value) {
    let part = referent(part).map_or(part, |name| &derived[name]);
    let list = |key| part[key].as_array().into_iter().flatten();
    list("allOf").for_each(|inner| gather(inner, derived, is_certain, object));
    list("oneOf").for_each(|inner| gather(inner, derived, false, object));
    for (name, field) in part["properties"].as_object().into_iter().flatten() {
        object["properties"][name] = field.clone();
    }
    if let Some(required) = object["required"].as_array_mut().filter(|_| is_certain) {
        required.extend(list("required").cloned());
    }
}

fn referent(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.strip_prefix(PREFIX)
}

/// A generated class takes its schema's name, and utoipa names this after Rust's type.
fn readable(name: &str) -> &str {
    if name == "u64" { "EpochMilliseconds" } else { name }
}
