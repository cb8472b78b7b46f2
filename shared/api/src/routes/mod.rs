//! A module for each Lambda function, named after its route.

pub mod admin;
pub mod contest;
pub mod end;
pub mod events;
pub mod giveup;
pub mod guess;
mod guides;
pub mod hint;
pub mod image;
pub mod init;
pub mod mcp;
pub mod r#move;
pub mod ping;
pub mod qr;
pub mod rematch;
pub mod review;
pub mod rules;
pub mod share;
pub mod standings;
pub mod status;
pub mod web;

use axum::Router;

use crate::App;
use crate::settings::AdminPassword;

/// Every route, for a server that stands in for the gateway and all the functions.
pub fn all(app: &App, password: Option<AdminPassword>) -> Router {
    let routers = [
        admin::router(app.clone(), password),
        contest::router(app.clone()),
        end::router(app.clone()),
        events::router(app.clone()),
        giveup::router(app.clone()),
        guess::router(app.clone()),
        hint::router(app.clone()),
        image::router(app.clone()),
        init::router(app.clone()),
        mcp::router(app.clone()),
        r#move::router(app.clone()),
        ping::router(),
        qr::router(),
        rematch::router(app.clone()),
        review::router(app.clone()),
        rules::router(),
        share::router(app.clone()),
        standings::router(app.clone()),
        status::router(app.clone()),
        web::router(),
    ];
    routers.into_iter().fold(Router::new(), Router::merge)
}
