//! `GET /api/ping`.

use serde::Serialize;
use utoipa::ToSchema;

use crate::operation::{Answered, Declaration, Operation};
use crate::request::{Call, is_loopback};

#[derive(Serialize, ToSchema)]
pub(super) struct Pong {
    /// The release that is running.
    version: &'static str,
    /// Where other devices can reach this service. Absent if only this machine can.
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<String>,
}

pub(super) struct Ping;

impl Operation<()> for Ping {
    type Body = Pong;

    fn declare() -> Declaration {
        Declaration::get("/api/ping", "ping", "Help")
            .says("Check that the service is up", "The store is not asked.")
    }

    async fn run((): &(), call: &Call) -> Answered<Pong> {
        let origin = Some(call.urls.origin.clone()).filter(|origin| !is_loopback(origin));
        Ok(call.answer(Pong { version: env!("CARGO_PKG_VERSION"), origin }, |_| "OK\n".into()))
    }
}
