//! Declared parameters as OpenAPI describes them. A reader accepts more spellings than a schema can.

use gamemaster_game::{Parameter, Shape};
use serde_json::{Map, Value, json};

use crate::parameters::{Described, FORMAT, ID, TOKEN};
use crate::wire::rules::setting;

/// Puts `parameters` into the operation at `path`. A POST takes in its body what a GET takes in its
/// query, but for what says who calls and how to answer.
pub(super) fn add(item: &mut Value, path: &str, parameters: Vec<Described>, needed: &[Parameter]) {
    let is_post = item.get("post").is_some();
    let operation = &mut item[if is_post { "post" } else { "get" }];
    let (mut listed, mut fields) = (Vec::new(), Map::new());
    for (parameter, help) in parameters {
        let (name, mut schema) = (parameter.name, schema(&parameter));
        if is_post && ![ID, TOKEN, FORMAT].contains(&parameter) {
            schema["description"] = help.into();
            fields.insert(name.into(), schema);
        } else {
            let place = if path.contains(&format!("{{{name}}}")) { "path" } else { "query" };
            let required = needed.contains(&parameter);
            listed.push(json!({
                "name": name, "in": place, "description": help, "required": required, "schema": schema,
            }));
        }
    }
    operation["parameters"] = listed.into();
    if is_post {
        let schema = json!({"type": "object", "properties": fields});
        operation["requestBody"] = json!({"content": {"application/json": {"schema": schema}}});
    }
}

/// The JSON Schema of a parameter's value.
pub(crate) fn schema(parameter: &Parameter) -> Value {
    let mut schema = match parameter.shape {
        Shape::Number(min, max) => json!({"type": "integer", "minimum": min, "maximum": max}),
        Shape::Switch => json!({"type": "boolean"}),
        Shape::Choice(words) => json!({"type": "string", "enum": words}),
        Shape::Text(Some(limit)) => json!({"type": "string", "maxLength": limit}),
        _ if parameter.name == ID.name => json!({"type": "string", "format": "uuid"}),
        _ => json!({"type": "string"}),
    };
    if let Some(default) = parameter.default.filter(|_| schema["type"] != "string") {
        // Not `default`: a generated client would send it to games that do not take it.
        schema["x-default"] = setting(default);
    }
    schema
}
