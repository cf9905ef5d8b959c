"""How many practice games a user and an address may start."""

import pytest

from durak_online.api.access.rates import Rate
from tests.support.client import GraphQLErrors
from tests.support.marks import SQLITE_ONLY
from tests.support.practice import position, try_practice

pytestmark = SQLITE_ONLY


async def test_a_refusal_or_a_retry_does_not_count(serve, monkeypatch):
    monkeypatch.setattr(Rate.PRACTICE, "most", 2)
    monkeypatch.setattr(Rate.PRACTICE_FROM_AN_ADDRESS, "most", 3)
    ann, bob = await (await serve(RATE_LIMITS="on")).guests(2)
    duel = position("6S", "7S", trump="AH")

    assert (await try_practice(ann, {**duel, "trump": "?"}))["userErrors"]
    for client, key in ((ann, "a"), (ann, "a"), (ann, "b"), (bob, "a")):
        assert (await try_practice(client, duel, idempotencyKey=key))["userErrors"] == []
    # What the address's limit refuses leaves Bob's own allowance as it was.
    for client, most in ((ann, 2), (bob, 3), (bob, 3)):
        with pytest.raises(GraphQLErrors, match=f"{most} practice games in 60 s"):
            await try_practice(client, duel)
