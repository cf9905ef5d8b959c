"""Names, and a guest's own account: renaming, linking a device, signing out and erasing."""

import asyncio
import sqlite3
from contextlib import closing
from unittest.mock import AsyncMock

import pytest

from durak_online.domain.accounts.directory import UserRef
from durak_online.domain.features.guests import link_codes
from durak_online.domain.features.moderation.actions import Sanction
from durak_online.persistence.store import SqlStore
from tests.api.access.signing import ADMITTED, REFUSED, SECRET, token, user_behind, verdicts
from tests.support.accounts import labels_at, link_code, linked, name_of
from tests.support.client import GraphQLErrors, visitor
from tests.support.playing import dealt_table
from tests.support.server import ROOT, embedded_server
from tests.support.waiting import eventually
from tests.web.commands.records import all_rows

ACUTE = "\u0301"


async def test_harmful_names_are_refused_wherever_one_is_typed(anyone):
    ann = await anyone.guest("Ann")

    for name in ("\u2065", "Zed\nZed", "Zed\u202e"):
        for client, mutation in ((anyone, "guestSignIn"), (ann, "viewerRename"), (ann, "tableCreate")):
            error = await client.refused(mutation, name=name)
            assert (error["code"], error["field"]) == ("INVALID_INPUT", "name")
    assert (await ann.refused("viewerRename", name="Deleted user"))["code"] == "INVALID_INPUT"


async def names_shown_at(anyone, table_id):
    """A table with its seats and chat, and its card in the lobby."""
    shown = await anyone.query(
        """query ($id: ID!) {
          table(id: $id) { name seats { label user { name } } messages { nodes { text author { name } } } }
          tables { nodes { id name seated { name } } }
        }""",
        id=table_id,
    )
    [card] = [card for card in shown["tables"]["nodes"] if card.pop("id") == table_id]
    return shown["table"], card


async def test_a_name_that_comes_from_a_site_is_shown_harmlessly(serve):
    anyone = await serve(JWT_SECRET=SECRET)
    ann = anyone.but(token=token(name="Ann\n\u202eLee"))

    table, card = await names_shown_at(anyone, (await ann.do("tableCreate", name="Test"))["id"])

    assert table["seats"] == [{"label": "Ann Lee", "user": {"name": "Ann Lee"}}]
    assert card["seated"] == [{"name": "Ann Lee"}]
    assert (await user_behind(anyone, token(sub="other", name="Deleted user")))["name"] == "Player"


async def test_what_an_earlier_release_stored_is_shown_harmlessly(tmp_path, monkeypatch):
    dump = (ROOT / "tests/data/format-2/durak.sql").read_text()
    for plain, harmful in {
        '"Пятница"': '"A\\nB\u202e"',
        "Борис 🃏": "Zed\u202e",
        "Привет": "a" + ACUTE * 60,
        "'Cat'": "'Deleted user'",
    }.items():
        assert plain in dump
        dump = dump.replace(plain, harmful)
    with closing(sqlite3.connect(tmp_path / "durak.db")) as database:
        database.executescript(dump)
        [(table_id,)] = database.execute("SELECT table_id FROM messages")
        [(cat_id,)] = database.execute("SELECT id FROM users WHERE name = 'Deleted user' AND NOT is_erased")
        [(stored_at,)] = database.execute("SELECT beat_at FROM heartbeat")
    # As time passes, the server rightly prunes the table.
    monkeypatch.setattr(SqlStore, "heartbeat", AsyncMock(return_value=(stored_at, 0.0, 0)))

    async with embedded_server(DATABASE_URL=f"sqlite:///{tmp_path}/durak.db") as server, visitor(server.url) as anyone:
        table, card = await names_shown_at(anyone, table_id)
        cat = await anyone.query("query ($id: ID!) { user(id: $id) { name } }", id=cat_id)

    assert table == {
        "name": "A B",
        "seats": [{"label": name, "user": {"name": name}} for name in ("Ann", "Zed")],
        "messages": {"nodes": [{"text": "a" + ACUTE * 4, "author": {"name": "Zed"}}]},
    }
    assert card == {"name": "A B", "seated": [{"name": "Ann"}, {"name": "Zed"}]}
    assert cat == {"user": {"name": "Player"}}


async def test_the_number_goes_to_whoever_sat_down_later_whatever_their_seat(anyone):
    ann, marta, other = [await anyone.guest(name) for name in ("Ann", "Marta", "Mаrta")]
    table_id = await dealt_table([ann, marta], maxPlayers=4)
    await ann.do("tableLeave", tableId=table_id)
    await other.do("tableJoin", tableId=table_id)

    assert await labels_at(anyone, table_id) == ["Mаrta 2", "Marta"]
    await marta.do("tableLeave", tableId=table_id)
    assert await labels_at(anyone, table_id) == ["Mаrta"]


async def test_a_new_name_reaches_the_seat_the_game_the_lobby_and_open_sockets(anyone):
    ann, bob = await anyone.guest("Anm"), await anyone.guest("Bob")
    table_id = await dealt_table([ann, bob])

    async with ann.socket() as socket, bob.watching(table_id) as updates:
        renamed = await ann.query('mutation { viewerRename(name: " Ann ") { viewer { isGuest user { name } } } }')
        table = (await updates.until(lambda update: update["table"]["host"]["name"] == "Ann"))["table"]

        assert renamed["viewerRename"]["viewer"] == {"isGuest": True, "user": {"name": "Ann"}}
        assert [await name_of(ann), await name_of(socket)] == ["Ann", "Ann"]
        assert table["seats"][0]["user"]["name"] == table["game"]["players"][0]["user"]["name"] == "Ann"
        [card] = (await anyone.query("{ tables { nodes { host { name } } } }"))["tables"]["nodes"]
        assert card["host"]["name"] == "Ann"
        assert (await socket.do("tableCreate", name="Next"))["host"]["name"] == "Ann"


async def test_the_answer_shows_the_new_name_at_the_seat_and_a_game_left_behind_has_it_too(anyone):
    ann, bob = await anyone.guest("Anm"), await anyone.guest("Bob")
    left_id = await dealt_table([ann, bob])
    await ann.do("tableCreate", name="Next")

    renamed = await ann.query('mutation { viewerRename(name: "Ann") { viewer { table { seats { label } } } } }')

    assert renamed["viewerRename"]["viewer"]["table"]["seats"] == [{"label": "Ann"}]
    assert [player["user"]["name"] for player in (await bob.table(left_id))["game"]["players"]] == ["Ann", "Bob"]


async def test_a_muted_guest_keeps_their_name(anyone):
    ann = await anyone.guest("Ann")
    await anyone.server.app.node.moderation.impose(Sanction.MUTE, UserRef(ann.id), None, None)

    assert (await ann.refused("viewerRename", name="Buy my things"))["code"] == "MUTED"
    assert await name_of(ann) == "Ann"


async def test_a_sites_user_can_do_none_of_it(serve):
    member = (await serve(JWT_SECRET=SECRET)).but(token=token())

    assert await member.query("{ viewer { isGuest } }") == {"viewer": {"isGuest": False}}
    assert (await member.refused("viewerRename", name="Other"))["code"] == "NOT_A_GUEST"
    for mutation in ("guestLinkCreate", "guestSignOut", "viewerErase"):
        assert (await member.refused(mutation))["code"] == "NOT_A_GUEST"
    assert await name_of(member) == "Ann"


async def test_a_code_links_one_device_however_it_is_typed_and_is_not_stored(anyone):
    ann = await anyone.guest("Ann")
    replaced, code = await link_code(ann), await link_code(ann)
    typed = f" {code.lower().replace('-', ' ')}\n"
    assert code.replace("-", "") not in repr(await all_rows(anyone.server)).replace("-", "")

    tries = await asyncio.gather(*(anyone.mutate("guestLinkRedeem", code=typed) for _ in range(4)))

    [new_token] = [each["token"] for each in tries if not each["userErrors"]]
    assert new_token != ann.token
    assert [await name_of(ann), await name_of(anyone.but(token=new_token))] == ["Ann", "Ann"]
    assert new_token not in repr(await all_rows(anyone.server))
    for wrong in (code, replaced, "", "\0\ud800"):
        error = await anyone.refused("guestLinkRedeem", code=wrong)
        assert (error["code"], error["field"]) == ("NOT_FOUND", "code")


async def link_code_expiry(guest):
    return (await guest.query("{ viewer { linkCodeExpiresAt } }"))["viewer"]["linkCodeExpiresAt"]


async def test_only_its_owner_sees_that_a_code_still_works(anyone):
    ann, bob = await anyone.guest("Ann"), await anyone.guest("Bob")
    await link_code(ann)
    link = (await ann.query("mutation { guestLinkCreate { code expiresAt } }"))["guestLinkCreate"]
    assert [await link_code_expiry(ann), await link_code_expiry(bob)] == [link["expiresAt"], None]

    await anyone.mutate("guestLinkRedeem", code=link["code"])
    assert await link_code_expiry(ann) is None


async def test_an_expired_code_is_refused_and_pruned(anyone, monkeypatch):
    monkeypatch.setattr(link_codes, "LINK_SECONDS", -1)
    guest = await anyone.guest()
    code = await link_code(guest)
    app = anyone.server.app

    assert await link_code_expiry(guest) is None
    assert (await anyone.refused("guestLinkRedeem", code=code))["code"] == "NOT_FOUND"
    await app.store.prune(app.node.clock.now() + 24 * 3600)
    assert (await all_rows(anyone.server))["link_codes"] == []


async def test_an_address_may_try_ten_codes_a_minute(serve):
    anyone = await serve(RATE_LIMITS="on")
    for _ in range(10):
        await anyone.refused("guestLinkRedeem", code="WRONG")

    with pytest.raises(GraphQLErrors) as raised:
        await anyone.mutate("guestLinkRedeem", code="WRONG")
    assert raised.value.code == "RATE_LIMITED"


@pytest.mark.parametrize("leaving", [0, 1], ids=["first token", "linked token"])
async def test_signing_out_revokes_one_token_and_closes_only_its_sockets(anyone, leaving):
    devices = [ann := await anyone.guest("Ann"), await linked(ann)]
    gone, kept = devices[leaving], devices[1 - leaving]

    async with gone.socket() as closing, kept.socket() as staying:
        assert await closing.do("guestSignOut") == {"id": ann.id}

        assert await verdicts(gone) == REFUSED
        assert await closing.close_code() == 4403
        assert await name_of(staying) == "Ann"
    assert await verdicts(kept) == ADMITTED


async def test_erasing_oneself_ends_every_token_the_seat_the_code_and_the_blocks(anyone):
    ann, bob = await anyone.guest("Annabelle"), await anyone.guest("Bob")
    phone = await linked(ann)
    code = await link_code(ann)
    table_id = await dealt_table([ann, bob])
    await ann.do("userBlock", userId=bob.id)
    await bob.do("userBlock", userId=ann.id)

    async with phone.socket() as socket:
        erased = await ann.query("mutation { viewerErase { viewer { user { name } } } }")
        assert await socket.close_code() == 4403

    async def is_forgotten():
        return "Annabelle" not in repr(await all_rows(anyone.server)) and await labels_at(bob, table_id) == ["Bob"]

    await eventually(is_forgotten)
    assert erased["viewerErase"]["viewer"]["user"]["name"] == "Deleted user"
    assert [await verdicts(ann), await verdicts(phone)] == [REFUSED, REFUSED]
    assert (await anyone.refused("guestLinkRedeem", code=code))["code"] == "NOT_FOUND"
    rows = await all_rows(anyone.server)
    assert rows["guest_tokens"] == rows["link_codes"] == rows["blocks"] == []
