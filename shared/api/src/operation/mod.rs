//! An operation is declared once. Its route, its entry in the OpenAPI document and its MCP tool are
//! all made from that.

mod declaration;
pub(crate) mod http;

use axum::extract::FromRef;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

pub(crate) use declaration::{Access, Declaration, Effect, JSON, Tool};

use crate::error::{ApiError, Result};
use crate::parameters::PASSWORD;
use crate::request::Call;
use crate::wire::Reply;
use crate::{App, reasons};

/// One thing that a client can ask for. `S` is `()` if it needs no table.
///
/// It is a type and not a value, so that a function links only what it uses of each: `web` describes
/// every operation, and holds the code of none.
pub(crate) trait Operation<S: State = App>: 'static {
    /// Set it to offer the operation to MCP clients.
    const TOOL: Option<Tool> = None;

    /// Its answer as JSON.
    type Body: Serialize + ToSchema + Send;

    fn declare() -> Declaration;

    fn run(state: &S, call: &Call) -> impl Future<Output = Answered<Self::Body>> + Send;
}

/// Whatever is made from all the operations.
pub(crate) trait Collector {
    fn collect<S: State, O: Operation<S>>(&mut self);
}

/// What an operation runs on.
pub(crate) trait State: FromRef<App> + Clone + Send + Sync + 'static {
    /// Whether this host lets `call` through.
    fn admit(&self, _: &Declaration, _: &Call) -> Result<()> {
        Ok(())
    }
}

impl State for () {}

impl FromRef<App> for () {
    fn from_ref(_: &App) {}
}

impl State for App {
    fn admit(&self, declaration: &Declaration, call: &Call) -> Result<()> {
        match declaration.access {
            Access::Administrator => self.check_password(call.credential(PASSWORD))?,
            Access::Advised if !self.gives_hints => {
                return Err(ApiError::forbidden(reasons::hints_off()));
            }
            Access::Advised | Access::Anyone => {}
        }
        if declaration.effect != Effect::Reads {
            self.check_writable()?;
        }
        Ok(())
    }
}

pub(crate) type Answered<T> = Result<Answer<T>>;

/// What an operation answers with. [`Call::answer`] makes the usual kind.
pub(crate) enum Answer<T> {
    /// `text` is empty unless the caller wants it.
    Data { reply: Reply<T>, text: String },
    /// A picture, a page, a file or a redirect, which only HTTP can carry.
    Other(Response),
}

impl<T> Answer<T> {
    pub(crate) fn other(response: impl IntoResponse) -> Self {
        Self::Other(response.into_response())
    }

    /// Tells a caller whose wait was cut short when to ask again.
    pub(crate) fn retry_if(mut self, was_cut_short: bool) -> Self {
        if let (Self::Data { reply, text }, true) = (&mut self, was_cut_short) {
            reply.notes.retry_after = Some(1);
            text.insert_str(0, "No news, and this host cannot wait. Pause before you ask again.\n");
        }
        self
    }
}
