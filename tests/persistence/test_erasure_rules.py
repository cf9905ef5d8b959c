"""Every column that names a user has a rule for erasure, or a reason to need none."""

from sqlalchemy import Column, String
from sqlalchemy.sql.visitors import iterate

from durak_online.persistence.database.statements import Statement
from durak_online.persistence.models import Row
from durak_online.persistence.stores import erasure
from tests.support import tournaments
from tests.support.playing import dealt_table, play_out
from tests.support.site import KEY, SITE_SETTINGS, in_hours, match_won, site_user
from tests.support.waiting import eventually
from tests.web.commands.records import all_rows

# Erasure reaches these table by table, and not by one statement.
CLEANED_AT_EACH_TABLE = {
    "messages.author_id": "their messages are deleted",
    "seats.user_id": "they are unseated",
    "parties.user_ids": "the invitation ends",
}
KEEP_ONLY_THE_ID = {
    "game_players.user_id": "their results are part of other people's games",
    "invitations.user_id": "it finds the tables to clean, and goes with its table",
    "invitations.created_by": "it goes with its table",
    "moderation_actions.moderator_id": "the log must still tell one moderator's actions from another's",
    "presence.user_id": "it holds only an instant",
    "viewer_versions.user_id": "it holds only a counter, which tells their subscriptions to end",
}
# Columns that are named like an id, with no foreign key to say of what.
NOT_USERS = {"table_id", "message_id", "deck_id", "back_id", "color_id", "puzzle_id", "external_id"}
# Their rules clear what the user wrote, and leave the row.
KEEP_THE_ROW = {
    "users.id",
    "tournaments.created_by",
    "reports.reporter_id",
    "reports.reported_id",
    "moderation_actions.target_id",
}


def names_a_user(column):
    if column.foreign_keys:
        return any(key.column.table.name == "users" for key in column.foreign_keys)
    is_like_an_id = column.name.endswith(("_id", "_ids", "_by")) and column.name not in NOT_USERS
    return is_like_an_id or str(column) == "users.id"


def user_columns():
    return {str(column) for table in Row.metadata.tables.values() for column in table.c if names_a_user(column)}


async def test_each_column_that_names_a_user_has_a_rule_or_a_reason(store):
    statements = [each for each in vars(erasure).values() if isinstance(each, Statement)]
    statements += [each for upkeep in store.upkeeps for each in upkeep.erasure]
    parts = (part for each in statements for part in iterate(each.change.whereclause))
    ruled = {str(part) for part in parts if isinstance(part, Column)}

    assert user_columns() - ruled == {*CLEANED_AT_EACH_TABLE, *KEEP_ONLY_THE_ID}


def test_a_new_column_counts_as_naming_a_user_until_it_is_said_not_to():
    assert names_a_user(Column("winner_id", String))


async def test_an_erased_user_is_left_only_where_there_is_a_reason_and_their_words_nowhere(serve):
    anyone = await serve(**SITE_SETTINGS)
    gone = await site_user(anyone, "secret-sub", name="Secret name")
    bob, cat = await anyone.guests(2)
    table_id = await dealt_table([gone, bob], name="Secret table", deckSize=24)
    await play_out([gone, bob], table_id)
    await gone.do("messageSend", tableId=table_id, text="Secret words", idempotencyKey="secret key")
    await gone.do("trackAdd", title="Secret song", url="https://example.com/secret.mp3")
    await gone.do("reportCreate", userId=bob.id, reason="Secret reason")
    await gone.do("tableLeave", tableId=table_id)
    await match_won(anyone, gone, bob, league="weekly")
    await tournaments.join(gone, await tournaments.create(gone, name="Secret cup", startsAt=in_hours(1)))
    await gone.do("tableCreate", name="Secret party", invitees=[bob.id])
    await gone.do("userBlock", userId=cat.id)
    await cat.do("userBlock", userId=gone.id)

    async def columns_with(text):
        return {
            f"{table}.{name}"
            for table, rows in (await all_rows(anyone.server)).items()
            for row in rows
            for name, value in row._asdict().items()
            if text in str(value).lower()
        }

    deleted = {"blocks.user_id", "blocks.blocked_id", "league_points.user_id", "entrants.user_id"}
    assert await columns_with(gone.id) >= {*CLEANED_AT_EACH_TABLE, *deleted}
    await anyone.but(token=KEY).do("siteUserErase", user={"id": gone.id})

    async def is_forgotten():
        return not await columns_with("secret")

    await eventually(is_forgotten)
    assert await columns_with(gone.id) & user_columns() <= {*KEEP_ONLY_THE_ID, *KEEP_THE_ROW}
