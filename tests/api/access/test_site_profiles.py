"""How a site's tokens change their user's name and picture."""

import time

import jwt
import pytest

from tests.api.access.signing import ADMITTED, REFUSED, SECRET, token, user_behind, verdicts
from tests.support.client import visitor
from tests.support.marks import SQLITE_ONLY
from tests.support.server import embedded_server

PICTURE = "https://site.example/ann.png"
NOW = int(time.time())
LATER = NOW + 10**6


async def shown(anyone, **claims):
    """Unlike `token`, this sends a claim of None as null."""
    user = await user_behind(anyone, jwt.encode({"sub": "ann", "exp": LATER, **claims}, SECRET))
    return user["name"], user["avatarUrl"]


async def test_an_absent_claim_keeps_the_stored_value_and_a_null_or_empty_one_clears_it(serve):
    anyone = await serve(JWT_SECRET=SECRET)

    assert await shown(anyone) == ("Player", None)
    for cleared in (None, ""):
        assert await shown(anyone, name="Ann", picture=PICTURE) == ("Ann", PICTURE)
        assert await shown(anyone) == ("Ann", PICTURE)
        assert await shown(anyone, name=cleared) == ("Player", PICTURE)
        assert await shown(anyone, name="Anna", picture=cleared) == ("Anna", None)


@pytest.mark.parametrize(
    "ages",
    [
        pytest.param([{"iat": NOW + age, "exp": LATER - age} for age in range(3)], id="by iat"),
        pytest.param([{"exp": LATER + age} for age in range(3)], id="by exp"),
        pytest.param([{"exp": LATER}, {"iat": NOW * 1000, "exp": LATER + 1}, {"iat": NOW, "exp": LATER + 2}], id="mix"),
    ],
)
async def test_an_older_token_changes_nothing_even_after_a_restart(database_url, ages):
    first, second, third = ages
    for is_restarted in (False, True):
        async with embedded_server(DATABASE_URL=database_url, JWT_SECRET=SECRET) as server, visitor(server.url) as site:
            if not is_restarted:
                await shown(site, name="Ann", **first)
                # It changes nothing, and is still the latest word.
                await shown(site, name="Ann", **third)

            assert await shown(site, name="Old", picture=PICTURE, **second) == ("Ann", None)


@pytest.mark.redis
async def test_a_node_that_has_not_seen_the_latest_token_does_not_undo_it(serve, redis):
    one, other = [await serve(JWT_SECRET=SECRET, BROADCAST_URL=redis.url) for _ in range(2)]
    await shown(other, name="First", iat=NOW)
    await shown(one, name="Third", iat=NOW + 2)

    assert await shown(other, name="Second", iat=NOW + 1) == ("Third", None)


class TestClaims:
    pytestmark = SQLITE_ONLY

    async def test_the_claims_may_be_nested_or_have_dots_in_their_names(self, serve):
        avatar = "https://site.example/avatar"
        anyone = await serve(JWT_SECRET=SECRET, JWT_NAME_CLAIM="user_metadata.full_name", JWT_PICTURE_CLAIM=avatar)

        named = {"name": "Other", "user_metadata": {"full_name": "Ann"}, avatar: PICTURE}
        assert await shown(anyone, **named) == ("Ann", PICTURE)
        for without_a_name in ({}, None, "text"):
            assert await shown(anyone, user_metadata=without_a_name) == ("Ann", PICTURE)

    async def test_nbf_has_a_minutes_leeway_and_must_be_a_time(self, serve):
        anyone = await serve(JWT_SECRET=SECRET)

        assert await verdicts(anyone.but(token=token(nbf=int(time.time()) + 50))) == ADMITTED
        for claims in ({"nbf": time.time() + 120}, {"nbf": "soon"}, {"nbf": [1]}, {"exp": float("nan")}):
            assert await verdicts(anyone.but(token=token(**claims))) == REFUSED, claims
