//! Every operation, under the Lambda function that serves it.

mod admin;
mod contest;
mod end;
mod events;
mod export;
mod giveup;
mod guess;
mod guides;
mod hint;
mod image;
mod init;
mod mcp;
mod r#move;
mod ping;
mod qr;
mod read;
mod rematch;
mod review;
mod rules;
mod share;
mod standings;
mod status;
mod web;

use axum::Router;
use axum::extract::FromRef;
use contest::{entrant, host, new, roster, rounds};
pub use mcp::router as mcp;
pub use web::router as web;

use crate::App;
use crate::operation::{Collector, http};

macro_rules! functions {
    ($($function:ident($state:ty): $($operation:ty),+;)+) => {
        $(pub fn $function(state: $state) -> Router {
            Router::new()$(.merge(http::route::<$state, $operation>(Clone::clone(&state))))+
        })+

        /// Every route, for a server that stands in for the gateway and all the functions.
        pub fn all(app: &App) -> Router {
            web().merge(mcp::router_of(app.clone(), false))$(.merge($function(FromRef::from_ref(app))))+
        }

        pub(crate) fn collect(collector: &mut impl Collector) {
            $($(collector.collect::<$state, $operation>();)+)+
        }
    };
}

functions! {
    rules(()): rules::Rules, read::Read;
    init(App): init::Init, init::CreateGame;
    status(App): status::Status, status::ReadGame;
    r#move(App): r#move::MakeMove, r#move::CreateMove;
    guess(App): guess::Guess;
    giveup(App): giveup::GiveUp;
    end(App): end::End;
    rematch(App): rematch::Rematch;
    events(App): events::Events, events::ReadEvents;
    hint(App): hint::Hint;
    review(App): review::Review;
    ping(()): ping::Ping;
    share(App): share::Share, export::ExportGame;
    image(App): image::Image;
    qr(()): qr::Qr;
    contest(App): new::New, new::Create, entrant::Join, host::Start, entrant::Next, rounds::Round,
        rounds::Clocks, rounds::Ruling, roster::Invite, roster::Remove, roster::Lock, host::Close,
        host::Delete;
    standings(App): standings::Standings, standings::Games;
    admin(App): admin::Games, admin::Contests, admin::Host, admin::Delete, admin::Reset;
}
