"""Follows "Comparing agents" of docs/agents.md, with two scripts in place of models.

Usage: compare.py URL GAMEMASTER
"""

import asyncio
import json
import subprocess
import sys
from urllib.request import urlopen

from mcp import Client

GAMES = 20
url, gamemaster = sys.argv[1:]


def contest(route):
    with urlopen(f"{url}/api/contest/{route}") as reply:
        return reply.read()


async def agent(code, name, slips):
    """Plays its first legal move, after `slips` illegal ones in each game. Gives its transcripts."""
    async with Client(f"{url}/mcp") as client:

        async def call(tool, **arguments):
            return (await client.call_tool(tool, arguments)).structured_content

        joined = await call("join_contest", code=code, name=name)
        token, transcripts = joined["token"], []
        while (turn := await call("next_game", id=joined["id"], token=token))[
            "state"
        ] == "playing":
            game = turn["view"]
            seat = {"id": game["id"], "token": token}
            assert (await call("get_hint", **seat))["code"] == "forbidden"
            for slip in range(slips):
                refused = await call("make_move", value=f"z{slip + 1}", **seat)
                assert refused["code"] == "illegal_move"
            while game["outcome"] is None:
                move = {"value": game["legal"][0], "turn": game["turn"]}
                game = await call("make_move", **move, **seat)
            transcripts.append(game["transcript"])
        return transcripts


rules = f"game=tictactoe&opponent=normal&rounds={GAMES}&seed=1&max_illegal=3"
made = json.loads(contest(f"new?{rules}&move_time=10m"))
host = f"id={made['id']}&token={made['host_token']}"
contest(f"start?{host}")
careful = asyncio.run(agent(made["code"], "Careful", 0))
careless = asyncio.run(agent(made["code"], "Careless", 2))
assert careful == careless and len(careful) == GAMES, "both get the same games"
assert len(set(careful)) > 1, "the games vary"
contest(f"close?{host}")

summary = subprocess.run(
    [gamemaster, "review", "tictactoe", "-", "--summary", "--json"],
    input=contest(f"games?{host}&format=jsonl"),
    stdout=subprocess.PIPE,
    check=True,
)
rows = {row["player"]: row for row in map(json.loads, summary.stdout.splitlines())}
assert [rows[name]["illegal"] for name in ["Careful", "Careless"]] == [0, 2 * GAMES]
for field in ["games", "wins", "draws", "losses", "mean_loss", "best_moves"]:
    assert rows["Careful"][field] == rows["Careless"][field], field
assert rows["Careful"]["games"] == GAMES and rows["Careful"]["mean_loss"] > 0
print(f"Two agents played the same {GAMES} games, and one table compares them")
