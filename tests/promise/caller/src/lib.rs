//! Uses the five libraries as the first release allowed: every `match` here is exhaustive, every
//! struct is built whole, and every error has its type written out. Never edit it to make it compile.

use std::time::Duration;

use gamemaster_api::{App, routes, settings};
use gamemaster_game::mastermind::{Code, Variant};
use gamemaster_game::{
    Accepted, Cell, Ending, Event, Game, IllegalMove, InvalidOption, Kind, Level, Move, Occupant,
    Opening, Options, Outcome, Position, Record, Refusal, Seat, SeenEvent, Submission, View,
};
use gamemaster_solver::{Cpu, Hint, ReviewRow};
use gamemaster_store::{Saved, Store, StoreError, Token};
use gamemaster_web::Asset;

pub fn describe(view: &View, event: &SeenEvent) -> [u8; 4] {
    let kind = match view.kind {
        Kind::Mastermind | Kind::LightsOut => 0,
        Kind::TicTacToe | Kind::Othello => 1,
    };
    let position = match &view.position {
        Position::Mastermind(knowledge) => knowledge.variant.length(),
        Position::LightsOut(puzzle) => puzzle.lights.size(),
        Position::TicTacToe(grid) => grid.empty_cells().count() as u8,
        Position::Othello(board) => board.discs(Seat::FIRST).count_ones() as u8,
    };
    let outcome = match view.outcome {
        Some(Outcome { winners: _, ending: Ending::Finished | Ending::GaveUp }) => 1,
        None => 0,
    };
    let event = match event {
        SeenEvent::Initialized | SeenEvent::MovedUnseen(_) => 0,
        SeenEvent::Open(Event::Moved(..) | Event::Passed(_) | Event::GaveUp(_)) => 1,
        SeenEvent::Open(Event::Won(_) | Event::Drawn) => 2,
    };
    [kind, position, outcome, event]
}

pub fn read(options: &mut Options, text: &str) -> Result<Game, InvalidOption> {
    let _: [Result<(), InvalidOption>; 3] = [
        options.insert("game", text),
        gamemaster_api::read_query(text.as_bytes(), options),
        gamemaster_api::read_body(text.as_bytes(), options),
    ];
    let _: Result<Option<u32>, InvalidOption> = options.number("size", 3..=10);
    let _: Result<Variant, InvalidOption> = Variant::from_options(options);
    let _: (Result<Cell, IllegalMove>, Result<Code, IllegalMove>) = (text.parse(), text.parse());
    let kind: Result<Kind, InvalidOption> = text.parse();
    let _: Result<Move, IllegalMove> = Kind::Othello.read_move(text);
    Game::deal(kind?, options, [0; 32], 0)
}

pub fn rebuild(kind: Kind) -> Option<Game> {
    let occupants = vec![Occupant::Human { name: None }, Occupant::Cpu(Level::Easy)];
    let opening = Opening { kind, setup: String::new(), occupants, cpu_seed: 0, at: 0 };
    Game::replay(opening, [Record { at: 0, event: Event::GaveUp(Seat::FIRST) }]).ok()
}

pub fn play(game: &mut Game, value: &str) -> Result<Accepted, Refusal> {
    let submission = Submission { seat: Seat::FIRST, value, turn: None, max_moves: 9 };
    let accepted = match game.submit(submission, 0) {
        Err(Refusal::Illegal(IllegalMove(sentence))) => Err(IllegalMove(sentence).into()),
        other => other,
    };
    game.let_cpus_play(Cpu::new, 0).and(accepted)
}

pub fn advise(view: &View) -> (Option<Hint>, Option<ReviewRow>) {
    (gamemaster_solver::hint(view), gamemaster_solver::review(view).rows.first().copied())
}

pub fn store(game: Game) -> impl Future<Output = Result<(Saved, Vec<Token>), StoreError>> + Send {
    async move {
        let store = Store::new(Store::config_from_env().await, "games", Duration::from_secs(1));
        let app = App::new(store.clone(), 9);
        let cors: settings::CorsOrigin = "*".parse().expect("it is an origin");
        drop(gamemaster_api::finish(routes::all(&app, None), &cors));
        drop((routes::ping::router(), routes::web::router(), routes::status::router(app)));

        let (saved, tokens) = store.create(game).await?;
        let change = |saved: &mut Saved| Ok::<_, StoreError>(play(&mut saved.game, "a1").is_ok());
        Ok((store.update(saved.id(), change).await?.0, tokens))
    }
}

pub fn show(view: &View) -> Option<(String, Vec<u8>, &'static [u8])> {
    let Asset { content_type: _, cache_control: _, etag: _, body } = gamemaster_web::asset("/")?;
    let page = gamemaster_web::share_page(view, "id", "https://example.org", "en");
    Some((page, gamemaster_web::share_image(view).ok()?, body))
}
