//! The operations that are offered as tools.

use std::pin::Pin;
use std::sync::LazyLock;

use rmcp::model::{self, CallToolResult, ToolAnnotations};
use serde_json::Map;

use super::outcome;
use crate::error::Result;
use crate::openapi::params;
use crate::operation::{Collector, Declaration, Effect, Operation, State, Tool};
use crate::request::Call;
use crate::{App, routes};

pub(super) static TOOLS: LazyLock<Vec<Offered>> = LazyLock::new(|| {
    let mut tools = Vec::new();
    routes::collect(&mut tools);
    tools
});

type Running = Pin<Box<dyn Future<Output = Result<CallToolResult>> + Send>>;

pub(super) struct Offered {
    pub(super) tool: Tool,
    pub(super) declaration: Declaration,
    pub(super) run: fn(App, Call) -> Running,
}

impl Collector for Vec<Offered> {
    fn collect<S: State, O: Operation<S>>(&mut self) {
        // Decided while compiling, so that the other operations are not linked.
        if const { O::TOOL.is_some() } {
            let run = |app: App, call: Call| -> Running {
                Box::pin(async move { outcome::success(O::run(&S::from_ref(&app), &call).await?) })
            };
            self.extend(O::TOOL.map(|tool| Offered { tool, declaration: O::declare(), run }));
        }
    }
}

impl Offered {
    pub(super) fn listing(&self) -> model::Tool {
        let Declaration { parameters, needed, effect, .. } = &self.declaration;
        let listed = parameters.iter().filter(|(it, _)| !self.tool.unlisted.contains(it));
        let schema = Map::from_iter([
            ("type".into(), "object".into()),
            ("properties".into(), params::arguments(listed)),
            ("required".into(), needed.iter().map(|parameter| parameter.name).collect()),
        ]);
        let annotations = ToolAnnotations::new()
            .read_only(*effect == Effect::Reads)
            .destructive(*effect == Effect::Ends)
            .open_world(false);
        model::Tool::new(self.tool.name, self.tool.description, schema)
            .with_annotations(annotations)
    }
}
