import re
from urllib.parse import urljoin
from zipfile import ZipFile

import pytest

from tests.packaging.commands import succeed
from tests.support.playing import play_seat

# The first test to need an install waits for its build and downloads.
pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]

CATALOGUES = """{
  styles { decks { id faces { imageUrl } } backs { imageUrl } }
  giftSections { gifts { imageUrl } }
}"""


def image_urls(catalogues):
    faces = [face for deck in catalogues["styles"]["decks"] for face in deck["faces"]]
    gifts = [gift for section in catalogues["giftSections"] for gift in section["gifts"]]
    return {picture["imageUrl"] for picture in [*faces, *catalogues["styles"]["backs"], *gifts]} - {None}


async def answers_at(anyone, urls):
    responses = [await anyone.http.get(url) for url in urls]
    return [(response.status_code, response.headers["Content-Type"]) for response in responses]


@pytest.mark.node
def test_the_wheel_holds_every_module_and_data_file_and_no_npm_project(checkout, wheel):
    sources = succeed("git", "ls-files", "api", "domain", "persistence", "web", cwd=checkout).splitlines()
    expected = {name for name in sources if not name.startswith(("web/client/", "web/assets/"))}
    with ZipFile(wheel) as archive:
        packed = {name.removeprefix("durak_online/") for name in archive.namelist() if ".dist-info/" not in name}

    assert {name for name in packed if not name.startswith("web/static/")} == expected | {"__init__.py", "py.typed"}


@pytest.mark.parametrize("install", [pytest.param("from_wheel", marks=pytest.mark.node), "from_git_without_npm"])
async def test_an_installed_server_plays_a_game_against_the_strong_bot(install, request, durak_serve):
    async with durak_serve(request.getfixturevalue(install)) as anyone:
        ann = await anyone.guest("Ann")
        table = await ann.do("tableCreate", name="Installed", deckSize=24, maxPlayers=2)
        await ann.do("botAdd", tableId=table["id"], level="STRONG")
        updates = await play_seat(ann, table["id"])

    outcomes = sorted(player["outcome"] for player in updates[-1]["table"]["game"]["players"])
    assert outcomes in (["DURAK", "OUT"], ["DRAW", "DRAW"])


@pytest.mark.node
async def test_every_picture_in_the_catalogues_loads_from_the_wheel(from_wheel, durak_serve):
    async with durak_serve(from_wheel) as anyone:
        answers = await answers_at(anyone, image_urls(await anyone.query(CATALOGUES)))

    assert answers == [(200, "image/svg+xml")] * (3 * 52 + 11 + 100)


@pytest.mark.node
async def test_the_wheel_serves_the_web_client_and_graphiql_with_their_scripts(from_wheel, durak_serve):
    async with durak_serve(from_wheel) as anyone:
        for path in ("/", "/graphql"):
            page = await anyone.http.get(anyone.url + path, headers={"Accept": "text/html"})
            scripts = [urljoin(str(page.url), name) for name in re.findall(r'<script [^>]*src="([^"]+)"', page.text)]

            assert set(await answers_at(anyone, scripts)) == {(200, "text/javascript; charset=utf-8")}

        assert "durak-table" in (await anyone.http.get(f"{anyone.url}/embed.js")).text
        icons = (await anyone.http.get(f"{anyone.url}/manifest.webmanifest")).json()["icons"]
        answers = await answers_at(anyone, [urljoin(f"{anyone.url}/", icon["src"]) for icon in icons])
        assert {status for status, _ in answers} == {200}


async def test_without_npm_our_own_art_loads_and_the_front_page_says_how_to_get_the_rest(
    from_git_without_npm, durak_serve
):
    async with durak_serve(from_git_without_npm) as anyone:
        catalogues = await anyone.query(CATALOGUES)
        answers = await answers_at(anyone, image_urls(catalogues))
        front_page = await anyone.http.get(anyone.url)

    assert [deck["id"] for deck in catalogues["styles"]["decks"]] == ["mriyu"]
    assert answers == [(200, "image/svg+xml")] * (52 + 11)
    assert "Install Node.js" in front_page.text
