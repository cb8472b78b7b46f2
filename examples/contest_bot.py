"""Plays a contest to its end, even if the server is busy or restarts.

python3 examples/contest_bot.py BASE_URL CODE NAME

It takes `call` and `choose` from the examples beside it. Write your own `choose` to make it yours.
"""

import argparse
import hashlib
import secrets
import sys
import time
from pathlib import Path

from http_bot import Refusal, call
from stdio_bot import View, choose

KEY = Path.home() / ".gamemaster-bot-key"


def own_token(code: str, name: str) -> str:
    """The same on every run, so that a bot that is stopped and mended is the same entrant."""
    if not KEY.exists():
        KEY.touch(mode=0o600)
        KEY.write_text(secrets.token_hex())
    return hashlib.sha256(
        f"{KEY.read_text()} {code.upper()} {name}".encode()
    ).hexdigest()[:32]


def play_game(base: str, token: str, view: View) -> None:
    seat = {"id": view["id"], "token": token}
    while not view["outcome"]:
        if view["seat"] in view["to_move"]:
            try:
                view = call(base, "move", **seat, turn=view["turn"], value=choose(view))
                continue
            except Refusal as refusal:
                # The clock may run out, or the host close the contest, while a move is on its way.
                if refusal.code != "game_over":
                    raise
        view = call(base, "status", **seat, after=view["sequence"], wait=20)


def play_contest(base: str, code: str, name: str, token: str) -> None:
    contest = call(
        base, "contest/join", patience=10, code=code, name=name, token=token
    )["id"]
    print(f"Joined as {name}.", flush=True)
    while True:
        news = call(base, "contest/next", id=contest, token=token, wait=20)
        if news["state"] == "playing":
            play_game(base, token, news["view"])
            print("Finished a game.", flush=True)
        elif news.get("more"):
            time.sleep(2)  # A latecomer may yet bring more games.
        elif news["state"] == "done":
            break
    print("Done.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Plays a contest on a server.")
    for argument in ["base_url", "code", "name"]:
        parser.add_argument(argument)
    parser.add_argument("--token", help="a token that the host issued")
    args = parser.parse_args()
    try:
        token = args.token or own_token(args.code, args.name)
        play_contest(args.base_url.rstrip("/"), args.code, args.name, token)
    except Refusal as refusal:
        sys.exit(str(refusal))
