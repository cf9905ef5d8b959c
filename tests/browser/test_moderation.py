"""The moderators' page, on a phone."""

import re
import time
from datetime import datetime

import pytest
from playwright.async_api import expect

from tests.browser.inspection import assert_accessible
from tests.browser.shared_loop import CHROMIUM
from tests.browser.visitor import UPRIGHT
from tests.support import tournaments
from tests.support.moderators import demote, log_of, promote
from tests.support.site import SITE_SETTINGS

pytestmark = [*CHROMIUM, pytest.mark.parametrize("api", [SITE_SETTINGS], indirect=True, ids=["site"])]

INSULT = "<img src=x onerror=alert(1)> " + "fool" * 30
REASON = "Reason, for the log (optional)"
STANDING = "query ($id: ID!) { site { user(ref: {id: $id}) { isMuted mutedUntil isBanned bannedUntil } } }"


async def quarrel(api):
    """Boris has insulted Anna at his table, and she has reported it. Mila is a moderator."""
    mila, anna, boris = [await api.guest(name) for name in ("Mila", "Anna", "Boris")]
    table_id = (await boris.do("tableCreate", name="Fools only", maxPlayers=3))["id"]
    await anna.do("tableJoin", tableId=table_id)
    insult = (await boris.do("messageSend", tableId=table_id, text=INSULT))["id"]
    await anna.do("reportCreate", userId=boris.id, reason="He is rude", messageId=insult)
    return await promote(api, mila), anna, boris, table_id


async def confirm(visitor, label, reason=None):
    if reason:
        await visitor.fill(REASON, reason)
    await visitor.dialog.get_by_role("button", name=label, exact=True).click()
    await expect(visitor.dialog).to_have_count(0)


async def test_a_moderator_on_a_phone_takes_a_report_from_open_to_resolved(api, visit):
    mila, anna, boris, table_id = await quarrel(api)
    phone = await visit(f"{api.url}/#/settings", size=UPRIGHT, token=mila.token, has_touch=True, is_mobile=True)
    report, open_reports = phone.page.get_by_role("article"), phone.page.locator(".mod-overview dd").first

    await phone.follow("Moderation")
    await expect(report).to_contain_text(re.compile("Boris.*Reported by Anna.*He is rude"))
    await expect(report.locator("blockquote")).to_have_text(INSULT)
    await expect(open_reports).to_have_text("1")
    await assert_accessible(phone.page)

    await phone.press("Resolve")
    await expect(phone.dialog).to_contain_text("This cannot be undone.")
    await confirm(phone, "Cancel")
    await phone.press("Remove the message")
    await confirm(phone, "Remove", "Insult")
    await expect(report).to_contain_text("Removed from the chat.")
    await phone.press("Mute")
    await phone.choose("7 days")
    await confirm(phone, "Mute", "Cool off")
    await expect(report).to_contain_text("Muted until")
    await phone.press("Resolve")
    await confirm(phone, "Resolve", "Dealt with")

    await expect(phone.page.get_by_text("No open reports")).to_be_visible()
    await expect(open_reports).to_have_text("0")
    until = (await mila.query(STANDING, id=boris.id))["site"]["user"]["mutedUntil"]
    assert round((datetime.fromisoformat(until).timestamp() - time.time()) / 3600) == 7 * 24
    assert (await anna.table(table_id))["viewerUnreadCount"] == 0
    assert [(action, reason, by) for action, _, reason, by in (await log_of(mila))[1:]] == [
        ("remove-message", "Insult", mila.id),
        ("mute", "Cool off", mila.id),
        ("resolve-report", "Dealt with", mila.id),
    ]

    await phone.follow("Log")
    await expect(phone.page.locator(".mod-entry").nth(1)).to_contain_text(re.compile("Muted.*Boris.*Cool off.*By Mila"))
    await phone.follow("See the report")
    await expect(report).to_contain_text(re.compile("He is rude.*Resolved"))
    await expect(phone.button("Resolve")).to_have_count(0)


@pytest.mark.slow
async def test_every_other_action_is_on_the_page(api, visit):
    mila, _, boris, table_id = await quarrel(api)
    spam = (await boris.do("messageSend", tableId=table_id, text="Buy gold"))["id"]
    public, private = await tournaments.create(boris), await tournaments.create(boris, name="Secret", isPrivate=True)
    phone = await visit(f"{api.url}/#/moderation/users", size=UPRIGHT, token=mila.token)
    card = phone.page.get_by_role("article")

    await phone.fill("Name, part of a name, or id", "ORI")
    await phone.press("Find")
    await phone.follow("Boris")
    await phone.page.get_by_label("Buy gold").check()
    await assert_accessible(phone.page)
    await phone.press("Remove selected (1)")
    await confirm(phone, "Remove")
    await expect(phone.page.locator(".mod-messages label")).to_have_text([INSULT])
    await phone.press("Mute")
    await confirm(phone, "Mute")
    await phone.press("Lift the mute", "Ban")
    await phone.choose("Until lifted")
    await phone.fill(REASON, "x" * 1001)
    await phone.page.keyboard.press("Enter")
    await expect(phone.dialog.get_by_role("alert")).to_contain_text("1000")
    await assert_accessible(phone.page)
    await confirm(phone, "Ban", "Spam")
    await expect(card.locator(".chip")).to_have_text(["Banned"])
    await phone.press("Lift the ban")
    await expect(card.locator(".chip")).to_have_count(0)
    await phone.page.go_back()
    await expect(card).to_contain_text(boris.id)

    await phone.follow("Tables")
    await phone.press("Rename")
    await phone.fill("New name", "Friends")
    await confirm(phone, "Rename")
    await phone.follow("Friends")
    await expect(phone.page.locator(".mod-messages label")).to_have_text([INSULT])
    await phone.press("Close the table")
    await confirm(phone, "Close the table")
    await expect(card.locator(".chip")).to_have_text("Closed")

    await phone.follow("Tournaments")
    await phone.press("Rename")
    await phone.fill("New name", "Open cup")
    await confirm(phone, "Rename")
    await expect(card.get_by_role("heading")).to_have_text("Open cup")
    await phone.fill("Any tournament's link or id", f"{api.url}/#/tournament/{private}")
    await phone.press("Open")
    await expect(card.get_by_role("heading")).to_have_text("Secret")
    await phone.press("Cancel the tournament")
    await confirm(phone, "Cancel the tournament", "Rigged")
    await expect(card.locator(".chip")).to_have_text("Cancelled")

    assert [entry[:3] for entry in (await log_of(mila))[1:]] == [
        ("remove-message", spam, None),
        ("mute", boris.id, None),
        ("unmute", boris.id, None),
        ("ban", boris.id, "Spam"),
        ("unban", boris.id, None),
        ("rename-table", table_id, None),
        ("close-table", table_id, None),
        ("rename-tournament", public, None),
        ("cancel-tournament", private, "Rigged"),
    ]


@pytest.mark.slow
async def test_a_long_list_of_reports_repeats_and_skips_none_when_one_is_resolved(api, visit):
    mila, anna, boris, _ = await quarrel(api)
    reasons = [f"Number {number}." for number in range(22)]
    for reason in reasons:
        await anna.do("reportCreate", userId=boris.id, reason=reason)
    phone = await visit(f"{api.url}/#/moderation", size=UPRIGHT, token=mila.token)
    shown = phone.page.locator("article p[dir]")

    await phone.press("Show more")
    await expect(shown).to_have_text(["He is rude", *reasons])
    await phone.button("Resolve").first.click()
    await confirm(phone, "Resolve")

    await expect(shown).to_have_text(reasons)


async def test_the_page_follows_a_promotion_and_a_demotion_while_it_is_open(api, visit):
    _, anna, _, _ = await quarrel(api)
    phone = await visit(f"{api.url}/#/moderation", size=UPRIGHT, token=anna.token)
    notice = phone.page.get_by_role("alert")
    await expect(notice).to_contain_text(re.compile(f"This page is for moderators.*{anna.id}"))

    await promote(api, anna)
    await phone.press("Ban")
    await demote(api, anna)

    await expect(notice).to_contain_text("You are no longer a moderator")
    await expect(phone.page.locator("article, dialog")).to_have_count(0)
