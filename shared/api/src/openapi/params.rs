//! Declared parameters as OpenAPI describes them. A reader accepts more spellings than a schema can.

use axum::http::Method;
use gamemaster_game::{Parameter, Shape};
use serde_json::{Map, Value, json};

use crate::operation::{Declaration, JSON};
use crate::parameters::{Described, FORMAT, ID, SOFT, TOKEN, described};
use crate::wire::rules::setting;

const EXAMPLE_ID: &str = "0b0e7a5c-58a1-4f6e-9d0c-3f1f6f1f2a11";

/// Puts a route's parameters and their examples into its `entry` in the document.
pub(super) fn add(entry: &mut Value, route: &Declaration) {
    let is_post = route.method == Method::POST;
    let mut parameters = route.parameters.clone();
    if route.media.contains(&JSON) {
        parameters.extend(described(&[route.format, SOFT]));
    }
    // A POST takes in its body what a GET takes in its query, but for who calls and how to answer.
    let (fields, listed): (Vec<_>, Vec<_>) = parameters
        .into_iter()
        .partition(|(parameter, _)| is_post && ![ID, TOKEN, FORMAT, SOFT].contains(parameter));
    entry["parameters"] = listed.iter().map(|described| in_url(route, described)).collect();
    if is_post {
        let given = |(field, _): &Described| Some((field.name.into(), example(route, field)?));
        let example: Map<String, Value> = fields.iter().filter_map(given).collect();
        let schema = json!({"type": "object", "properties": properties(&fields)});
        entry["requestBody"] =
            json!({"content": {"application/json": {"schema": schema, "example": example}}});
    }
}

/// The `properties` of a JSON Schema for an object that holds `parameters`.
fn properties(parameters: &[Described]) -> Value {
    let property = |(parameter, help): &Described| {
        let mut schema = schema_with_default(parameter);
        schema["description"] = help.as_str().into();
        (parameter.name, schema)
    };
    parameters.iter().map(property).collect()
}

/// The same for a tool. Strict validators refuse `x-default`, so its defaults are in words.
pub(crate) fn arguments<'a>(parameters: impl Iterator<Item = &'a Described>) -> Value {
    let property = |(parameter, help): &Described| {
        let mut schema = schema(parameter);
        schema["description"] = format!("{help}{}", bounds(parameter)).into();
        (parameter.name, schema)
    };
    parameters.map(property).collect()
}

fn in_url(route: &Declaration, (parameter, help): &Described) -> Value {
    let name = parameter.name;
    let place = if route.path.contains(&format!("{{{name}}}")) { "path" } else { "query" };
    let (required, schema) = (route.needed.contains(parameter), schema_with_default(parameter));
    let help = format!("{help}{}", bounds(parameter));
    let mut entry = json!({
        "name": name, "in": place, "description": help, "required": required, "schema": schema,
    });
    if let Some(example) = example(route, parameter) {
        entry["example"] = example;
    }
    entry
}

/// The range and the default in words, since the viewer shows neither from a schema.
fn bounds(parameter: &Parameter) -> String {
    let range = match parameter.shape {
        Shape::Number(min, max) if max < u32::MAX => format!(" From {min} to {max}."),
        Shape::Duration(min, max) => format!(" From {min} to {max} seconds."),
        Shape::Text(Some(limit)) => format!(" At most {limit} characters."),
        _ => String::new(),
    };
    let default = parameter.default.map(|is| format!(" The default is {}.", setting(is)));
    range + &default.unwrap_or_default()
}

fn example(route: &Declaration, parameter: &Parameter) -> Option<Value> {
    if parameter.name == ID.name && route.needed.contains(parameter) {
        return Some(EXAMPLE_ID.into());
    }
    let mut pairs = form_urlencoded::parse(route.example.as_bytes());
    let (_, text) = pairs.find(|(name, _)| name == parameter.name)?;
    match parameter.shape {
        Shape::Number(..) | Shape::Switch => text.parse().ok(),
        _ => Some(text.into()),
    }
}

/// The JSON Schema of a parameter's value.
fn schema(parameter: &Parameter) -> Value {
    match parameter.shape {
        Shape::Number(min, u32::MAX) => json!({"type": "integer", "minimum": min}),
        Shape::Number(min, max) => json!({"type": "integer", "minimum": min, "maximum": max}),
        Shape::Switch => json!({"type": "boolean"}),
        Shape::Choice(words) => json!({"type": "string", "enum": words}),
        Shape::Text(Some(limit)) => json!({"type": "string", "maxLength": limit}),
        _ if parameter.name == ID.name => json!({"type": "string", "format": "uuid"}),
        _ => json!({"type": "string"}),
    }
}

fn schema_with_default(parameter: &Parameter) -> Value {
    let mut schema = schema(parameter);
    if let Some(default) = parameter.default {
        // Not `default`: a generated client would send it to games that do not take it.
        schema["x-default"] = setting(default);
    }
    schema
}
