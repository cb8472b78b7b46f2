"""Lets an Othello engine that speaks the Go Text Protocol play in the arena.

gamemaster arena othello --player hard --player 'cmd:python3 examples/gtp_bot.py gtp-rhino -l 3'

The engine may also be `edax -gtp` or `Egaroucid_for_Console -gtp`.
"""

import json
import subprocess
import sys

Cell = tuple[int, int]

COLOURS = ["black", "white"]
STEPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def ask(engine: "subprocess.Popen[str]", command: str) -> str:
    """Sends one command. A reply is a line that starts with = or ?, and then a blank line."""
    assert engine.stdin and engine.stdout
    print(command, file=engine.stdin, flush=True)
    reply = engine.stdout.readline()
    engine.stdout.readline()
    if not reply.startswith("="):
        sys.exit(f"The engine answered {reply.strip()!r} to {command!r}.")
    return reply[1:].strip()


def flips(discs: dict[Cell, int], cell: Cell, seat: int) -> list[Cell]:
    """The discs that `seat` would turn over by playing on `cell`."""
    found = []
    for right, down in STEPS:
        line = [(cell[0] + n * right, cell[1] + n * down) for n in range(1, 9)]
        end = next(n for n, there in enumerate(line) if discs.get(there) != 1 - seat)
        if discs.get(line[end]) == seat:
            found += line[:end]
    return found


def turns(transcript: str) -> tuple[list[tuple[int, str]], list[str]]:
    """Each move with its seat, and the board after them. A transcript leaves passes out."""
    discs = {(3, 3): 1, (4, 3): 0, (3, 4): 0, (4, 4): 1}
    played, seat = [], 0
    for start in range(0, len(transcript), 2):
        move = transcript[start : start + 2]
        cell = "abcdefgh".index(move[0]), int(move[1]) - 1
        if not flips(discs, cell, seat):
            seat = 1 - seat
        discs.update(dict.fromkeys([cell, *flips(discs, cell, seat)], seat))
        played.append((seat, move))
        seat = 1 - seat
    rows = ["".join("XO."[discs.get((x, y), 2)] for x in range(8)) for y in range(8)]
    return played, rows


def play(command: list[str]) -> None:
    """Plain GTP cannot set up a position, so the engine is told each move that it did not make."""
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as engine:
        ask(engine, "boardsize 8")
        ask(engine, "clear_board")
        told = 0
        for line in sys.stdin:
            view = json.loads(line)
            played, board = turns(view["transcript"])
            if board != view["board"]:
                sys.exit("GTP can only play a game from the usual start.")
            # An engine passes by itself when a colour is named twice in a row.
            for seat, move in played[told:]:
                ask(engine, f"play {COLOURS[seat]} {move}")
            print(ask(engine, f"genmove {COLOURS[view['seat']]}"), flush=True)
            told = len(played) + 1
        ask(engine, "quit")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit("Usage: gtp_bot.py ENGINE [ARGS...]")
    play(sys.argv[1:])
