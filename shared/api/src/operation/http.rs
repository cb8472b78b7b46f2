//! An operation as an HTTP route.

use std::sync::Arc;

use axum::Router;
use axum::extract::Request;
use axum::http::header;
use axum::response::Response;
use axum::routing::on;

use super::{Answer, Declaration, Operation, State};
use crate::error::Result;
use crate::request::Call;
use crate::wire;

pub(crate) fn route<S: State, O: Operation<S>>(state: S) -> Router {
    let declaration = Arc::new(O::declare());
    let (path, method) = (declaration.path, declaration.method.clone());
    let handler = move |request| answer::<S, O>(state, declaration, request);
    Router::new().route(path, on(method.try_into().expect("it is GET or POST"), handler))
}

async fn answer<S: State, O: Operation<S>>(
    state: S,
    declaration: Arc<Declaration>,
    request: Request,
) -> Result<Response> {
    let call = Call::of_request(request, &declaration).await?;
    state.admit(&declaration, &call)?;
    let (reply, text) = match O::run(&state, &call).await? {
        Answer::Data { reply, text } => (reply, text),
        Answer::Other(response) => return Ok(response),
    };
    let mut response = match (call.wants_text, declaration.is_bare) {
        (true, _) => wire::text(text),
        (false, true) => wire::json(&reply.body),
        (false, false) => wire::json(&reply),
    };
    if let Some(seconds) = reply.notes.retry_after {
        response.headers_mut().insert(header::RETRY_AFTER, seconds.into());
    }
    Ok(response)
}
