"""Making, listing, entering and cancelling tournaments. `test_tournament_games.py` plays in them."""

import asyncio

import pytest

from durak_online.domain.features.tournaments import tournament as rules
from tests.support.client import GraphQLErrors
from tests.support.limits import at
from tests.support.marks import sqlite_only
from tests.support.playing import dealt_table
from tests.support.site import KEY, SITE_SETTINGS
from tests.support.tournaments import (
    accepted,
    create,
    in_seconds,
    join,
    read,
    try_to,
    try_to_create,
)

LISTED = """query ($after: String) {
  tournaments(first: 2, after: $after) { nodes { name } pageInfo { endCursor hasNextPage } }
}"""


def refusal(payload):
    [error] = payload["userErrors"]
    assert payload["tournament"] is None
    return error["code"], error["field"]


async def state_of(client, tournament_id):
    standing = (await read(client, tournament_id))["viewerStanding"]
    return standing and standing["state"]


@sqlite_only
async def test_bad_input_names_its_field(anyone):
    ann = await anyone.guest()
    for fields, field in (
        ({"name": " "}, "name"),
        ({"name": "x" * 61}, "name"),
        ({"name": "two\nlines"}, "name"),
        ({"tableSize": 1}, "tableSize"),
        ({"tableSize": 5, "rules": {"deckSize": 24}}, "tableSize"),
        ({"rules": {"teams": True}}, "teams"),
        ({"rules": {"deckSize": 25}}, "deckSize"),
        ({"minutes": 0}, "minutes"),
        ({"minutes": 721}, "minutes"),
        ({"startsAt": in_seconds(-120)}, "startsAt"),
        ({"startsAt": in_seconds(31 * 24 * 3600)}, "startsAt"),
        ({"idempotencyKey": "k" * 65}, "idempotencyKey"),
    ):
        assert refusal(await try_to_create(ann, **fields)) == ("INVALID_INPUT", field)
    assert refusal(await try_to(ann, "Join", "nothing")) == ("NOT_FOUND", "tournamentId")
    assert await read(anyone, "0" * 24) is None
    for client, fields, code in ((anyone, {}, "UNAUTHENTICATED"), (ann, {"league": "Mine"}, "FORBIDDEN")):
        with pytest.raises(GraphQLErrors) as failure:
            await try_to_create(client, **fields)
        assert failure.value.code == code
    assert accepted(await try_to_create(ann, startsAt=in_seconds(-5)))["status"] == "RUNNING"


async def test_the_list_has_the_running_and_then_the_soonest_and_a_retry_makes_no_second_one(anyone):
    ann = await anyone.guest()
    await create(ann, name="Later", startsAt=in_seconds(7200))
    await create(ann, name="Hidden", isPrivate=True)
    ids = await asyncio.gather(*(create(ann, name="Soon", startsAt=in_seconds(60), idempotencyKey="k") for _ in "ab"))
    await create(ann, name="Now")
    accepted(await try_to(ann, "Cancel", await create(ann, name="Never played", startsAt=in_seconds(30))))

    first = (await anyone.query(LISTED))["tournaments"]
    second = (await anyone.query(LISTED, after=first["pageInfo"]["endCursor"]))["tournaments"]
    assert [each["name"] for each in first["nodes"] + second["nodes"]] == ["Now", "Soon", "Later"]
    assert ids[0] == ids[1] and not second["pageInfo"]["hasNextPage"]
    found = await read(anyone, f" {ids[0].upper()} ")
    assert (found["createdBy"], found["entrantCount"], found["status"]) == ({"id": ann.id}, 0, "SCHEDULED")


async def test_joining_and_pausing_twice_change_nothing_and_another_device_hears_of_them(anyone):
    ann = await anyone.guest()
    coming, running = await create(ann, startsAt=in_seconds(60)), await create(ann)
    async with ann.socket() as socket:
        updates = await socket.subscribe("subscription { viewerUpdated { tournamentIds } }")
        for tournament_id in (coming, running):
            await asyncio.gather(join(ann, tournament_id), join(ann, tournament_id))
        await updates.until(lambda viewer: viewer["tournamentIds"] == [running, coming])
        for tournament_id in (coming, coming, running, running):
            accepted(await try_to(ann, "Pause", tournament_id))
        await updates.until(lambda viewer: viewer["tournamentIds"] == [running])

    assert (await state_of(ann, coming), await state_of(ann, running)) == (None, "PAUSED")
    assert (await ann.query("{ viewer { tournaments { id } } }"))["viewer"]["tournaments"] == [{"id": running}]
    assert (await join(ann, running))["viewerStanding"]["state"] == "WAITING"


async def test_one_is_active_in_one_running_tournament_or_at_one_other_table(anyone):
    ann, bob = await anyone.guests(2)
    first, second = await create(ann), await create(ann)
    await join(ann, first)
    await join(ann, second)
    assert (await state_of(ann, first), await state_of(ann, second)) == ("PAUSED", "WAITING")

    waiting = await ann.do("tableCreate", name="Elsewhere")
    assert await state_of(ann, second) == "PAUSED"
    await join(ann, second)
    assert (await anyone.table(waiting["id"]))["status"] == "CLOSED"

    playing = await dealt_table([ann, bob])
    await join(ann, second)
    assert (await ann.table(playing))["viewerSeat"] == 0


async def test_its_maker_cancels_it_before_the_start_and_the_site_at_any_time(serve):
    anyone = await serve(**SITE_SETTINGS)
    (ann, bob), site = await anyone.guests(2), anyone.but(token=KEY)
    coming, running = await create(ann, startsAt=in_seconds(60)), await create(ann)

    for client, tournament_id in ((bob, coming), (ann, running)):
        assert refusal(await try_to(client, "Cancel", tournament_id))[0] == "NOT_ALLOWED"
    for client, tournament_id in [(ann, coming), (site, running)] * 2:
        assert accepted(await try_to(client, "Cancel", tournament_id))["status"] == "CANCELLED"
    assert refusal(await try_to(bob, "Join", running))[0] == "NOT_ALLOWED"
    actions = (await site.query("{ site { actions { nodes { action targetId } } } }"))["site"]["actions"]["nodes"]
    assert actions == [{"action": "cancel-tournament", "targetId": running}]


async def test_its_name_is_moderated_as_a_tables_is_and_the_shut_out_leave_its_standings(serve):
    anyone = await serve(**SITE_SETTINGS)
    ann, site = await anyone.guest(), anyone.but(token=KEY)
    rude, renamed = await create(ann, name="Rude"), await create(ann, name="Worse")
    await join(ann, rude)
    await site.query(f'mutation {{ siteTournamentRename(tournamentId: "{renamed}", name: "Cup") {{ __typename }} }}')

    async def after(mutation):
        await site.do(mutation, user={"id": ann.id})
        assert (await read(anyone, renamed))["name"] == "Cup"
        found = await read(anyone, rude)
        return found["name"], found["entrantCount"], len(found["standings"]["nodes"])

    assert await after("siteUserMute") == ("Rude", 1, 1)
    assert refusal(await try_to_create(ann, name="Ruder")) == ("MUTED", "name")
    await create(ann, name="Турнир")
    assert await after("siteUserBan") == ("Tournament", 0, 0)
    assert await after("siteUserUnban") == ("Rude", 1, 1)
    assert await after("siteUserErase") == ("Tournament", 0, 0)


async def test_a_full_tournament_and_too_many_entries_are_refused(anyone, monkeypatch):
    monkeypatch.setattr(rules, "MOST_ENTRIES", 1)
    ann, bob, cat, dan = await anyone.guests(4)
    first, second = [await create(ann, startsAt=in_seconds(60)) for _ in "ab"]
    app = anyone.server.app
    crowd = await asyncio.gather(*(app.node.accounts.sign_in_guest("Crowd") for _ in range(1998)))
    stored = await app.store.tournament(first)
    await asyncio.gather(*(app.store.enter(stored, user.id, None, 0.0) for _, user in crowd))

    answers = await asyncio.gather(*(try_to(each, "Join", first) for each in (ann, bob, cat, dan)))
    assert sorted(len(each["userErrors"]) for each in answers) == [0, 0, 1, 1]
    entrant = next(each for each, answer in zip((ann, bob, cat, dan), answers, strict=True) if answer["tournament"])
    assert refusal(await try_to(entrant, "Join", second)) == ("INVALID_INPUT", "tournamentId")
    assert (await join(entrant, first))["entrantCount"] == 2000


@sqlite_only
async def test_a_user_makes_five_a_day_and_an_address_twenty(serve):
    anyone = await serve(RATE_LIMITS="on", TRUSTED_PROXIES="127.0.0.1")
    makers = await anyone.guests(5)
    for maker in makers[:4]:
        assert (await try_to_create(maker, minutes=0))["userErrors"]
        for _ in range(5):
            await create(maker)

    for refused in (at(makers[0], "10.0.0.1"), makers[4]):
        with pytest.raises(GraphQLErrors, match="RATE_LIMITED"):
            await create(refused)
    await create(at(makers[4], "10.0.0.1"))
