"""The third migration mends, once, what the first release let in or left out."""

import json
import time

import pytest

from durak_online.domain.tables.lobby import LobbyQuery
from tests.persistence.old_databases import dump_of, upgraded


@pytest.fixture
def starts_migrated():
    return False


def renamed(names):
    """Gives the first release's sample under other names."""
    dump = dump_of(1)
    for old, new in names.items():
        dump = dump.replace(f"'{old}'", f"'{new}'").replace(f'"{old}"', json.dumps(new))
    return dump


@pytest.mark.parametrize(
    ("harmful", "user_name", "table_name"),
    [
        ({"Ann": "A\u202enn\nX", "Пятница": "Пят\u202eница"}, "Ann X", "Пятница"),
        ({"Ann": "Deleted  user", "Пятница": "\u200b"}, "Player", "Table"),
    ],
    ids=["cleaned", "replaced"],
)
async def test_harmful_names_are_mended_wherever_they_are_stored(database_url, harmful, user_name, table_name):
    async with upgraded(database_url, renamed(harmful)) as store:
        [card], _ = await store.lobby(LobbyQuery(10))
        table = await store.table(card.id)
        account = await store.account(table.host.id)
        [seat_taken] = await store.events(table.id, 0, 1)

    assert {card.name, table.name} == {table_name}
    assert {user.name for user in (card.host, table.host, account.user, seat_taken.user)} == {user_name}
    assert {user.name for user in table.match.users.values()} == {user_name, "Борис 🃏"}


async def test_a_waiting_table_gets_its_wait_for_the_host(database_url):
    undeal = "UPDATE tables SET playing_since = NULL, snapshot = json_remove(snapshot, '$.value.match');"
    async with upgraded(database_url, dump_of(1) + undeal) as store:
        [card], _ = await store.lobby(LobbyQuery(10))
        wait = (await store.table(card.id)).host_wait

    assert time.time() < wait.ends_at < wait.ends_by <= time.time() + 300
