"""Writes `tests/data/format-N` for the present format: `PYTHONPATH=src python -m tests.persistence.record_format`.

Once a release has written that format, its folder must never change.
"""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from durak_online.persistence.formats import FORMAT
from tests.persistence.sample import STILL, store_a_community, store_a_sample, store_practice
from tests.persistence.shapes import stored_shapes
from tests.support.client import visitor
from tests.support.server import ROOT, embedded_server
from tests.support.site import SITE_SETTINGS

FOLDER = ROOT / "tests/data" / f"format-{FORMAT}"


async def sample_in(path):
    settings = {"DATABASE_URL": f"sqlite:///{path}", **STILL, **SITE_SETTINGS}
    async with embedded_server(**settings) as server, visitor(server.url) as anyone:
        of_practice = await store_practice(anyone, server)
        saved = await store_a_sample(anyone)
        of_community = await store_a_community(anyone)
        return {**saved, "requests": saved["requests"] + of_practice + of_community}


def record(folder):
    with TemporaryDirectory() as scratch:
        path = Path(scratch) / "durak.db"
        saved = asyncio.run(sample_in(path))
        with closing(sqlite3.connect(path)) as database:
            dump = "".join(f"{line}\n" for line in database.iterdump())
    folder.mkdir(exist_ok=True)
    (folder / "durak.sql").write_text(dump, encoding="utf-8")
    (folder / "answers.json").write_text(json.dumps(saved, ensure_ascii=False) + "\n", encoding="utf-8")
    (folder / "shapes.txt").write_text(stored_shapes(), encoding="utf-8")


if __name__ == "__main__":
    record(FOLDER)
