//! A route's reply, or its refusal, as the result of a tool.

use axum::response::Response;
use rmcp::model::{CallToolResult, ContentBlock};
use serde_json::json;

use crate::error::{ApiError, Code};
use crate::wire::AsText;
use crate::wire::error::ErrorBody;

/// Runs `work` apart, since a panic in the library's own task would leave the client waiting for ever.
pub(super) async fn of(
    tool: &str,
    work: impl Future<Output = Result<Response, ApiError>> + Send + 'static,
) -> CallToolResult {
    let ran = tokio::spawn(async { success(work.await?).await }).await;
    let ran = ran.unwrap_or_else(|_| Err(ApiError::internal("a tool panicked")));
    ran.unwrap_or_else(|error| refusal(tool, &error))
}

async fn success(reply: Response) -> Result<CallToolResult, ApiError> {
    let (mut parts, body) = reply.into_parts();
    let text = parts.extensions.remove().map(|AsText(text)| ContentBlock::text(text));
    let json = axum::body::to_bytes(body, usize::MAX).await.map_err(ApiError::internal)?;
    let mut result = CallToolResult::success(text.into_iter().collect());
    result.structured_content = Some(serde_json::from_slice(&json).map_err(ApiError::internal)?);
    Ok(result)
}

/// A tool error rather than one of the protocol, so that the model sees it and can mend its call.
fn refusal(tool: &str, error: &ApiError) -> CallToolResult {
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

#[cfg(test)]
mod tests {
    #[tokio::test]
    async fn a_tool_that_panics_answers_with_an_error_that_hides_the_cause() {
        let result = super::of("get_game", async { panic!("the secret is 0123") }).await;
        let result = serde_json::json!(result);
        assert_eq!(result["isError"], true);
        assert_eq!(result["structuredContent"]["code"], "internal");
        assert!(!result.to_string().contains("0123"), "{result}");
    }
}
