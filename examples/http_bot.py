"""Plays a game of Mastermind against a server, always guessing a code that could be the secret.

python3 examples/http_bot.py [BASE_URL]
"""

import argparse
import http.client
import itertools
import json
import random
import sys
import time
import urllib.error
import urllib.parse
import urllib.request
from typing import Any


class Refusal(Exception):
    """The server said no, and would say so again. `code` is the API's, such as `game_over`."""

    def __init__(self, reply: urllib.error.HTTPError) -> None:
        try:
            body = json.load(reply)
            self.code, sentence = body["code"], body["error"]
        except (ValueError, KeyError):
            self.code, sentence = (
                None,
                f"The server answered {reply.code} {reply.reason}.",
            )
        super().__init__(sentence)


def call(
    base: str, route: str, patience: float = 600, **query: object
) -> dict[str, Any]:
    """Calls the API. After a 429, a 5xx or no reply, it tries again for `patience` seconds."""
    url = f"{base}/api/{route}?{urllib.parse.urlencode(query)}"
    deadline = time.monotonic() + patience
    pause = 0.25
    while True:
        try:
            with urllib.request.urlopen(url, timeout=35) as reply:
                # A server that will not hold a request with `wait` says how soon to ask again.
                time.sleep(float(reply.headers.get("Retry-After", 0)))
                return dict(json.load(reply))
        except urllib.error.HTTPError as error:
            # The status decides, because a gateway's own refusals have no `code`.
            if error.code != 429 and error.code < 500:
                raise Refusal(error) from None
            fault = str(error)
        except (OSError, http.client.HTTPException) as error:
            fault = str(error)
        except ValueError as error:
            sys.exit(f"{base} is not a gamemaster server: {error}")
        if time.monotonic() > deadline:
            sys.exit(
                f"No answer from {base}: {fault}. Is `gamemaster serve` running there?"
            )
        # Chance keeps a class of bots from all coming back at once.
        time.sleep(random.uniform(pause / 2, pause))
        pause = min(pause * 2, 4)


def score(secret: str, guess: str) -> tuple[int, int]:
    hit = sum(a == b for a, b in zip(secret, guess))
    return hit, len(set(secret) & set(guess)) - hit


def play(base: str) -> None:
    game = call(base, "init", patience=10, game="mastermind", length=4, name="http_bot")
    possible = ["".join(code) for code in itertools.permutations("0123456789", 4)]
    for turn in itertools.count(1):
        guess = random.choice(possible)
        # With `turn`, a repeated request is not played twice, so retrying is safe.
        reply = call(base, "guess", id=game["id"], value=guess, turn=turn)
        print(f"{turn}. {guess}: hit {reply['hit']}, error {reply['error']}")
        if reply["hit"] == 4:
            print(f"Solved. Replay: {base}{game['links']['replay']}")
            return
        told = reply["hit"], reply["error"]
        possible = [code for code in possible if score(code, guess) == told]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Plays Mastermind against a server.")
    parser.add_argument("base_url", nargs="?", default="http://127.0.0.1:8080")
    try:
        play(parser.parse_args().base_url.rstrip("/"))
    except Refusal as refusal:
        sys.exit(str(refusal))
