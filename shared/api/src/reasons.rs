//! The refusals that are the service's own. The games' are declared beside their rules.

gamemaster_game::reasons! {
    // Reading a request.
    id_needed() => "Parameter id needed.",
    id_and_value_needed() => "Both parameter id and value needed.",
    value_needed() => "Parameter value needed, or else row and col.",
    parameter_needed(parameter) => "Parameter {parameter} needed.",
    misspelt_parameter(given, meant) =>
        "There is no parameter {given}, so nothing was done. Did you mean {meant}?",
    unknown_parameter(given, parameters) =>
        "There is no parameter {given}, so nothing was done. This route takes {parameters}.",
    reset_takes_no_id() => "This route deletes every game and takes no id, so nothing was done. \
        To delete one, use /api/admin/delete.",
    row_and_col_needed() => "Parameters row and col go together; give both.",
    two_cells() => "Parameter value names another cell than row and col; give one or the other.",
    off_any_board(row, col) => "Row {row}, col {col} is off the board.",
    no_room_for_boards() => "A bare array has no place for boards; use /api/events.",
    nothing_to_delete() => "No game or contest has that id; it may be gone already.",
    no_contest_to_host() => "No contest has that id; /api/admin/contests lists them.",
    bad_cursor() => "Parameter cursor should be the one the last page gave.",
    query_not_utf8() => "The parameters are not UTF-8; encode them as UTF-8.",
    body_not_utf8() => "The body is not UTF-8; save it as UTF-8.",
    body_not_json(line, column) => "The body should be a JSON object such as \
        {{\"row\": 0, \"col\": 1}}; it goes wrong at line {line}, column {column}.",
    body_cut_short() => "The body did not arrive whole; send it again.",
    body_too_large(kilobytes) => "The body is over {kilobytes} KB; send less.",
    not_base64() => "Parameter base64 is not Base64; in a form, write + as %2B.",
    too_many_games(most) => "The file holds over {most} games; split it.",
    format_cannot_hold(format) => "This game cannot be written as {format}.",
    url_too_long() => "The URL is over 8 KB; send less.",
    no_such_route() => "There is no such route; /doc lists them all.",
    wrong_method() => "This route takes another method; /doc says which.",
    automatic_request() => "This URL changes a game, so HEAD, prefetches and link previews \
        are refused; open it yourself.",
    foreign_page() => "A page of another site may call these tools only if --cors names it.",
    wrong_password() => "Not allowed.",
    read_only() => "This server shows a backup as it was, so nothing can be changed here.",

    // Who may do what.
    not_found() => "Not found.",
    token_needed() => "The id alone only watches this game; add your seat's token to act in it.",
    wrong_token() => "That token is not one of this game's; check it, or leave it out to watch.",
    host_needed() => "Only the race's host can do this; send the host_token that started it.",
    no_hints() => "This game has no hints; see /api/review when it is over.",
    hints_off() => "This host gives no hints and no reviews.",
    sealed() => "This game belongs to a contest, and keeps its secrets until the contest closes.",
    still_running() => "This game is still running; finish it or give up first.",
    no_rematch() => "Only a game between friends has a rematch; start another from its options.",
    not_mastermind(title) => "This game is {title}; play it with /api/move.",
    copy_of_other_game(title) => "Parameter from names a game of {title}; leave game out.",
    clues_of_other_game() => "Parameter clues is for Mastermind; leave game out.",
    too_many_moves(limit) => "Parameter moves holds more than this host's limit of {limit} moves.",

    // Failures on the server's side.
    review_queued(ahead) => "Reviews ahead of yours: {ahead}. Ask again at once to keep your place.",
    internal() => "The server failed; tell the host if it happens again.",
    unreadable_game(why) => "This game cannot be opened: {why}. Tell the host.",
    data_file_unusable(why) => "The server cannot use its data file: {why}. Tell the host.",
    store_unavailable() => "The store is not answering. Try again in a moment; \
        a move sent with its turn is safe to repeat.",
}
