"""docs/api: its examples run, and its tables agree with the code."""

import json
import re
import uuid

import pytest

from durak_online.api.access import rates
from durak_online.api.access.rates import Rate
from durak_online.api.errors import Code, CodedError
from durak_online.api.execution import cost, documents, requests
from durak_online.api.schema.context import READ_SECONDS
from durak_online.api.schema.root import core_schema
from durak_online.api.transport import backlog, persisted, websocket
from durak_online.api.transport.http import BODY_SECONDS
from durak_online.domain.accounts import directory, users
from durak_online.domain.common import pages, text
from durak_online.domain.features.blocks.operations import BLOCK_LIMIT
from durak_online.domain.features.chat import messages
from durak_online.domain.features.music import tracks
from durak_online.domain.features.tournaments.tournament import MOST_ENTRANTS, MOST_ENTRIES
from durak_online.domain.tables import invitation, table
from durak_online.domain.tables.operations import commits, table_topic
from durak_online.domain.tables.points import LEAGUE_LIMIT
from durak_online.web.serving import http_protocol, socket_protocol
from durak_online.web.serving.server import PING_SECONDS
from tests.docs.pages import block, blocks, page, table_under
from tests.docs.walk import Walk
from tests.interop.node import output_of
from tests.support.marks import SQLITE_ONLY
from tests.support.playing import own_move

pytestmark = SQLITE_ONLY

PER_ADDRESS = (
    Rate.GUESTS,
    Rate.LINK_CODES,
    Rate.INVITATIONS_FROM_AN_ADDRESS,
    Rate.PRACTICE_FROM_AN_ADDRESS,
    Rate.TOURNAMENTS_FROM_AN_ADDRESS,
)
# A test below holds the server to it.
OPERATION_ID_LIMIT = 128


def listed_limits():
    headings = ("## Rates", "## Content", "## Sizes", "## Budgets")
    return dict(row for heading in headings for row in table_under("api/limits.md", heading))


async def test_every_example_gives_the_reply_that_the_page_shows(serve):
    anyone, walk = await serve(BOT_DELAY_SECONDS=0), Walk("api")

    async def curl(containing, token=""):
        example = block("api", "sh", containing)
        script = f"export no_proxy='*' TOKEN={token}; " + example.replace("http://127.0.0.1:8000", anyone.url)
        return walk.check(example, json.loads(await output_of("sh", "-c", script)))

    token = (await curl("guestSignIn"))["token"]
    await curl("$TOKEN", token)
    ann = anyone.but(token=token)
    await walk.run(ann, "mutation Recovery")
    table_id = (await walk.run(ann, "mutation Create"))["table"]["id"]

    async with ann.socket() as socket:
        follow, play = block("api", "graphql", "subscription Follow"), block("api", "graphql", "mutation Play")
        updates = await socket.subscribe(follow, tableId=table_id)
        walk.check(follow, (await updates.message())["payload"])
        await walk.run(ann, "mutation AddBot", tableId=table_id)
        async for update in updates:
            seen = update["table"]
            if seen["status"] == "FINISHED":
                break
            if move := own_move(seen):
                reply = await ann.execute(play, {**move, "version": seen["version"], "key": uuid.uuid4().hex})
                if reply["data"]["movePlay"]["version"]:
                    walk.check(play, reply)

    assert update["events"][-1]["__typename"] == "GameEnded"
    await walk.run(ann, "query Result", gameId=seen["game"]["id"])
    await walk.run(ann, "mutation TooLate", tableId=table_id)
    known = await ann.query("{ viewer { id } giftSections { gifts { id } } }")
    gift_id = known["giftSections"][0]["gifts"][0]["id"]
    await walk.run(ann, "mutation Social", tableId=table_id, userId=known["viewer"]["id"], giftId=gift_id)
    await walk.run(ann, "query Record", gameId=seen["game"]["id"])
    async with ann.socket() as socket:
        await walk.run(socket, "subscription Me")
    await walk.run(ann, "query Puzzles")
    await walk.run(ann, "mutation Solve", puzzleId=(await ann.query("{ dailyPuzzle { id } }"))["dailyPuzzle"]["id"])
    replay = await ann.query(f'{{ replay(gameId: "{seen["game"]["id"]}") {{ frames {{ seatsToMove }} }} }}')
    frame = next(number for number, each in enumerate(replay["replay"]["frames"]) if 0 in each["seatsToMove"])
    await walk.run(ann, "mutation Again", gameId=seen["game"]["id"], frame=frame)
    await walk.run(ann, "mutation Teams")
    await walk.run(ann, "mutation Invite", userId=(await anyone.guest()).id)
    tournament_id = (await walk.run(ann, "mutation Cup"))["tournament"]["id"]
    await walk.run(ann, "mutation Enter", tournamentId=tournament_id)
    async with ann.socket() as socket:
        await walk.run(socket, "subscription Standings", tournamentId=tournament_id)
    assert walk.checked == {*blocks("api", "sh"), *blocks("api", "graphql")}


def test_the_limits_are_those_of_the_code():
    assert listed_limits() == {
        "A request body, query string or socket message": f"{requests.SIZE_LIMIT:,} bytes",
        "A request's address and headers": f"{http_protocol.HEAD_LIMIT:,} bytes",
        "Time to send a request's headers, and then its body": f"{http_protocol.HEAD_SECONDS} s and {BODY_SECONDS} s",
        "Unanswered requests pipelined on one connection": f"{http_protocol.PIPELINE_LIMIT}",
        "Unsent answers on a socket, after which it starts nothing new": f"{backlog.UNSENT_LIMIT >> 20} MB",
        "Pings, pongs and fragments on a socket": f"{socket_protocol.CONTROL_FRAME_LIMIT:,} in {PING_SECONDS:.0f} s",
        "Persisted queries that a node keeps": f"{persisted.STORED_BYTES >> 20} MB",
        "A document's lines, for its errors to have `locations`": f"{documents.LOCATED_LINES:,}",
        "Copies of one value, by aliases": f"{cost.COPY_LIMIT}",
        "A document's tokens": f"{documents.TOKEN_LIMIT:,}",
        "An alias or other name in a document": f"{documents.NAME_LIMIT} characters",
        "One answer or update": f"{cost.ANSWER_LIMIT // 10**6} MB",
        "Cost, per user or address": f"{rates.BUDGET:,} at once, and {rates.BUDGET_A_SECOND:,} a second",
        "Cost of subscriptions' updates, per user or address": (
            f"{rates.BUDGET:,} at once, and {rates.UPDATE_BUDGET_A_SECOND:,} a second"
        ),
        "A read's wait for its turn": f"{READ_SECONDS} s",
        "Blocked users": f"{BLOCK_LIMIT}",
        "A document's depth": f"{cost.DEPTH_LIMIT}",
        "A document's fields and fragments, with spreads written out": f"{cost.SELECTION_LIMIT:,}",
        "Selections of one field at one place": f"{cost.REPEAT_LIMIT}",
        "An operation's cost": f"{cost.COST_LIMIT:,}",
        "Subscriptions on a socket": f"{websocket.SUBSCRIPTION_LIMIT}",
        "Operations under way on a socket": f"{websocket.OPERATION_LIMIT}",
        "An operation's id on a socket": f"{OPERATION_ID_LIMIT} characters",
        "A page (`first`, `last`)": f"{pages.PAGE_LIMIT}",
        "Versions that `afterVersion` can catch up on": f"{table_topic.RESUME_LIMIT}",
        "Updates waiting for a slow subscriber, before `eventsSkipped`": f"{table_topic.BACKLOG_LIMIT}",
        "A user's name": f"{users.NAME_LIMIT} characters",
        "A table's or a tournament's name": f"{table.TABLE_NAME_LIMIT} characters",
        "A chat message": f"{messages.MESSAGE_LIMIT} characters",
        "An idempotency key": f"{commits.KEY_LIMIT} characters",
        "A report's or a moderator's reason": f"{text.REASON_LIMIT:,} characters",
        "An `externalRef`": f"{invitation.EXTERNAL_REF_LIMIT} characters",
        "A league's label": f"{LEAGUE_LIMIT} characters",
        "Entrants in a tournament": f"{MOST_ENTRANTS:,}",
        "Open tournaments that one user has entered": f"{MOST_ENTRIES}",
        "An `externalId`": f"{directory.SUBJECT_LIMIT:,} characters",
        "An invitation's life": f"{invitation.LONGEST_SECONDS // (24 * 3600)} days",
        "Open invitations from one maker to one person": f"{invitation.MOST_TO_ONE_PERSON}",
        "Invitations listed for a viewer": f"{invitation.LISTED_INVITATIONS}",
        'Tracks in "My music"': f"{tracks.TRACK_LIMIT}",
        "A track's title": f"{tracks.TITLE_LIMIT} characters",
        "A track's address": f"{text.ADDRESS_LIMIT:,} characters",
        **{
            f"{rate.what.capitalize()}, per {'address' if rate in PER_ADDRESS else 'user'}": (
                f"{rate.most} in {rate.seconds} s"
            )
            for rate in Rate
        },
    }


async def test_an_operations_id_may_be_as_long_as_listed_and_no_longer(anyone):
    def request(length):
        return json.dumps({"id": "x" * length, "type": "subscribe", "payload": {"query": "{ __typename }"}})

    async with anyone.raw_socket() as connection:
        await connection.send(json.dumps({"type": "connection_init"}))
        await connection.recv()
        await connection.send(request(OPERATION_ID_LIMIT))
        assert [json.loads(await connection.recv())["type"] for _ in range(2)] == ["next", "complete"]
        await connection.send(request(OPERATION_ID_LIMIT + 1))
        await connection.wait_closed()

    assert connection.close_code == 4400


def test_the_refusal_shown_is_the_one_that_a_rate_gives():
    [shown] = json.loads(block("api/limits.md", "json", "RATE_LIMITED"))["errors"]
    limits = rates.RateLimits(lambda: 0.0, enabled=True)
    for _ in range(Rate.MESSAGES.most):
        limits.spend(Rate.MESSAGES, "Ann")

    with pytest.raises(CodedError, match=re.escape(shown["message"])):
        limits.spend(Rate.MESSAGES, "Ann")


def test_every_error_code_is_explained():
    assert {row[0] for row in table_under("api/errors.md", "## Errors")} == {f"`{code}`" for code in Code}


def test_the_mutations_said_to_take_a_key_are_those_that_do():
    [said] = re.findall(r"stored\. (.*) take an `idempotencyKey`", page("api/errors.md"))

    def arguments(field):
        return field.args["input"].type.of_type.fields if "input" in field.args else field.args

    fields = core_schema.mutation_type.fields
    assert set(re.findall(r"`(\w+)`", said)) == {name for name in fields if "idempotencyKey" in arguments(fields[name])}
