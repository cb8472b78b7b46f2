//! Why a contest turns a request down.

use gamemaster_store::StoreError;

use crate::error::ApiError;

gamemaster_game::reasons! {
    no_such_contest() => "There is no such contest; it may have expired.",
    no_such_code(given) => "No contest has the code {given}; check it with the host.",
    no_such_entrant(name) => "Nobody in this contest is called {name}.",
    name_taken(name) => "Someone in this contest is already called {name}; choose another name.",
    name_listed_twice(name) => "Parameter names lists {name} twice; make the two differ.",
    too_many_entrants(most, given) =>
        "A contest of this game takes at most {most} entrants, not {given}.",
    title_not_one_line() => "Parameter title should be one line without control characters.",
    token_too_short(least) => "A token of your own should have at least {least} characters.",
    token_in_use() => "That token already belongs to someone in this contest; \
        send the name that it joined under, or another token.",
    contest_full() => "This contest is full.",
    contest_by_invitation() =>
        "Only those whom the host listed can play in this contest; ask the host for your link.",
    contest_locked() => "The host is letting nobody else join; ask them for a link.",
    contest_running() => "This contest is running; close it first.",
    not_swiss() => "Only a contest with Swiss pairing is played in rounds.",
    no_such_round(rounds) => "This contest has only {rounds} rounds.",
    round_not_next(next) => "The next round to pair is round {next}.",
    round_not_over(games) => "The last round is not over: {games} of its games have no result. \
        Wait for them, or set their results.",
    two_entrants_needed() => "A round needs at least two entrants.",
    no_such_game() => "That game is not one of this contest's.",
    puzzle_has_no_result() => "Only a game for two can be given a result.",
    contest_over() => "This contest is over.",
    removed_from_contest() => "The host has removed you from this contest.",
    entrant_needed() => "Only an entrant can ask for a game; send the token that join gave.",
    contest_host_needed() => "Only the contest's host can do this; send its host_token.",
    puzzles_sealed() => "A file would show the puzzles, so it waits for the close.",
    too_many_games_for_a_file(most) =>
        "A file holds at most {most} games; ask for one round or one name at a time.",
    games_sealed() => "Until the contest closes, only its host can list the games.",
}

pub(super) fn of_contest(error: StoreError) -> ApiError {
    ApiError::if_absent(error, no_such_contest())
}
