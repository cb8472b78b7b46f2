"""Plays whole games through the official MCP client.

Usage: play.py URL, or play.py COMMAND... for a server on standard input and output.
"""

import asyncio
import sys

from mcp import Client, StdioServerParameters


async def play(client):
    async def call(tool, **arguments):
        result = await client.call_tool(tool, arguments)
        assert not result.is_error, result.content
        assert result.content[0].text
        return result.structured_content

    assert len((await client.list_tools()).tools) == 9
    assert "tictactoe" in [game["name"] for game in (await call("list_games"))["games"]]

    game = await call("start_game", game="tictactoe", opponent="hard")
    refused = await client.call_tool("make_move", {"id": game["id"], "value": "z9"})
    assert refused.is_error and refused.structured_content["code"] == "illegal_move"
    while game["outcome"] is None:
        hint = await call("get_hint", id=game["id"])
        move = {"id": game["id"], "value": hint["value"], "turn": game["turn"]}
        game = await call("make_move", **move)
        assert (await call("make_move", **move))["sequence"] == game["sequence"]
    assert game["outcome"] == {"winners": [], "reason": "finished"}
    assert (await call("get_game", id=game["id"]))["moves"] == 9
    assert len((await call("review_game", id=game["id"]))["review"]) == 9

    game = await call("start_game", secret="0123")
    assert (await call("give_up", id=game["id"]))["value"] == "0123"


async def main(target, *arguments):
    server = (
        StdioServerParameters(command=target, args=list(arguments))
        if arguments
        else target
    )
    # `legacy` opens with the handshake that clients from before 2026 use.
    for mode in ["auto", "legacy"]:
        async with Client(server, mode=mode) as client:
            await play(client)
            print(
                f"The MCP client plays through {target}, in protocol {client.protocol_version}"
            )


asyncio.run(main(*sys.argv[1:]))
