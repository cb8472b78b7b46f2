//! Why clues, or the alphabet that they are written in, are refused.

gamemaster_game::reasons! {
    bad_alphabet(given) => "An alphabet is 2 to 10 letters or digits, such as RGBYOP or 123456, \
        not {given}.",
    alphabet_repeats(symbol) => "The alphabet has {symbol} twice; give each symbol its own letter.",
    alphabet_disagrees(count, symbols) => "The alphabet has {count} symbols, and symbols is \
        {symbols}; leave symbols out.",
    too_many_clues(limit) => "A game can have at most {limit} clues.",
    no_such_clue(number) => "There is no clue {number}.",
    in_clue(number, clue) => "Clue {number}, {clue}, is not valid.",
    unreadable_clue(example) => "A clue is a guess, its hits and its errors, such as {example}.",
    unknown_symbol(symbol, alphabet) => "{symbol} is not one of this game's symbols, {alphabet}.",
    symbol_repeated(symbol) => "{symbol} is repeated; if the game allows that, turn on repeats.",
    wrong_symbol_count(length, count) => "A guess in this game has {length} symbols, not {count}.",
    side_missing() => "With highlow, an answer ends in low or high.",
    side_unexpected() => "An answer ends in low or high only with highlow; turn that on.",
    impossible_answer(hits, errors) => "No guess in this game can be told that its hits are \
        {hits} and its errors {errors}.",
    no_secret_fits(numbers, clues) => "No secret fits all the clues. One would fit without any \
        one of these, so check them: number {numbers} ({clues}).",
    no_secret_nearly_fits() => "No secret fits the clues, even without any one of them. More than \
        one is mistyped, or the game has other rules.",
}
