//! The OpenAPI document, made from the operations' declarations and the types of their answers.

pub(crate) mod params;
mod refusals;
mod schemas;

use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use crate::error::ApiError;
use crate::operation::{Collector, Declaration, JSON, Operation, State};
use crate::parameters::{ID, PASSWORD, TOKEN};
use crate::routes;
use crate::wire::error::ErrorBody;
use crate::wire::{Notes, events};

const TAGS: [&str; 7] =
    ["Play", "Help", "Share", "Contests", "Agents", "Resources", "Administration"];

/// The OpenAPI document that `/openapi.json` serves.
pub fn openapi_json() -> String {
    let mut parts = Parts::default();
    routes::collect(&mut parts);
    parts.add_schema::<ErrorBody>();
    let Parts { mut paths, schemas, links } = parts;
    paths["/api/init"]["get"]["responses"]["200"]["links"] = links.into();
    paths["/mcp"] = serde_json::from_str(include_str!("mcp.json")).expect("it is JSON");

    let mut schemas = schemas::flatten(&mut paths, &schemas);
    schemas["Error"]["examples"] = json!([ErrorBody::from(&ApiError::not_found())]);
    schemas["Event"]["properties"]["payload"] = events::payload_schema();
    schemas["RefusalKind"] = refusals::kinds();
    let document = json!({
        "openapi": "3.1.0",
        "info": {
            "title": "gamemaster",
            "description": include_str!("introduction.md").to_owned() + &refusals::table(),
            "license": {"name": "MIT", "identifier": "MIT"},
            "version": env!("CARGO_PKG_VERSION"),
        },
        "tags": TAGS.map(|name| json!({"name": name})),
        "paths": paths,
        "components": {"schemas": schemas, "securitySchemes": {"token": {
            "type": "http",
            "scheme": "bearer",
            "description": "A seat's, an entrant's or a host's token, or the administrator's password.",
        }}},
        // Optional, and stated once: on an operation, generators take it to be needed.
        "security": [{}, {"token": []}],
    });
    format!("{document:#}")
}

#[derive(Default)]
struct Parts {
    paths: Value,
    schemas: Value,
    /// These tell tools that an operation's `id` is the one that `/api/init` returns.
    links: Map<String, Value>,
}

impl Collector for Parts {
    fn collect<S: State, O: Operation<S>>(&mut self) {
        let body = self.add_schema::<O::Body>();
        self.add_route(&O::declare(), &O::Body::name(), body);
    }
}

impl Parts {
    fn add_route(&mut self, route: &Declaration, body_name: &str, mut body: Value) {
        if !route.is_bare {
            let status = json!({"type": "boolean", "description": "Always true."});
            let status = json!({"required": ["status"], "properties": {"status": status}});
            let name = format!("{body_name}Reply");
            self.schemas[&*name] = json!({"allOf": [status, body, self.add_schema::<Notes>()]});
            body = schemas::reference(&name);
        }
        if route.parameters.iter().any(|(parameter, _)| *parameter == ID) {
            let link =
                json!({"operationId": route.name, "parameters": {"id": "$response.body#/id"}});
            self.links.insert(route.name.into(), link);
        }
        self.paths[route.path][route.method.as_str().to_lowercase()] = entry(route, &body);
    }

    /// Adds the schema of `T`, and of all that it holds, and gives a reference to it.
    fn add_schema<T: ToSchema>(&mut self) -> Value {
        let mut all = vec![(T::name().into(), T::schema())];
        T::schemas(&mut all);
        for (name, schema) in all {
            self.schemas[name] = json!(schema);
        }
        schemas::reference(&T::name())
    }
}

fn entry(route: &Declaration, body: &Value) -> Value {
    let is_secret = |name| [TOKEN.name, PASSWORD.name].contains(&name);
    let secret = route.parameters.iter().find(|(parameter, _)| is_secret(parameter.name));
    let usage = secret.map_or("None is needed.".into(), |(secret, help)| {
        format!("`{}`, or `Authorization: Bearer`. {help}", secret.name)
    });
    let mut entry = json!({
        "tags": [route.tag],
        "summary": route.summary,
        "description": format!("{}\n\n**Token:** {usage}", route.description).trim(),
        "operationId": route.name,
        "responses": {"200": {"description": "The answer.", "content": content(route.media, body)}},
    });
    if secret.is_none() {
        entry["security"] = json!([]);
    }
    params::add(&mut entry, route);
    refusals::add(&mut entry["responses"], route);
    entry
}

/// What answers in JSON can answer in text. A picture is also plain bytes, for the generators that
/// know no type of image.
fn content(media: &[&str], body: &Value) -> Value {
    let text = json!({"schema": {"type": "string"}});
    let mut content = json!({});
    for &medium in media {
        content[medium] = match medium {
            JSON => json!({"schema": body}),
            "image/png" => json!({}),
            _ => text.clone(),
        };
        if medium.starts_with("image/") {
            content["application/octet-stream"] =
                json!({"schema": {"type": "string", "format": "binary"}});
        }
    }
    if media.contains(&JSON) {
        content["text/plain"] = text;
    }
    content
}
