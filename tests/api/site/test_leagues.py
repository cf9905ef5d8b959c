"""A league's standings, and finding finished games by the site's own labels."""

import pytest

from tests.support import tournaments
from tests.support.client import GraphQLErrors
from tests.support.marks import sqlite_only
from tests.support.playing import play_out, skip_to_bout, won_by_forfeit
from tests.support.site import (
    LEAGUE,
    events_of,
    gist,
    in_hours,
    match_won,
    seated_match,
    site_user,
    standings_of,
    subs,
)
from tests.support.waiting import eventually
from tests.web.commands.records import all_rows

FIND = """query ($filter: GameFilter!, $first: Int! = 20, $after: String) {
  site { findGames(filter: $filter, first: $first, after: $after) { nodes { id } pageInfo { endCursor hasNextPage } } }
}"""


@pytest.fixture
async def players(anyone):
    return [await site_user(anyone, name) for name in ("ann", "bob", "cat", "dan")]


async def one_at_a_time(site, document, **variables):
    nodes, after = [], None
    while True:
        [page] = (await site.query(document, first=1, after=after, **variables))["site"].values()
        nodes, after = nodes + page["nodes"], page["pageInfo"]["endCursor"]
        if not page["pageInfo"]["hasNextPage"]:
            return nodes


async def ended_at(client, game_id):
    return (await client.query("query ($id: ID!) { replay(gameId: $id) { endedAt } }", id=game_id))["replay"]["endedAt"]


async def test_standings_go_by_points_then_by_fewer_games_within_a_period(anyone, site, players):
    ann, bob, cat, dan = players
    await match_won(anyone, ann, bob, league="weekly")
    await match_won(anyone, cat, bob, league="weekly")
    last = await ended_at(site, await match_won(anyone, dan, bob, league="weekly", bout=4))
    await match_won(anyone, bob, ann, league="Weekly")
    await match_won(anyone, bob, ann, externalRef="weekly")

    whole = await standings_of(site)
    assert sorted(whole[:2]) == [("Ann", 1, 100, 1), ("Cat", 1, 100, 1)]
    assert whole[2:] == [("Dan", 3, 50, 1), ("Bob", 4, 0, 3)]
    paged = await one_at_a_time(site, LEAGUE, name="weekly")
    assert [(row["user"]["name"], row["rank"], row["state"]) for row in paged] == [(*row[:2], None) for row in whole]
    assert await standings_of(site, since=last) == [("Dan", 1, 50, 1), ("Bob", 2, 0, 1)]
    assert (await standings_of(site, until=last))[2:] == [("Bob", 3, 0, 2)]
    assert await standings_of(site, "unheard of") == []

    await match_won(anyone, dan, cat, league="weekly")
    assert await standings_of(site) == [("Dan", 1, 150, 2), ("Ann", 2, 100, 1), ("Cat", 3, 100, 2), ("Bob", 4, 0, 3)]


async def test_a_game_that_is_played_out_scores_by_place_and_one_that_is_stopped_scores_nothing(site, players):
    table_id = await seated_match(site, players, league="weekly", rules={"deckSize": 24})
    results = (await play_out(players, table_id))[0][-1]["table"]["game"]["players"]
    await site.do("siteTableClose", tableId=await seated_match(site, players, league="weekly"))

    places = [result["place"] for result in results]
    behind = {place: sum(other > place for other in places) + (places.count(place) - 1) / 2 for place in places}
    expected = {result["user"]["name"]: (int(100 * behind[result["place"]] / 3), 2) for result in results}
    assert {name: (points, games) for name, _, points, games in await standings_of(site)} == expected


async def test_the_banned_are_left_out_until_the_ban_is_lifted_and_the_erased_for_good(anyone, site, players):
    ann, bob, cat, _ = players
    await match_won(anyone, ann, bob, league="weekly")
    await site.do("siteUserBan", user={"id": ann.id})
    assert await standings_of(site) == [("Bob", 1, 0, 1)]
    await site.do("siteUserUnban", user={"id": ann.id})
    assert await standings_of(site) == [("Ann", 1, 100, 1), ("Bob", 2, 0, 1)]

    await seated_match(site, [ann, cat], league="weekly")
    await site.do("siteUserErase", user={"id": ann.id})

    async def has_ended():
        return await standings_of(site) == [("Cat", 1, 50, 1), ("Bob", 2, 0, 1)]

    await eventually(has_ended)
    assert {row.user_id for row in (await all_rows(anyone.server))["league_points"]} == {bob.id, cat.id}


async def test_games_are_found_by_every_part_of_the_filter_latest_first(anyone, site, players):
    ann, bob, cat, _ = players
    first = await match_won(anyone, ann, bob, league="weekly", externalRef="round 1")
    second = await match_won(anyone, cat, bob, league="weekly", externalRef="round 2")
    public = await won_by_forfeit(anyone, ann, cat)
    table = await site.do("siteTableCreate", input={"name": "x"}, users=subs("ann", "cat"), externalRef="round 1")
    for player in (ann, cat):
        await player.do("tableJoin", tableId=table["id"])
    invited = (await cat.do("tableLeave", tableId=table["id"]))["game"]["id"]
    await seated_match(site, [ann, bob], league="weekly", externalRef="round 1")
    middle = await ended_at(site, second)

    for wanted, ids in [
        ({}, [invited, public, second, first]),
        ({"externalRef": "round 1"}, [invited, first]),
        ({"league": "weekly"}, [second, first]),
        ({"user": {"externalId": "ann"}}, [invited, public, first]),
        ({"since": middle}, [invited, public, second]),
        ({"until": middle}, [first]),
        ({"league": "weekly", "externalRef": "round 1"}, [first]),
        ({"league": "weekly", "user": {"id": cat.id}}, [second]),
        ({"league": "weekly", "since": middle}, [second]),
        ({"externalRef": "round 1", "user": {"id": bob.id}, "league": "weekly", "until": middle}, [first]),
        ({"user": {"id": cat.id}, "since": middle, "until": middle}, []),
        ({"externalRef": "round"}, []),
        *(({"user": user}, []) for user in ({"externalId": "nobody"}, {"id": "nobody"})),
    ]:
        assert [game["id"] for game in (await site.query(FIND, filter=wanted))["site"]["findGames"]["nodes"]] == ids
        assert [game["id"] for game in await one_at_a_time(site, FIND, filter=wanted)] == ids, wanted


async def test_only_a_key_reads_the_sites_labels(anyone, site, players):
    ann, _, _, moderator = players
    guest = await anyone.guest()
    labelled, plain = await match_won(anyone, ann, guest, externalRef="final"), await match_won(anyone, ann, guest)
    await site.do("siteUserPromote", user={"id": moderator.id})

    async def labels(client, game_id):
        query = "query ($id: ID!) { replay(gameId: $id) { externalRef players { user { externalId } } } }"
        replay = (await client.query(query, id=game_id))["replay"]
        return replay["externalRef"], *(player["user"]["externalId"] for player in replay["players"])

    assert (await labels(site, labelled), await labels(site, plain)) == (("final", "ann", None), (None, "ann", None))
    for client in (ann, moderator):
        assert await labels(client, labelled) == (None, None, None)
        for document, variables in ((LEAGUE, {"name": "weekly"}), (FIND, {"filter": {}})):
            with pytest.raises(GraphQLErrors, match="FORBIDDEN"):
                await client.query(document, **variables)


async def test_a_tournament_counts_for_its_league_and_the_site_hears_of_its_start_and_end(anyone, site, players):
    ann, bob, *_ = players
    await match_won(anyone, ann, bob, league="weekly", bout=1)
    cup = await tournaments.create(site, tableSize=2, league="weekly")
    for player in (ann, bob):
        await tournaments.join(player, cup)
    table_id = await tournaments.dealt_table_of(ann)
    await skip_to_bout(anyone, table_id, 5)
    game_id = (await ann.do("tableLeave", tableId=table_id))["game"]["id"]
    for _ in range(2):
        await tournaments.try_to(site, "Cancel", cup)

    assert await standings_of(site) == [("Bob", 1, 100, 2), ("Ann", 2, 50, 2)]
    assert (await one_at_a_time(site, FIND, filter={"league": "weekly"}))[0] == {"id": game_id}
    events = gist(event for event in await events_of(site) if event["tournamentId"] == cup)
    assert [kind for kind, *_ in events] == ["TOURNAMENT_STARTED", "GAME_STARTED", "GAME_ENDED", "TOURNAMENT_ENDED"]
    assert events[-1] == ("TOURNAMENT_ENDED", "bob", "ann")


async def test_a_scheduled_tournaments_events_name_its_entrants(anyone, site, players, monkeypatch):
    cup, clock = await tournaments.create(site, startsAt=in_hours(1), minutes=1), anyone.server.app.node.clock
    await tournaments.join(players[0], cup)

    async def told():
        return gist(await events_of(site))

    async def has_ended():
        return len(await told()) > 1

    assert await told() == []
    monkeypatch.setattr(clock, "now", lambda now=clock.now: now() + 3700)
    await eventually(has_ended)
    assert await told() == [("TOURNAMENT_STARTED", "ann"), ("TOURNAMENT_ENDED", "ann")]


@sqlite_only
async def test_bad_input_names_its_field(site):
    backwards = {"since": "2030-01-02T00:00:00Z", "until": "2030-01-01T00:00:00Z"}
    paging = [("first", {"first": 101}), ("first", {"first": -1}), ("after", {"after": "nonsense"})]
    leagues = [("until", backwards), *(("name", {"name": name}) for name in (" ", "x" * 201, "\0")), *paging]
    filters = [
        ("until", backwards),
        ("user", {"user": {"externalId": ""}}),
        *((field, {field: text}) for field in ("league", "externalRef") for text in ("", "x" * 201, "\0")),
    ]
    for document, field, variables in [
        *((LEAGUE, field, {"name": "weekly", **given}) for field, given in leagues),
        *((FIND, field, {"filter": given}) for field, given in filters),
        *((FIND, field, {"filter": {}, **given}) for field, given in paging),
    ]:
        [error] = (await site.execute(document, variables))["errors"]
        assert (error["extensions"]["code"], error["extensions"].get("field")) == ("BAD_REQUEST", field), variables
