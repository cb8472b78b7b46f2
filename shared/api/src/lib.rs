//! gamemaster's HTTP endpoints.
//!
//! [`routes`] lists the operations, and gives an axum router for each Lambda function. A function
//! serves one and `gamemaster serve` serves them all, both through [`finish`], so the two behave alike.
//! An operation reads parameters, calls the service, which is [`App`], and gives a typed answer.

mod compat;
mod error;
mod layers;
mod mcp;
mod openapi;
mod operation;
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
pub use request::is_loopback;
pub use request::query::read_query;
pub use service::App;
pub use wire::advice::review_json;
pub use wire::view::{ViewBody, view_json};
