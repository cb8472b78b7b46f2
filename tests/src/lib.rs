//! Starts the built programs and talks to them as a user would. The tests are in `tests/tests`.

mod client;
mod cluster;
pub mod contest;
pub mod crowd;
mod function;
mod process;
mod proxy;
mod server;
mod table;
pub mod template;

pub use client::{Client, Reply, Seated, timeless};
pub use cluster::Cluster;
pub use function::{Function, Invoked};
pub use process::{Process, built_command};
pub use proxy::{Call, Fault, Proxy};
pub use server::Server;
pub use table::Table;
