//! The OpenAPI document, generated from the handlers' attributes, their reply types and the declared
//! parameters.

pub(crate) mod operations;
pub(crate) mod params;
mod refusals;
mod schemas;

use serde_json::{Map, Value, json};
use utoipa::OpenApi;

use crate::error::ApiError;
use crate::parameters::{ID, TOKEN};
use crate::routes::contest::{entrant, host};
use crate::routes::{
    admin, end, events, giveup, guess, hint, image, init, mcp, r#move, ping, qr, rematch, review,
    rules, share, standings, status,
};
use crate::wire::error::ErrorBody;
use operations::Operation;

#[derive(OpenApi)]
#[openapi(
    info(title = "gamemaster"),
    paths(
        init::init,
        r#move::make_move,
        guess::guess,
        status::status,
        giveup::giveup,
        end::end,
        rematch::rematch,
        events::events,
        rules::rules,
        hint::hint,
        review::review,
        ping::ping,
        share::share,
        image::image,
        qr::qr,
        host::new_contest,
        entrant::join_contest,
        host::start_contest,
        entrant::next_game,
        standings::standings,
        standings::contest_games,
        host::remove_entrant,
        host::close_contest,
        mcp::mcp,
        init::create_game,
        r#move::create_move,
        status::read_game,
        events::read_events,
        host::create_contest,
        admin::list_games,
        admin::reset,
    ),
    components(schemas(ErrorBody))
)]
struct Document;

/// The OpenAPI document that `/openapi.json` serves.
pub fn openapi_json() -> String {
    let mut document = json!(Document::openapi());
    document["info"]["description"] =
        (include_str!("introduction.md").to_owned() + &refusals::table()).into();
    let mut links = Map::new();
    for route in operations::all() {
        let item = &mut document["paths"][route.path];
        let is_post = item.get("post").is_some();
        let entry = &mut item[if is_post { "post" } else { "get" }];
        params::add(entry, &route, is_post);
        refusals::add(&mut entry["responses"], &route);
        add_other_forms(&mut entry["responses"]);
        add_use_of_token(entry, &route);
        links.extend(link_from_init(entry, &route));
    }
    document["paths"]["/api/init"]["get"]["responses"]["200"]["links"] = links.into();
    document["paths"]["/mcp"]["post"]["security"] = json!([]);

    // Optional, and stated once: on an operation, generators take it to be needed.
    document["security"] = json!([{}, {"token": []}]);
    document["components"]["securitySchemes"]["token"] = json!({
        "type": "http",
        "scheme": "bearer",
        "description": "A seat's, an entrant's or a host's token, or the administrator's password.",
    });

    schemas::flatten(&mut document);
    let schemas = &mut document["components"]["schemas"];
    schemas["Error"]["examples"] = json!([ErrorBody::from(&ApiError::not_found())]);
    schemas["RefusalKind"] = refusals::kinds();
    format!("{document:#}")
}

/// What answers in JSON can answer in text. A picture is also plain bytes, for the generators that
/// know no type of image.
fn add_other_forms(responses: &mut Value) {
    let responses = responses.as_object_mut().into_iter().flat_map(Map::values_mut);
    for content in responses.filter_map(|response| response.get_mut("content")?.as_object_mut()) {
        if content.contains_key("application/json") {
            content.insert("text/plain".into(), json!({"schema": {"type": "string"}}));
        } else if content.keys().any(|form| form.starts_with("image/")) {
            let bytes = json!({"schema": {"type": "string", "format": "binary"}});
            content.insert("application/octet-stream".into(), bytes);
        }
    }
}

fn add_use_of_token(entry: &mut Value, route: &Operation) {
    let is_secret = |name| [TOKEN.name, "password"].contains(&name);
    let usage = match route.parameters.iter().find(|(parameter, _)| is_secret(parameter.name)) {
        Some((secret, help)) => format!("`{}`, or `Authorization: Bearer`. {help}", secret.name),
        None => {
            entry["security"] = json!([]);
            "None is needed.".into()
        }
    };
    let description = entry["description"].as_str().unwrap_or_default();
    entry["description"] = format!("{description}\n\n**Token:** {usage}").trim().into();
}

/// Tells tools that an operation's `id` is the one that `/api/init` returns.
fn link_from_init(entry: &Value, route: &Operation) -> Option<(String, Value)> {
    route.parameters.iter().find(|(parameter, _)| *parameter == ID)?;
    let name = entry["operationId"].as_str()?;
    Some((name.into(), json!({"operationId": name, "parameters": {"id": "$response.body#/id"}})))
}
