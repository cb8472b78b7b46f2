//! Whole replies, on every route and command and for every game.
//!
//! A snapshot changes only when a reply is changed on purpose: run with `INSTA_UPDATE=always`, read
//! the difference, and give the reason in the commit.

mod commands;
mod routes;
mod transcript;
