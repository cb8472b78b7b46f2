//! A route's reply, or its refusal, as the result of a tool.

use axum::response::Response;
use rmcp::model::{CallToolResult, ContentBlock};
use serde_json::json;

use crate::error::{ApiError, Code};
use crate::wire::AsText;
use crate::wire::error::ErrorBody;

pub(super) async fn success(reply: Response) -> Result<CallToolResult, ApiError> {
    let (mut parts, body) = reply.into_parts();
    let text = parts.extensions.remove().map(|AsText(text)| ContentBlock::text(text));
    let json = axum::body::to_bytes(body, usize::MAX).await.map_err(ApiError::internal)?;
    let mut result = CallToolResult::success(text.into_iter().collect());
    result.structured_content = Some(serde_json::from_slice(&json).map_err(ApiError::internal)?);
    Ok(result)
}

/// A tool error rather than one of the protocol, so that the model sees it and can mend its call.
pub(super) fn refusal(tool: &str, error: &ApiError) -> CallToolResult {
    if let Some(cause) = &error.cause {
        tracing::error!(tool, cause);
    }
    let sentences =
        [error.reason.to_string()].into_iter().chain(advice(error.code).map(Into::into));
    let mut result = CallToolResult::error(sentences.map(ContentBlock::text).collect());
    result.structured_content = Some(json!(ErrorBody::from(error)));
    result
}

/// Which tool to call, where the sentence cannot say.
fn advice(code: Code) -> Option<&'static str> {
    Some(match code {
        Code::InvalidParameter => "Nothing changed. Mend the argument, and call again.",
        Code::IllegalMove => "It is still your turn. Call make_move with another value.",
        Code::NotYourTurn => "Call get_game with wait=20 until it is your turn.",
        Code::WrongTurn => "Call get_game to see the position and the number of your turn.",
        Code::GameOver => "Call start_game for another game, or next_game in a contest.",
        Code::MoveLimit | Code::NotFinished => "To end the game now, call give_up.",
        Code::NotFound => "Check the id or the code, or call start_game for a new game.",
        _ => return None,
    })
}
