//! `GET /api/init` and `POST /api/games`: start a game.

use axum::http::Method;
use gamemaster_game::{Kind, Seat, start_parameters, text};
use gamemaster_store::Token;
use serde::Serialize;
use utoipa::ToSchema;

use crate::App;
use crate::compat::lightsout::{self, ResourceFields};
use crate::compat::mastermind;
use crate::error::ErrorCode::{IllegalMove, MoveLimit, NotFinished};
use crate::operation::{Answered, Declaration, Effect, Operation, Tool};
use crate::parameters::{COPY_AT, FROM};
use crate::request::Call;
use crate::service::Started;
use crate::wire::plain::{self, Urls};
use crate::wire::view::GameView;

#[derive(Serialize, ToSchema)]
pub(super) struct NewGame {
    #[serde(flatten)]
    view: GameView,
    /// With several people: a token for each seat, in order. They are shown only this once.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tokens: Vec<String>,
    /// With several people: a path into the web app for each seat, holding its token.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    invites: Vec<String>,
    /// For a race of several: the token that ends it. It is shown only this once.
    #[serde(skip_serializing_if = "Option::is_none")]
    host_token: Option<String>,
    /// Mastermind: how to guess.
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(flatten)]
    resource: ResourceFields,
}

pub(super) struct Init;

impl Operation for Init {
    const TOOL: Option<Tool> = Tool::without(
        &[FROM, COPY_AT],
        "start_game",
        "Start a game, and get its id, its rules and the position. The default is \
            Mastermind. Alone or against the CPU, the id is all that you need. With several people, \
            the reply has a token for each seat, shown only this once.",
    );
    type Body = NewGame;

    fn declare() -> Declaration {
        Declaration::get("/api/init", "init", "Play")
            .says(
                "Start a game",
                "With one person in the game, the id alone plays it. With several, each seat needs \
                its token, and the id alone watches.",
            )
            .does(Effect::Writes)
            .taking_described(start_parameters())
            .taking(&[FROM, COPY_AT])
            .loading()
            .refusing(&[IllegalMove, MoveLimit, NotFinished])
            .for_example("game=tictactoe")
    }

    async fn run(app: &App, call: &Call) -> Answered<NewGame> {
        let started = app.start(&call.options, Kind::Mastermind).await?;
        Ok(call.answer(NewGame::new(&started), |_| invitations(&call.urls, &started)))
    }
}

pub(super) struct CreateGame;

impl Operation for CreateGame {
    type Body = NewGame;

    fn declare() -> Declaration {
        Init::declare()
            .resource_at(Method::POST, "/api/games", "create_game")
            .says("Start a game, with options in the body", "The default game is `lightsout`.")
            .for_example("game=lightsout&size=3")
    }

    async fn run(app: &App, call: &Call) -> Answered<NewGame> {
        let started = app.start(&call.options, lightsout::DEFAULT_GAME).await?;
        let mut body = NewGame::new(&started);
        body.resource.game_id = Some(started.seen.saved.id().to_string());
        Ok(call.answer(body, |_| invitations(&call.urls, &started)))
    }
}

impl NewGame {
    fn new(Started { seen, tokens }: &Started) -> Self {
        let id = seen.saved.id();
        let seats = tokens.seats.iter().map(Token::reveal);
        Self {
            view: GameView::new(seen),
            tokens: seats.clone().map(str::to_owned).collect(),
            invites: seats.map(|token| format!("/play/{id}#token={token}")).collect(),
            host_token: tokens.host.as_ref().map(|token| token.reveal().to_owned()),
            message: mastermind::how_to_guess(id, &seen.view),
            resource: ResourceFields::default(),
        }
    }
}

/// The game, then the links of everyone who was issued a token.
fn invitations(urls: &Urls, Started { seen, tokens }: &Started) -> String {
    let mut page = plain::game(&urls.holding(None), seen);
    let link =
        |route, token: &Token| urls.holding(Some(token.reveal())).about(route, seen.saved.id());
    let seats = || Seat::all(Seat::LIMIT).zip(&tokens.seats);
    let invitation = |(seat, token)| {
        format!("Invite {}: {}\n", text::seat_label(&seen.view, seat), link("status", token))
    };
    let first_move = |(seat, token): (Seat, _)| {
        let (label, turn) =
            (text::seat_label(&seen.view, seat), seen.view.seats[seat.index()].moves + 1);
        format!("{label}: {}&turn={turn}&value=\n", link("move", token))
    };
    if !tokens.seats.is_empty() {
        page += "\nGive each player their own link. These are shown only this once.\n";
        page.extend(seats().map(invitation));
        page += "\nOr they can add a first move to one of these.\n";
        page.extend(seats().map(first_move));
    }
    if let Some(token) = &tokens.host {
        let (watch, end) = (link("status", token), link("end", token));
        page += &format!("\nKeep these as the host.\nWatch: {watch}\nEnd the race: {end}\n");
    }
    page
}
