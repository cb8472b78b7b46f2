//! An operation's answer, or its refusal, as the result of a tool.

use rmcp::model::{CallToolResult, ContentBlock};
use serde::Serialize;
use serde_json::json;

use crate::error::{ApiError, ErrorCode};
use crate::operation::Answer;
use crate::wire::error::ErrorBody;

/// Runs `work` apart, since a panic in the library's own task would leave the client waiting for ever.
pub(super) async fn of(
    tool: &str,
    work: impl Future<Output = Result<CallToolResult, ApiError>> + Send + 'static,
) -> CallToolResult {
    let ran = tokio::spawn(work).await;
    let ran = ran.unwrap_or_else(|_| Err(ApiError::internal("a tool panicked")));
    ran.unwrap_or_else(|error| refusal(tool, &error))
}

pub(super) fn success(answer: Answer<impl Serialize>) -> Result<CallToolResult, ApiError> {
    let Answer::Data { reply, text } = answer else {
        return Err(ApiError::internal("a tool answered with a file"));
    };
    let mut result = CallToolResult::success(vec![ContentBlock::text(text)]);
    result.structured_content = Some(json!(reply));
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
fn advice(code: ErrorCode) -> Option<&'static str> {
    Some(match code {
        ErrorCode::InvalidParameter => "Nothing changed. Mend the argument, and call again.",
        ErrorCode::IllegalMove => "It is still your turn. Call make_move with another value.",
        ErrorCode::NotYourTurn => "Call get_game with wait=20 until it is your turn.",
        ErrorCode::WrongTurn => "Call get_game to see the position and the number of your turn.",
        ErrorCode::GameOver => "Call start_game for another game, or next_game in a contest.",
        ErrorCode::MoveLimit | ErrorCode::NotFinished => "To end the game now, call give_up.",
        ErrorCode::NotFound => "Check the id or the code, or call start_game for a new game.",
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
