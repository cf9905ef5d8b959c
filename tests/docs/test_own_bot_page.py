"""docs/own-bot.md: a reader who follows its steps has a bot in a tournament."""

import re
import shlex
import shutil
import sys

import pytest

from tests.docs.pages import block, blocks
from tests.interop.node import output_of, rest_of_output, started
from tests.support import tournaments
from tests.support.marks import SQLITE_ONLY
from tests.support.playing import play_seat
from tests.support.server import ROOT
from tests.support.site import KEY, SITE_SETTINGS
from tests.support.waiting import eventually

pytestmark = SQLITE_ONLY

PAGE = "own-bot.md"


@pytest.mark.slow
async def test_the_steps_lead_to_a_bot_that_scores_in_a_tournament_and_accepts_an_invitation(
    serve, tmp_path, monkeypatch
):
    anyone = await serve(**SITE_SETTINGS, RATE_LIMITS="on", BOT_DELAY_SECONDS=0, MOVE_SECONDS=200, ADD_SECONDS=200)
    reader = await anyone.guest("Reader")
    tournament_id = await tournaments.create(reader, allowsBots=True, rules={"deckSize": 24})
    typed = re.sub(r"\bID\b", tournament_id, "".join(blocks(PAGE, "sh")).replace("http://127.0.0.1:8000", anyone.url))
    typed = typed.replace("python ", f"{shlex.quote(sys.executable)} -u ")
    _install, copy, play, enter, enter_rival, wait = map(shlex.split, typed.splitlines())
    monkeypatch.chdir(tmp_path)
    (tmp_path / "examples").mkdir()
    shutil.copy(ROOT / "examples" / "play.py", "examples")

    await output_of(*copy)
    bot = tmp_path / "mybot.py"
    source, count = re.subn(
        r"def choose\(.*?\n\n\n", block(PAGE, "python", "choose") + "\n\n", bot.read_text(), flags=re.S
    )
    bot.write_text(source)
    assert count == 1
    assert " Python: " in await output_of(*play)

    async def standings():
        rows = (await tournaments.read(reader, tournament_id))["standings"]["nodes"]
        return {row["user"]["name"]: row for row in rows if row["games"]}

    async with started(*enter) as thrifty, started(*enter_rival) as hasty:
        await eventually(standings)
        await tournaments.try_to(anyone.but(token=KEY), "Cancel", tournament_id)
        outputs = {"Thrifty": await rest_of_output(thrifty), "Hasty": await rest_of_output(hasty)}
    rows = await standings()
    assert sum(row["points"] for row in rows.values()) == 100 * rows["Thrifty"]["games"]
    for name, output in outputs.items():
        assert output.splitlines()[-1] == "Rank {rank}, with {points} points.".format_map(rows[name])
    assert (tmp_path / "thrifty.token").stat().st_mode & 0o777 == 0o600

    async with started(*wait) as thrifty:
        bot_id = (await thrifty.stdout.readline()).decode().split()[-1]
        assert bot_id == rows["Thrifty"]["user"]["id"]
        table = await reader.do("tableCreate", name="Ours", invitees=[bot_id], deckSize=24)
        *_, last = await play_seat(reader, table["id"])
    assert {player["outcome"] for player in last["table"]["game"]["players"]} in ({"OUT", "DURAK"}, {"DRAW"})
