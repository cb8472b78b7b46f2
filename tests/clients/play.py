"""Plays through the typed fields of the client that `run` generates. Usage: play.py URL"""

import sys
from uuid import UUID

from gamemaster_client import AuthenticatedClient, Client, models
from gamemaster_client.api.contests import (
    join_contest,
    new_contest,
    next_game,
    standings,
    start_contest,
)
from gamemaster_client.api.help_ import hint, review, rules
from gamemaster_client.api.play import events, giveup, guess, init, make_move, status
from gamemaster_client.api.resources import create_game, create_move
from gamemaster_client.api.share import image

client = Client(sys.argv[1])
assert rules.sync(client=client).games[0].options[0].name == "length"

game = init.sync(
    client=client, game=models.InitGame.TICTACTOE, opponent=models.InitOpponent.HARD
)
assert isinstance(game.id, UUID) and not game.additional_properties
refusal = make_move.sync(client=client, id=game.id, value="z9")
assert refusal.code == models.ErrorCode.ILLEGAL_MOVE
while game.outcome is None:
    best = hint.sync(client=client, id=game.id).value
    game = make_move.sync(client=client, id=game.id, value=best, turn=game.turn)
    assert game.events[0].type_ == "MarkPlaced" and not game.additional_properties
assert (game.outcome.winners, game.seats[1].name) == ([], "hard")
assert len(review.sync(client=client, id=game.id).review) == 9
assert events.sync(client=client, id=game.id).events[-1].type_ == "GameDrawn"
assert image.sync(client=client, id=game.id).payload.read(4) == b"\x89PNG"

race = init.sync(client=client, secret="0123", players=2)
racer = AuthenticatedClient(sys.argv[1], token=race.tokens[1])
assert guess.sync(client=racer, id=race.id, value="0132").hit == 2
assert status.sync(client=racer, id=race.id).histories[0].error == 2
assert giveup.sync(client=client, id=race.id, token=race.tokens[0]).seats[0].gave_up

puzzle = create_game.sync(
    client=client, body=models.CreateGameBody(board="010,111,010")
)
solved = create_move.sync(
    puzzle.id, client=client, body=models.CreateMoveBody(row=1, col=1)
)
assert solved.outcome.winners == [0]

contest = new_contest.sync(client=client, rounds=1)
entrant = join_contest.sync(client=client, code=contest.code, name="Python")
start_contest.sync(client=client, id=contest.id, token=contest.host_token)
assert (
    next_game.sync(client=client, id=entrant.id, token=entrant.token).view.contest
    == contest.id
)
assert standings.sync(client=client, id=contest.id).standings[0].solved == 0
print("The generated Python client plays")
