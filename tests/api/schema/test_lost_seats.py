"""Someone whose seat was taken learns why, wherever they are and however much later."""

from tests.support.playing import dealt_table

LOST = "lostSeat { tableId reason }"


async def lost_seat(client):
    return (await client.query(f"{{ viewer {{ {LOST} }} }}"))["viewer"]["lostSeat"]


async def dismiss(client, table_id):
    document = "mutation ($id: ID!) { lostSeatDismiss(tableId: $id) { userErrors { code } } }"
    assert (await client.query(document, id=table_id))["lostSeatDismiss"]["userErrors"] == []


async def removed_from(host, guest):
    table_id = (await host.do("tableCreate", name="Ours"))["id"]
    await guest.do("tableJoin", tableId=table_id)
    await host.do("playerRemove", tableId=table_id, userId=guest.id)
    return table_id


async def test_it_is_kept_until_they_dismiss_it_or_sit_down_and_every_device_hears(anyone):
    ann, bob = await anyone.guests(2)
    first = await removed_from(ann, bob)

    async with bob.socket() as socket:
        updates = await socket.subscribe(f"subscription {{ viewerUpdated {{ {LOST} }} }}")
        assert (await anext(updates))["lostSeat"] == await lost_seat(bob) == {"tableId": first, "reason": "REMOVED"}
        for _ in range(2):
            await dismiss(bob, first)
        await updates.until(lambda viewer: viewer["lostSeat"] is None)

        second = await removed_from(ann, bob)
        await updates.until(lambda viewer: viewer["lostSeat"])
        # A device that was behind dismisses only what it showed.
        await dismiss(bob, first)
        assert (await lost_seat(bob))["tableId"] == second

        await bob.do("tableCreate", name="Mine")
        await updates.until(lambda viewer: viewer["lostSeat"] is None)
    assert await lost_seat(ann) is None


async def test_a_seat_that_they_left_is_not_lost(anyone):
    ann, bob = await anyone.guests(2)
    await ann.do("tableLeave", tableId=await dealt_table([ann, bob]))
    await bob.do("quickGame")

    assert [await lost_seat(ann), await lost_seat(bob)] == [None, None]


async def test_a_declined_invitation_is_a_seat_lost_for_its_maker(anyone):
    ann, bob = await anyone.guests(2)
    table_id = (await ann.do("tableCreate", name="Us", invitees=[bob.id]))["id"]
    await bob.do("invitationDecline", tableId=table_id)

    assert await lost_seat(ann) == {"tableId": table_id, "reason": "CLOSED"}
