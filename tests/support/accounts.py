"""What a guest does with their own account."""

from tests.support.client import Client


async def link_code(guest):
    return (await guest.query("mutation { guestLinkCreate { code } }"))["guestLinkCreate"]["code"]


async def linked(guest, at=None):
    """The same guest on another device, which talks to the node of the client `at`."""
    at = at or guest
    payload = await Client(at.http, at.url).mutate("guestLinkRedeem", code=await link_code(guest))
    assert payload["viewer"] == {"id": guest.id}
    return guest.but(url=at.url, token=payload["token"])


async def name_of(caller):
    return (await caller.query("{ viewer { user { name } } }"))["viewer"]["user"]["name"]


async def labels_at(client, table_id):
    table = (await client.query("query ($id: ID!) { table(id: $id) { seats { label } } }", id=table_id))["table"]
    return [seat["label"] for seat in table["seats"]]
