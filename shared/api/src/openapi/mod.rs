//! The OpenAPI document, generated from the handlers' attributes and reply types.

pub(crate) mod params;

use gamemaster_game::Parameter;
use serde_json::{Map, Value, json};
use utoipa::OpenApi;

use crate::parameters::{Described, ID, VALUE, described};
use crate::routes::contest::{self, entrant, host};
use crate::routes::{
    admin, end, events, giveup, guess, hint, image, init, r#move, ping, qr, rematch, review, rules,
    share, standings, status,
};
use crate::wire::error::ErrorBody;
use crate::{reasons, service};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "gamemaster",
        description = "A referee for turn-based games, which `/api/rules` lists. \
                       Everything can be done with GET, so an address bar or curl is a full client."
    ),
    paths(
        init::init,
        guess::guess,
        r#move::make_move,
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
        init::create_game,
        host::create_contest,
        r#move::create_move,
        status::read_game,
        events::read_events,
        admin::list_games,
        admin::reset,
    ),
    components(schemas(ErrorBody))
)]
struct Document;

/// Each path's parameters, and those of them that it cannot do without.
fn parameters() -> Vec<(&'static str, Vec<Described>, &'static [Parameter])> {
    vec![
        ("/api/init", init::parameters(), &[]),
        ("/api/games", init::parameters(), &[]),
        ("/api/guess", described(guess::PARAMETERS), &[ID, VALUE]),
        ("/api/move", described(r#move::PARAMETERS), &[ID]),
        ("/api/games/{id}/moves", described(r#move::PARAMETERS), &[ID]),
        ("/api/status", described(status::PARAMETERS), &[ID]),
        ("/api/games/{id}", described(status::PARAMETERS), &[ID]),
        ("/api/giveup", described(giveup::PARAMETERS), &[ID]),
        ("/api/end", described(end::PARAMETERS), &[ID]),
        ("/api/rematch", described(rematch::PARAMETERS), &[ID]),
        ("/api/events", described(events::PARAMETERS), &[ID]),
        ("/api/games/{id}/events", described(events::RESOURCE_PARAMETERS), &[ID]),
        ("/api/rules", described(rules::PARAMETERS), &[]),
        ("/api/hint", described(hint::PARAMETERS), &[ID]),
        ("/api/review", described(review::PARAMETERS), &[ID]),
        ("/api/share", described(share::PARAMETERS), &[ID]),
        ("/api/image", described(image::PARAMETERS), &[ID]),
        ("/api/qr", described(&[qr::TEXT]), &[qr::TEXT]),
        ("/api/contest/new", host::new_parameters(), &[]),
        ("/api/contests", host::new_parameters(), &[]),
        ("/api/contest/join", described(entrant::JOIN_PARAMETERS), &[entrant::CODE, entrant::NAME]),
        ("/api/contest/start", described(host::PARAMETERS), &[contest::ID]),
        ("/api/contest/next", described(entrant::NEXT_PARAMETERS), &[contest::ID]),
        ("/api/contest/standings", described(standings::PARAMETERS), &[contest::ID]),
        ("/api/contest/games", described(standings::GAMES_PARAMETERS), &[contest::ID]),
        ("/api/contest/remove", described(host::REMOVE_PARAMETERS), &[contest::ID, host::NAME]),
        ("/api/contest/close", described(host::PARAMETERS), &[contest::ID]),
        ("/api/admin/games", described(admin::LIST_PARAMETERS), &[]),
        ("/api/reset", described(admin::RESET_PARAMETERS), &[]),
    ]
}

/// Every kind of refusal, with its sentence.
fn refusal_kinds() -> Value {
    let own = reasons::REASONS.iter().chain(service::contest::REASONS).copied();
    let all = gamemaster_game::reasons().chain(own);
    let sentences: Map<String, Value> =
        all.map(|(kind, text)| (kind.into(), text.into())).collect();
    json!({
        "type": "string",
        "description": "The `kind` of an error. Later releases may add more.",
        "enum": sentences.keys().collect::<Vec<_>>(),
        "x-sentences": sentences,
    })
}

/// The OpenAPI document that `/openapi.json` serves.
pub fn openapi_json() -> String {
    let mut document = json!(Document::openapi());
    document["components"]["schemas"]["RefusalKind"] = refusal_kinds();
    for (path, parameters, needed) in parameters() {
        params::add(&mut document["paths"][path], path, parameters, needed);
    }
    let mut links = Map::new();
    for operation in children(&mut document["paths"]).flat_map(children) {
        add_common_replies(&mut operation["responses"]);
        links.extend(link_from_init(operation));
    }
    document["paths"]["/api/init"]["get"]["responses"]["200"]["links"] = links.into();
    format!("{document:#}")
}

/// Every operation refuses in the same shape, and one that answers in JSON can answer in text.
fn add_common_replies(responses: &mut Value) {
    for (status, description) in [
        ("4XX", "Refused, and nothing changed. `code` says why."),
        ("5XX", "The store is unavailable, or this game cannot be read."),
    ] {
        let content =
            json!({"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}});
        responses[status] = json!({"description": description, "content": content});
    }
    for content in children(responses).map(|response| &mut response["content"]) {
        if content.get("application/json").is_some() {
            content["text/plain"] = json!({"schema": {"type": "string"}});
        }
    }
}

/// Tells tools that an operation's `id` is the one that `/api/init` returns.
fn link_from_init(operation: &Value) -> Option<(String, Value)> {
    operation["parameters"]
        .as_array()?
        .iter()
        .find(|parameter| parameter["description"] == ID.help)?;
    let name = operation["operationId"].as_str()?;
    Some((name.into(), json!({"operationId": name, "parameters": {"id": "$response.body#/id"}})))
}

fn children(object: &mut Value) -> impl Iterator<Item = &mut Value> {
    object.as_object_mut().into_iter().flat_map(Map::values_mut)
}
