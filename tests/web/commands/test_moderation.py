"""`durak users`, `mute`, `ban`, `erase` and `promote`, against a running server."""

import json
from functools import partial

import pytest

from durak_online.domain.accounts.users import User
from tests.api.access.signing import ADMITTED, BANNED, REFUSED, SECRET, user_behind, verdicts
from tests.support import tournaments
from tests.support.client import PLAYERS, TABLE_UPDATED, USER, visitor
from tests.support.moderators import log_of
from tests.support.playing import dealt_table, own_move, play_out, skip_to_bout
from tests.support.server import embedded_server
from tests.support.site import site_user
from tests.support.waiting import eventually
from tests.web.commands.command import durak, durak_process
from tests.web.commands.records import all_rows

PUBLIC = f"""query ($gameId: ID!) {{
  tables {{ nodes {{ name host {USER} seated {USER} }} }}
  leaderboard {{ nodes {USER} }}
  replay(gameId: $gameId) {{ players {PLAYERS} frames {{ events {{ ... on GameEnded {{ players {PLAYERS} }} }} }} }}
}}"""
CHAT = f"query ($id: ID!) {{ table(id: $id) {{ messages {{ nodes {{ text author {USER} }} }} }} }}"


@pytest.fixture
def starts_migrated():
    return True


@pytest.fixture
def operator(database_url):
    return partial(durak, DATABASE_URL=database_url)


@pytest.fixture
async def anyone(serve):
    return await serve(JWT_SECRET=SECRET)


async def first_gift(anyone):
    return (await anyone.query("{ giftSections { gifts { id } } }"))["giftSections"][0]["gifts"][0]["id"]


async def test_users_are_found_by_part_of_a_name_in_any_letter_case_and_script(anyone, operator):
    names = ("Ann", "JOANNA", "Аня 🃏", "100%_(a.b)", "Eve\x1b[2J\nx")
    ids = {name: (await anyone.guest()).id for name in names}
    for name, user_id in ids.items():
        # Straight into the store, since the last is a name that only an earlier release accepted.
        await anyone.server.app.store.update_user(User(user_id, name))

    async def found(text):
        return {line.split()[0] for line in (await operator("users", text)).success().splitlines()}

    assert await found(" aNN ") == {ids["Ann"], ids["JOANNA"]}
    assert await found("аНЯ 🃏") == {ids["Аня 🃏"]}
    assert await found("%_(A.") == await found(".") == {ids["100%_(a.b)"]}
    assert (await operator("users", "eve")).success() == f"{ids[names[-1]]}  'Eve\\x1b[2J\\nx'\n"
    assert "no user" in (await operator("users", "Zoe")).failure()


async def test_a_mute_and_its_lifting_take_effect_on_an_open_socket_and_leave_play_alone(anyone, operator):
    ann, bob = await anyone.guests(2)
    table_id = await dealt_table([ann, bob])
    loud = ann if own_move(await ann.table(table_id)) else bob

    async with loud.socket() as socket:
        assert "muted" in (await operator("mute", f" {loud.id.upper()} ")).success()
        assert (await socket.refused("messageSend", tableId=table_id, text="Hi"))["code"] == "MUTED"
        gift = {"toUserId": bob.id, "giftId": await first_gift(anyone)}
        assert (await socket.refused("giftSend", tableId=table_id, **gift))["code"] == "MUTED"
        await socket.do("movePlay", **own_move(await socket.table(table_id)))

        assert "muted" not in (await operator("unmute", loud.id)).success()
        assert (await socket.do("messageSend", tableId=table_id, text="Sorry"))["number"] == 1


async def test_a_ban_closes_the_socket_and_the_stream_and_frees_the_seat_until_it_is_lifted(
    anyone, operator, database_url
):
    ann, bob = await site_user(anyone, sub="ann@site"), await anyone.guest("Bob")
    table_id = await dealt_table([ann, bob])
    await skip_to_bout(anyone, table_id, 5)
    request = {"json": {"query": TABLE_UPDATED, "variables": {"tableId": table_id}}}
    request["headers"] = {**ann.headers, "Accept": "text/event-stream"}

    async with (
        ann.socket() as socket,
        anyone.http.stream("POST", f"{anyone.url}/graphql", **request) as stream,
        bob.watching(table_id) as updates,
    ):
        await anext(updates)
        assert "banned" in (await durak_process("ban", "ann@site", DATABASE_URL=database_url)).success()

        assert await socket.close_code() == 4403
        assert b"event: complete" not in await stream.aread()
        left, ended = (await anext(updates))["events"]
        assert (left["user"]["id"], left["reason"]) == (ann.id, "REMOVED")
        assert [player["outcome"] for player in ended["players"]] == ["LEFT", "OUT"]
    assert await verdicts(ann) == BANNED
    assert (await anyone.query("{ leaderboard { nodes { id } } }"))["leaderboard"]["nodes"] == [{"id": bob.id}]

    (await operator("unban", ann.id)).success()

    assert await verdicts(ann) == ADMITTED
    assert (await ann.do("tableJoin", tableId=table_id))["viewerSeat"] == 0


async def test_an_erased_users_name_picture_and_words_are_nowhere_in_the_database_or_the_api(anyone, operator):
    ann = await site_user(anyone, sub="ann", name="Zzyzx", picture="https://site.example/zzyzx.png")
    bob, cat, dan = await anyone.guests(3)
    gift_id = await first_gift(anyone)
    await ann.do("trackAdd", title="Zzyzx's song", url="https://site.example/zzyzx.mp3")

    async def talk(table_id, other):
        await ann.do("messageSend", tableId=table_id, text="Call Zzyzx on 555 0100")
        await other.do("messageSend", tableId=table_id, text="Hello")
        await ann.do("giftSend", tableId=table_id, toUserId=other.id, giftId=gift_id)
        await other.do("giftSend", tableId=table_id, toUserId=ann.id, giftId=gift_id)

    closed = (await ann.do("tableCreate", name="Zzyzx alone"))["id"]
    played = await dealt_table([ann, bob], name="Zzyzx's table", deckSize=24)
    await talk(played, bob)
    game_id = (await play_out([ann, bob], played))[0][-1]["table"]["game"]["id"]
    playing = await dealt_table([cat, ann, dan], name="Cat's table")
    await talk(playing, cat)

    async def everything():
        shown = [await anyone.query(PUBLIC, gameId=game_id)]
        for table_id in (closed, played, playing):
            async with anyone.watching(table_id, after_version=0) as updates:
                shown += [await anext(updates), await anyone.query(CHAT, id=table_id)]
        return {
            "api": json.dumps(shown),
            **{name: repr(rows) for name, rows in (await all_rows(anyone.server)).items()},
        }

    async def traces():
        return {place for place, text in (await everything()).items() if "zzyzx" in text.lower()}

    async def is_gone():
        return not await traces() and len((await anyone.table(playing))["seats"]) == 2

    assert await traces() == {"api", "users", "tracks", "tables", "changes", "lobby", "messages"}
    async with ann.socket() as socket:
        assert "erased" in (await operator("erase", "ann")).success()
        assert await socket.close_code() == 4403
    await eventually(is_gone)

    public = await anyone.query(PUBLIC, gameId=game_id)
    assert public["replay"]["players"][0]["user"] == {
        "id": ann.id,
        "name": "Deleted user",
        "avatarUrl": None,
        "isBot": False,
    }
    assert {table["name"] for table in public["tables"]["nodes"]} == {"Table", "Cat's table"}
    assert [each["text"] for each in (await anyone.query(CHAT, id=played))["table"]["messages"]["nodes"]] == ["Hello"]
    assert (await play_out([cat, dan], playing))[0][-1]["table"]["status"] == "FINISHED"
    assert await traces() == set()


async def test_an_erasure_made_while_no_node_ran_is_finished_by_the_next(database_url, serve, operator):
    async with embedded_server(DATABASE_URL=database_url) as earlier, visitor(earlier.url) as anyone:
        ann = await anyone.guest("Zzyzx")
        await ann.do("tableCreate", name="Zzyzx's table")
    (await operator("erase", ann.id)).success()

    anyone = await serve()

    async def is_gone():
        return "Zzyzx" not in repr(await all_rows(anyone.server))

    await eventually(is_gone)
    assert await verdicts(anyone.but(token=ann.token)) == REFUSED


async def test_a_ban_outlasts_erasure_and_once_it_is_lifted_the_subject_is_a_new_user(anyone, operator):
    ann = await site_user(anyone, sub="ann")

    async def is_shut_out():
        return await verdicts(ann) == BANNED

    (await operator("ban", "ann")).success()
    (await operator("erase", "ann")).success()
    await eventually(is_shut_out)
    (await operator("unban", "ann")).success()

    assert (await user_behind(anyone, ann.token))["id"] != ann.id


async def test_a_promotion_and_a_demotion_take_effect_on_an_open_socket(anyone, operator):
    mila, ann = await site_user(anyone, sub="mila"), await anyone.guest()

    async with mila.socket() as socket:
        viewer = await socket.subscribe("subscription { viewerUpdated { isModerator } }")
        assert await anext(viewer) == {"isModerator": False}
        assert "moderator" in (await operator("promote", "mila")).success()
        assert await anext(viewer) == {"isModerator": True}
        await socket.do("siteUserMute", user={"id": ann.id})
        assert await log_of(socket) == [("promote", mila.id, None, None), ("mute", ann.id, None, mila.id)]

        assert "moderator" not in (await operator("demote", mila.id)).success()
        assert await anext(viewer) == {"isModerator": False}
        assert (await socket.execute("{ site { __typename } }"))["errors"][0]["extensions"]["code"] == "FORBIDDEN"
    [mute] = [line for line in (await operator("actions")).success().splitlines() if ann.id in line]
    assert mila.id in mute


async def test_a_tournament_is_renamed_and_cancelled(anyone, operator):
    cup = await tournaments.create(await anyone.guest(), name="Zzyzx")

    (await operator("rename-tournament", cup, "Fair")).success()
    (await operator("cancel-tournament", cup)).success()

    async def has_changed():
        shown = await anyone.query("query ($id: ID!) { tournament(id: $id) { name status } }", id=cup)
        return shown["tournament"] == {"name": "Fair", "status": "CANCELLED"}

    await eventually(has_changed)
    assert "tournament" in (await operator("cancel-tournament", "0" * 24)).failure()


async def test_an_unknown_user_is_named_in_one_line(anyone, operator):
    for command in ("mute", "unmute", "ban", "unban", "erase", "promote", "demote"):
        assert "'0123456789abcdef01234567'" in (await operator(command, "0123456789abcdef01234567")).failure()


async def test_a_mistyped_database_is_not_created(tmp_path):
    failure = (await durak("ban", "ann", DATABASE_URL=f"sqlite:///{tmp_path}/typo.db")).failure()

    assert "DURAK_DATABASE_URL" in failure
    assert list(tmp_path.iterdir()) == []
