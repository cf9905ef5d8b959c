"""docs/deploying.md names every key of a line of `durak export`."""

import json
import re

from tests.docs.pages import table_under
from tests.support.marks import SQLITE_ONLY
from tests.support.playing import dealt_table
from tests.web.commands.command import durak

pytestmark = SQLITE_ONLY


def keys_in(value):
    first = value[0] if isinstance(value, list) else value
    return list(first) if isinstance(first, dict) else []


async def test_a_line_has_the_keys_that_the_page_lists(anyone, database_url):
    players = await anyone.guests(2)
    await players[0].do("tableLeave", tableId=await dealt_table(players))

    line = json.loads((await durak("export", DATABASE_URL=database_url)).success())

    rows = table_under("deploying.md", "## Exporting games")
    listed = {key.strip("`"): re.findall(r"`(\w+)`", holds) for key, holds in rows}
    assert listed == {key: keys_in(value) for key, value in line.items()}
