//! gamemaster's HTTP endpoints.
//!
//! Each module of [`routes`] exports an axum router. A Lambda function serves one of them and
//! `gamemaster serve` serves them all, both through [`finish`], so the two behave alike. A route
//! reads parameters, calls the service, which is [`App`], and shapes a reply.

mod compat;
mod error;
mod layers;
mod mcp;
mod openapi;
mod parameters;
mod reasons;
mod request;
pub mod routes;
mod service;
pub mod settings;
mod wire;

pub use layers::{RequestId, finish, log_to};
pub use mcp::serve_mcp_on_stdio;
pub use openapi::openapi_json;
pub use request::body::read_body;
pub use request::query::read_query;
pub use service::App;
pub use wire::advice::review_json;
pub use wire::view::view_json;
