"""A bot for every game: it reads a view as a line of JSON and prints a move.

gamemaster arena othello --player 'cmd:python3 examples/stdio_bot.py' --player easy
"""

import itertools
import json
import sys
from typing import Any

View = dict[str, Any]

LIKED = {
    "tictactoe": ["b2", "a1", "c1", "a3", "c3"],
    "othello": ["a1", "h1", "a8", "h8"],
}


def fits(secret: str, clue: dict[str, Any]) -> bool:
    """Whether a guess would have had this answer if `secret` were the secret."""
    guess = clue["value"]
    hit = sum(a == b for a, b in zip(secret, guess))
    shared = sum(min(secret.count(digit), guess.count(digit)) for digit in set(guess))
    side = "low" if guess < secret else "high"
    told = clue["hit"], clue["error"], clue.get("highlow", side)
    return (hit, shared - hit, side) == told


def guess_code(view: View) -> str:
    """The smallest code that could still be the secret."""
    digits, length = "0123456789"[: view["symbols"]], view["length"]
    every = itertools.product(digits, repeat=length)
    distinct = itertools.permutations(digits, length)
    codes = map("".join, every if view["repeats"] else distinct)
    clues = view["histories"]
    return next(code for code in codes if all(fits(code, clue) for clue in clues))


def press_light(board: list[str]) -> str:
    """Tries each set of presses in the top row, chasing what stays lit down to the bottom."""
    size = len(board)
    plans = []
    for top in itertools.product([0, 1], repeat=size):
        rows = [[0] * size, list(top)]
        for lights in board:
            above, here = rows[-2], [0, *rows[-1], 0]
            flips = [above[c] + sum(here[c : c + 3]) for c in range(size)]
            rows.append([(int(lit) + n) % 2 for lit, n in zip(lights, flips)])
        if not any(rows[-1]):
            cells = itertools.product(range(1, size + 1), range(size))
            plans.append([f"{'abcdefghij'[c]}{r}" for r, c in cells if rows[r][c]])
    return min(plans, key=len)[0]


def choose(view: View) -> str:
    if view["kind"] == "mastermind":
        return guess_code(view)
    if view["kind"] == "lightsout":
        return press_light(view["board"])
    legal: list[str] = view["legal"]
    return next(
        (cell for cell in LIKED.get(view["kind"], []) if cell in legal), legal[0]
    )


if __name__ == "__main__":
    for line in sys.stdin:
        # Without the flush, the move would wait in a buffer and the bot would time out.
        print(choose(json.loads(line)), flush=True)
