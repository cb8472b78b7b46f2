//! A refusal as text: its sentence on one line, and then where to go.

use gamemaster_game::Options;

use super::urls::{Urls, escaped};
use crate::error::{ApiError, ErrorCode};
use crate::parameters::{ID, read_id};
use crate::reasons;

/// `path` and `query` are those of the request that was refused.
pub(crate) fn refusal(urls: &Urls, error: &ApiError, path: &str, query: &Options) -> String {
    let next = way_back(urls, error, path, query);
    format!("{}\nHelp: {}/llms.txt\nNext: {next}\n", error.reason, urls.origin)
}

/// A page that will answer, and whose own links lead on.
fn way_back(urls: &Urls, error: &ApiError, path: &str, query: &Options) -> String {
    let id = query.text(ID.name).into_iter().chain(path.split('/')).find_map(|id| read_id(id).ok());
    let is_lost = matches!(error.code, ErrorCode::NotFound | ErrorCode::UnreadableGame);
    let contest_route = path.strip_prefix("/api/contest/");
    match (contest_route, id.filter(|_| !is_lost), query.text("code")) {
        (Some("join"), _, Some(code)) if can_join_otherwise(error.code) => {
            let token = query.text("token").filter(|_| error.code != ErrorCode::InvalidParameter);
            let given = [("code", code)].into_iter().chain(token.map(|token| ("token", token)));
            urls.to("contest/join", given.map(|(name, is)| (name, escaped(is)))) + "&name="
        }
        (Some("next"), Some(id), _) if error.code != ErrorCode::Forbidden => {
            urls.about("contest/next", id)
        }
        (Some(_), Some(id), _) => urls.holding(None).about("contest/standings", id),
        (None, Some(id), _) if error.reason == reasons::wrong_token() => {
            urls.holding(None).about("status", id)
        }
        (None, Some(id), _) => urls.about("status", id),
        _ => urls.catalogue(),
    }
}

fn can_join_otherwise(code: ErrorCode) -> bool {
    !matches!(code, ErrorCode::NotFound | ErrorCode::Forbidden | ErrorCode::GameOver)
}
