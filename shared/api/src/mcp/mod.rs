//! The games as tools of the Model Context Protocol, over HTTP or standard input and output.

mod outcome;
mod tools;

use std::io;

use rmcp::model::{
    CallToolRequestParams, CallToolResponse, Implementation, ListToolsResult,
    PaginatedRequestParams, ServerCapabilities, ServerConfig,
};
use rmcp::service::{RequestContext, ServerInitializeError};
use rmcp::transport::async_rw::AsyncRwTransport;
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};

use crate::App;
use crate::operation::State;
use crate::request::{BODY_LIMIT, Call};
use crate::wire::plain::Urls;
use tools::{Offered, TOOLS};

const INSTRUCTIONS: &str = "A referee for turn-based games. Call start_game, and then make_move \
    with the game's id and your turn number until the game is over. In a contest, call join_contest \
    once, and then next_game for each game. A reply's links are for clients without these tools.";

/// Answers an MCP client on standard input and output, until the input ends.
pub async fn serve_mcp_on_stdio(app: App) -> io::Result<()> {
    let (input, output) = rmcp::transport::stdio();
    let transport = AsyncRwTransport::new_server(input, output).with_max_line_length(BODY_LIMIT);
    // No server stands behind this door, so links are bare paths.
    match Referee::new(app, String::new()).serve(transport).await {
        Ok(running) => running.waiting().await.map(drop).map_err(io::Error::other),
        Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
        Err(error) => Err(io::Error::other(error)),
    }
}

/// The MCP server. It remembers nothing of a client: a game's id and token come with each call.
#[derive(Clone)]
pub(crate) struct Referee {
    app: App,
    urls: Urls,
}

impl Referee {
    pub(crate) fn new(app: App, origin: String) -> Self {
        Self { app, urls: Urls::new(origin, None, false) }
    }
}

impl ServerHandler for Referee {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("gamemaster", env!("CARGO_PKG_VERSION")))
            .with_instructions(INSTRUCTIONS)
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(ListToolsResult::with_all_items(TOOLS.iter().map(Offered::listing).collect()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let offered =
            TOOLS.iter().find(|offered| offered.tool.name == request.name).ok_or_else(|| {
                ErrorData::invalid_params("There is no such tool; tools/list names them all.", None)
            })?;
        let (Self { app, urls }, Offered { tool, declaration, run }) = (self.clone(), offered);
        let work = async move {
            let call = Call::of_tool(&request.arguments.unwrap_or_default(), &urls, declaration)?;
            app.admit(declaration, &call)?;
            run(app, call).await
        };
        Ok(outcome::of(tool.name, work).await.into())
    }
}
