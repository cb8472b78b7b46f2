//! An operation's answer, or its refusal, as the result of a tool.

use rmcp::model::{CallToolResult, ContentBlock};
use serde::Serialize;
use serde_json::json;

use crate::error::{ApiError, ErrorCode, Result};
use crate::operation::Answer;
use crate::wire::error::ErrorBody;

/// Runs `work` apart, since a panic in the library's own task would leave the client waiting for ever.
pub(super) async fn of(
    work: impl Future<Output = Result<CallToolResult>> + Send + 'static,
) -> Result<CallToolResult> {
    tokio::spawn(work).await.unwrap_or_else(|_| Err(ApiError::internal("a tool panicked")))
}

pub(super) fn success(answer: Answer<impl Serialize>) -> Result<CallToolResult> {
    let Answer::Data { reply, text } = answer else {
        return Err(ApiError::internal("a tool answered with a file"));
    };
    Ok(in_both_halves(CallToolResult::success, reply, vec![text]))
}

/// A tool error rather than one of the protocol, so that the model sees it and can mend its call.
pub(super) fn refusal(error: &ApiError) -> CallToolResult {
    let sentences =
        [error.reason.to_string()].into_iter().chain(advice(error.code).map(Into::into));
    in_both_halves(CallToolResult::error, ErrorBody::from(error), sentences.collect())
}

/// Some hosts give their model only the structured content, so that holds the text too.
fn in_both_halves(
    result: fn(Vec<ContentBlock>) -> CallToolResult,
    body: impl Serialize,
    texts: Vec<String>,
) -> CallToolResult {
    let mut structured = json!(body);
    structured["text"] = texts.join("\n").into();
    let mut result = result(texts.into_iter().map(ContentBlock::text).collect());
    result.structured_content = Some(structured);
    result
}

/// Which tool to call, where the sentence cannot say.
fn advice(code: ErrorCode) -> Option<&'static str> {
    Some(match code {
        ErrorCode::InvalidParameter => "Nothing changed. Mend the argument, and call again.",
        ErrorCode::IllegalMove => "Unless you have lost, call make_move with another value.",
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
        let ran = super::of(async { panic!("the secret is 0123") }).await;
        let result = serde_json::json!(super::refusal(&ran.unwrap_err()));
        assert_eq!(result["isError"], true);
        assert_eq!(result["structuredContent"]["code"], "internal");
        assert!(!result.to_string().contains("0123"), "{result}");
    }
}
