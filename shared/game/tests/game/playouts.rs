//! What every game must do, shown by seeded random play. A new game is covered by being listed.

use std::collections::HashSet;

use gamemaster_game::mastermind::Code;
use gamemaster_game::{Cell, Event, Game, Kind, Move, Record, Refusal, Seat, Submission, View};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{deal, seeded, start};

/// Those of a few options that `kind` takes, which make it small enough for random play to finish.
fn small(kind: Kind) -> String {
    let all = ["opponent=human", "players=3", "length=2", "symbols=4", "size=3"];
    let is_own = |pair: &&str| kind.options().any(|own| pair.starts_with(own.name));
    Vec::from_iter(all.into_iter().filter(is_own)).join("&")
}

/// Legal moves of every game, and some beyond each one's bounds.
fn conceivable_moves(kind: Kind) -> Vec<Move> {
    let cells = (0..81).map(|index| Cell::at_index(index, 9));
    let mut own: Vec<Move> = cells.clone().filter_map(|cell| kind.move_at(cell)).collect();
    own.extend(cells.map(Move::from));
    own.extend((0..25).map(|n| Move::from(Code::new(&[n / 5, n % 5]).unwrap())));
    own.push(Code::new(&[0, 1, 2]).unwrap().into());
    let mut seen = HashSet::new();
    own.retain(|&value| seen.insert(value));
    own
}

/// Tries every conceivable move, and checks the result against the view's list.
fn accepted_moves(game: &Game, seat: Seat) -> Vec<Move> {
    let mut accepted = conceivable_moves(game.kind());
    accepted.retain(|&value| {
        let mut tried = game.clone();
        let is_accepted = tried.play(seat, value, 0).is_ok();
        assert_eq!(tried == *game, !is_accepted, "only an accepted move changes the game");
        is_accepted
    });
    if let Some(listed) = game.view(Some(seat)).legal {
        assert_eq!(listed, accepted);
    }
    assert_eq!(game.to_move().contains(&seat), !accepted.is_empty());
    accepted
}

/// A game played at random, with every viewer's view after every step.
fn playout(kind: Kind, seed: u32, choices: &[(Index, Index)]) -> (Game, Vec<View>) {
    let mut game = deal(kind, &format!("{}&seed={seed}", small(kind)));
    let mut views = Vec::new();
    for (now, (who, what)) in (1..).zip(choices) {
        let seats = game.people();
        let accepted: Vec<Vec<Move>> =
            seats.iter().map(|&seat| accepted_moves(&game, seat)).collect();
        views.extend(seats.into_iter().map(Some).chain([None]).map(|seat| game.view(seat)));
        if game.is_over() {
            break;
        }
        let seat = *who.get(&game.to_move());
        game.play(seat, *what.get(&accepted[seat.index()]), now).unwrap();
    }
    (game, views)
}

fn playouts() -> impl Strategy<Value = (Game, Vec<View>)> {
    let choices = prop::collection::vec(any::<(Index, Index)>(), 1..100);
    (select(Kind::ALL), any::<u32>(), choices)
        .prop_map(|(kind, seed, choices)| playout(kind, seed, &choices))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn the_fold_of_the_events_is_the_live_state((mut game, views) in playouts()) {
        for view in views {
            prop_assert_eq!(game.view_at(view.seat, view.sequence), Some(view));
        }
        while let Some(&seat) = game.to_move().first() {
            prop_assert_eq!(&Game::restore(game.opening().clone(), game.log().to_vec())?, &game);
            game.give_up(seat, 0)?;
        }
        prop_assert!(game.is_over());
        prop_assert_eq!(Game::restore(game.opening().clone(), game.log().to_vec())?, game);
    }

    #[test]
    fn playing_ahead_agrees_with_the_game_master((game, views) in playouts()) {
        let last = game.view(None);
        let Some(mut ahead) = last.lookahead_from_start() else {
            prop_assert!(last.legal.is_none(), "a game that lists its moves can be played ahead");
            return Ok(());
        };
        let mut movers = views.iter().filter(|view| view.is_to_move());
        for (played, view) in last.played.iter().zip(&mut movers) {
            prop_assert_eq!((ahead.mover(), Some(ahead.legal())), (played.seat, view.legal.as_deref()));
            ahead.play(played.value);
        }
        prop_assert_eq!(ahead.legal().is_empty().then(|| ahead.winners()), last.outcome.map(|end| end.winners));
    }

    #[test]
    fn a_transcript_plays_its_duel_again((game, _) in playouts()) {
        if let Some(transcript) = game.view(None).transcript() {
            let again = start(game.kind(), &format!("opponent=human&moves={transcript}"))?;
            prop_assert_eq!(again.view(None).position, game.view(None).position);
        }
    }

    #[test]
    fn a_history_that_breaks_the_rules_does_not_replay((game, _) in playouts(), place: Index) {
        let mut records = game.log().to_vec();
        let index = place.index(records.len());
        let off_the_board = Event::Moved(Seat::FIRST, Cell::new(20, 20).unwrap().into());
        records[index] = Record { event: off_the_board, ..records[index] };
        let broken = Game::restore(game.opening().clone(), records).unwrap_err();
        prop_assert_eq!(broken.sequence as usize, index + 2);
    }

    #[test]
    fn any_past_turn_can_be_repeated_and_none_can_be_changed((game, _) in playouts()) {
        let mut again = game.clone();
        for seat in game.people() {
            let own = game.view(Some(seat)).played.into_iter().filter(|played| played.seat == seat);
            for (turn, played) in (1..).zip(own) {
                let value = played.value.to_string();
                let repeat = Submission { seat, value: &value, turn: Some(turn), max_moves: 1 };
                let sequence = again.submit(repeat, 0)?.sequence as usize;
                prop_assert_eq!(&game.log()[sequence - 2].event, &Event::Moved(seat, played.value));
                let changed = again.submit(Submission { value: "z9", ..repeat }, 0);
                prop_assert!(matches!(changed, Err(Refusal::TurnTaken { .. })), "{:?}", changed);
            }
        }
        prop_assert_eq!(again, game);
    }
}
