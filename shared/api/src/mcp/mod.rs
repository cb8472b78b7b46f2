//! The games as tools of the Model Context Protocol, over HTTP or standard input and output.

mod outcome;
mod tools;

use std::borrow::Cow;
use std::io;
use std::sync::{Arc, OnceLock};

use rmcp::model::{
    CallToolRequestParams, CallToolResponse, Implementation, InitializeRequestParams,
    InitializeResult, ListToolsResult, PaginatedRequestParams, ProtocolVersion, ServerCapabilities,
    ServerConfig,
};
use rmcp::service::{RequestContext, ServerInitializeError};
use rmcp::transport::async_rw::AsyncRwTransport;
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};

use crate::App;
use crate::error::ApiError;
use crate::operation::{Access, State};
use crate::request::{BODY_LIMIT, Call};
use crate::wire::plain::Urls;
use tools::{Offered, TOOLS};

const INSTRUCTIONS: &str = "A referee for turn-based games. Call start_game, and then make_move \
    with the game's id and your turn number until the game is over. In a contest, call join_contest \
    once, and then next_game for each game.";

/// The one version that has batches, which the library cannot read. Its clients are offered the
/// version before, which they also speak.
const WITH_BATCHES: ProtocolVersion = ProtocolVersion::V_2025_03_26;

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
    /// Over HTTP, where a request has a referee of its own: its refusal, for the log.
    pub(crate) refusal: Option<Arc<OnceLock<ApiError>>>,
}

impl Referee {
    pub(crate) fn new(app: App, origin: String) -> Self {
        // `get_game` is the resource route, since `/api/status` can redirect.
        let routes = TOOLS.iter().map(|offered| (offered.declaration.path, offered.tool.name));
        let tools = routes.chain([("/api/status", "get_game")]).collect();
        Self { app, urls: Urls::of_tools(origin, tools), refusal: None }
    }
}

impl ServerHandler for Referee {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("gamemaster", env!("CARGO_PKG_VERSION")))
            .with_instructions(INSTRUCTIONS)
    }

    fn supported_protocol_versions(&self) -> Cow<'static, [ProtocolVersion]> {
        ProtocolVersion::KNOWN_VERSIONS.iter().filter(|&it| *it != WITH_BATCHES).cloned().collect()
    }

    async fn initialize(
        &self,
        mut request: InitializeRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<InitializeResult, ErrorData> {
        if request.protocol_version == WITH_BATCHES {
            request.protocol_version = ProtocolVersion::V_2024_11_05;
        }
        context.peer.set_peer_info(request.clone());
        self.negotiate_initialize(&request)
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let is_on =
            |it: &&Offered| self.app.gives_hints || it.declaration.access != Access::Advised;
        Ok(ListToolsResult::with_all_items(
            TOOLS.iter().filter(is_on).map(Offered::listing).collect(),
        ))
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
        let (Self { app, urls, refusal }, Offered { tool, declaration, run }) =
            (self.clone(), offered);
        let work = async move {
            let call = Call::of_tool(&request.arguments.unwrap_or_default(), &urls, declaration)?;
            app.admit(declaration, &call)?;
            run(app, call).await
        };
        let result = outcome::of(work).await.unwrap_or_else(|error| {
            let result = outcome::refusal(&error);
            match (refusal, &error.cause) {
                (Some(slot), _) => drop(slot.set(error)),
                (None, Some(cause)) => tracing::error!(tool = tool.name, cause),
                (None, None) => {}
            }
            result
        });
        Ok(result.into())
    }
}
