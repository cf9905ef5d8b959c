"""`durak verify`, against an honest server and a lying one."""

import copy
import json

import pytest

from durak_online.domain.game.deal_check import ShownDeal, ShownStep, check_deal
from durak_online.domain.game.shuffle import commitment_to, shuffled
from durak_online.web.commands import verify
from tests.api.access.mock_site import mock_site
from tests.support.marks import SQLITE_ONLY
from tests.support.playing import dealt_table, play_out
from tests.support.practice import start_practice
from tests.support.programs import free_port
from tests.web.commands.command import durak

pytestmark = SQLITE_ONLY


@pytest.fixture
def starts_migrated():
    return True


async def finished_game(anyone, count, **room):
    players = await anyone.guests(count)
    return (await play_out(players, await dealt_table(players, **room)))[0][-1]["table"]["game"]["id"]


def failed_claims(outcome):
    outcome.failure()
    return [line.removeprefix("FAILED").strip() for line in outcome.output.splitlines() if line.startswith("FAILED")]


async def test_a_player_checks_a_real_game_by_its_link_with_what_they_noted_before_the_deal(anyone):
    ann, bob = await anyone.guests(2)
    table = await ann.do("tableCreate", name="Fair", maxPlayers=2, deckSize=24)
    await ann.do("dealContribute", tableId=table["id"], entropy="my-dice")
    game_id = (await bob.do("tableJoin", tableId=table["id"]))["game"]["id"]
    link, commitment = f"{anyone.url}/?from=chat#/replay/{game_id}", table["nextDealCommitment"]
    assert "no finished game" in (await durak("verify", link)).failure()
    await play_out([ann, bob], table["id"])

    output = (await durak("verify", link, "--commitment", f" {commitment.upper()}", "--entropy", "my-dice")).success()
    other = await durak("verify", link, "--commitment", "0" * 64, "--entropy", "other-dice")

    assert [line.split()[0] for line in output.splitlines()] == [*["ok"] * 7, "The"]
    assert failed_claims(other) == [
        "It is the commitment that you saw before the deal.",
        "Your contribution went into the shuffle.",
    ]


@pytest.mark.parametrize(("count", "deck_size"), [(4, 24), (5, 52)])
async def test_transfer_games_with_no_stock_or_with_a_leaver_check_out_by_their_id(anyone, count, deck_size):
    *stayers, leaver = await anyone.guests(count)
    table_id = await dealt_table([stayers[0], leaver, *stayers[1:]], deckSize=deck_size, variant="TRANSFER")
    game_id = (await leaver.do("tableLeave", tableId=table_id))["game"]["id"]
    await play_out(stayers, table_id)

    assert "checks out" in (await durak("verify", game_id, "--server", f"{anyone.url}/graphql/")).success()


async def test_a_practice_game_has_no_deal_to_check(anyone):
    ann = await anyone.guest()
    table = await ann.do("tableLeave", tableId=(await start_practice(ann, "6S", "7S", trump="AH"))["id"])

    outcome = await durak("verify", table["game"]["id"], "--server", anyone.url, "--token", ann.token)

    assert "a practice game, which has no deal to check" in outcome.failure()


async def test_a_member_checks_a_game_with_their_token_where_reads_are_not_public(serve):
    anyone = await serve(PUBLIC_READS="off")
    ann, bob = await anyone.guests(2)
    game_id = (await bob.do("tableLeave", tableId=await dealt_table([ann, bob])))["game"]["id"]
    link = f"{anyone.url}/#/replay/{game_id}"

    assert "--token" in (await durak("verify", link)).failure()
    assert "--token" in (await durak("verify", link, "--token", "мой")).failure()
    assert "checks out" in (await durak("verify", link, "--token", ann.token)).success()


def other_seed(replay):
    replay["deal"]["seed"] = "00" * 32


def other_seed_and_commitment(replay):
    replay["deal"] |= {"seed": "00" * 32, "commitment": commitment_to("00" * 32)}


def other_contribution(replay):
    replay["deal"]["entropy"][0] = "forged"


def other_trump(replay):
    replay["trump"] = replay["frames"][0]["hands"][0]["cards"][0]


def swapped_hands(replay):
    first, second = (hand["cards"] for hand in replay["frames"][0]["hands"])
    first[0], second[0] = second[0], first[0]


def first_draw(replay):
    """The frame, and the card that the first to draw did not hold before it."""
    frames = replay["frames"]
    number, draw = next((n, event) for n, frame in enumerate(frames) for event in frame["events"] if "count" in event)
    before, after = (frames[n]["hands"][draw["seat"]]["cards"] for n in (number - 1, number))
    return frames[number], after, next(card for card in after if card not in before)


def stacked_draw(replay):
    _, hand, card = first_draw(replay)
    hand[hand.index(card)] = replay["trump"]


def unannounced_draws(replay):
    stacked_draw(replay)
    for frame in replay["frames"]:
        frame["events"] = [event for event in frame["events"] if "count" not in event]


def extra_card(replay):
    first_draw(replay)[1].append(replay["trump"])


async def test_each_kind_of_tampering_fails_the_claim_that_it_breaks(anyone):
    game_id = await finished_game(anyone, 2)
    honest = await anyone.query(verify.QUERY, id=game_id)

    with mock_site() as liar:
        liar.body = {"data": honest}
        (await durak("verify", game_id, "--server", liar.url)).success()
        for tamper, claim in [
            (other_seed, "The seed matches the game's commitment."),
            (other_seed_and_commitment, "The hands dealt follow from the seed."),
            (other_contribution, "The hands dealt follow from the seed."),
            (swapped_hands, "The hands dealt follow from the seed."),
            (other_trump, "The trump card follows from the seed."),
            (stacked_draw, "Every card drawn follows from the seed."),
            (unannounced_draws, "Every card drawn follows from the seed."),
            (extra_card, "Every card drawn follows from the seed."),
        ]:
            liar.body = {"data": copy.deepcopy(honest)}
            tamper(liar.body["data"]["replay"])
            assert failed_claims(await durak("verify", game_id, "--server", liar.url))[0] == claim, tamper.__name__

        for part in ({"frames": []}, {"rules": {"deckSize": 7}}, {"deal": {**honest["replay"]["deal"], "seed": None}}):
            liar.body = {"data": {"replay": honest["replay"] | part}}
            assert "malformed" in (await durak("verify", game_id, "--server", liar.url)).failure()


@pytest.mark.parametrize(
    ("entropy", "bots", "holds"),
    [
        (["mine", ""], [False, True], True),
        (["mine", "theirs"], [False, False], True),
        (["mine", "", "tried-77"], [False, False], False),
        (["mine", "", "tried-77"], [False, False, False], False),
        (["mine", "tried-77"], [False, True], False),
        (["mine", ",tried-77"], [False, False], False),
    ],
)
def test_a_deal_that_follows_from_a_text_of_the_servers_own_fails(entropy, bots, holds):
    seed = "07" * 32
    deck = [card.code for card in shuffled(seed, entropy, 36)]
    opening = ShownStep({0: deck[0:12:2], 1: deck[1:12:2]}, [], {})
    shown = ShownDeal(36, commitment_to(seed), entropy, seed, deck[-1], [opening], bots)

    failed = [finding.claim for finding in check_deal(shown, commitment_to(seed), "mine") if not finding.holds]

    assert failed == ([] if holds else ["The shuffle used one text for each person, and no other."])


async def test_a_server_that_gives_no_replay_is_reported_in_one_line():
    with mock_site() as site:
        for site.status, site.body, cause in [
            (502, b"Bad gateway", "502"),
            (200, b"<html>", "no answer"),
            (200, [], "malformed"),
            (200, {"data": None}, "malformed"),
            (200, json.dumps({"errors": [{"message": "Two\nlines\x1b"}]}).encode(), r"'Two\nlines\x1b'"),
        ]:
            assert cause in (await durak("verify", "0" * 24, "--server", site.url)).failure()

    assert "no answer" in (await durak("verify", "0" * 24, "--server", f"http://127.0.0.1:{free_port()}")).failure()
