//! What a plan deals.

use std::collections::HashSet;

use gamemaster_game::contest::{Edition, Fixture, Plan};
use gamemaster_game::{Game, Position};

use crate::{plan, plan_of};

fn games(plan: &Plan, entrants: usize) -> Vec<Game> {
    let fixtures = Fixture::schedule(plan.kind, entrants, plan.rounds);
    fixtures.iter().map(|fixture| plan.deal(fixture, |entrant| entrant.to_string(), 0)).collect()
}

fn setups(plan: &Plan) -> Vec<String> {
    games(plan, 2).iter().map(|game| game.opening().setup.clone()).collect()
}

/// A contest that is running when the server is updated must go on with the same games.
#[test]
fn a_secret_keeps_its_deals_and_ids() {
    for edition in [Edition::First, Edition::Second] {
        let plan = plan_of("rounds=2&deals=same", 7, edition);
        let ids = Fixture::schedule(plan.kind, 2, 2).into_iter().map(|it| plan.game_id(&it)[0]);
        assert_eq!(Vec::from_iter(ids), [0x70, 0x0e, 0xaf, 0x99]);
        assert_eq!(setups(&plan), ["8679 10 0 0", "7246 10 0 0", "7246 10 0 0", "8679 10 0 0"]);
    }
}

#[test]
fn a_seed_repeats_the_deals_but_not_the_ids_or_the_invitations() {
    let [a, b] = [1, 2].map(|secret| plan_of("seed=exam&rounds=3", secret, Edition::Second));
    assert_eq!(setups(&a), setups(&b));
    assert_ne!(setups(&a), setups(&plan_of("seed=resit&rounds=3", 1, Edition::Second)));
    let fixture = Fixture::schedule(a.kind, 1, 1).remove(0);
    assert_ne!(a.game_id(&fixture), b.game_id(&fixture));
    assert_ne!(a.invitation(0), b.invitation(0));
}

#[test]
fn every_board_of_a_contest_needs_as_many_presses() {
    let lengths = |plan: &Plan| -> HashSet<usize> {
        let shortest = |game: &Game| match game.view(None).start {
            Position::LightsOut(puzzle) => puzzle.start.shortest_solution().unwrap().len(),
            other => panic!("{other:?}"),
        };
        games(plan, 3).iter().map(shortest).collect()
    };
    for size in [3, 4, 5, 7] {
        let plan = plan(&format!("game=lightsout&size={size}&rounds=12"));
        assert_eq!(lengths(&plan).len(), 1, "size {size}");
        assert_eq!(HashSet::<_>::from_iter(&setups(&plan)[..12]).len(), 12, "size {size}");
    }
    assert!(lengths(&plan_of("game=lightsout&rounds=12", 7, Edition::First)).len() > 1);
}
