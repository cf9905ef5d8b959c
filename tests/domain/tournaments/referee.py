"""Holds a tournament's stored history, and what its entrants did, against the rules. It shares no code with them."""

from collections import defaultdict
from enum import StrEnum
from itertools import combinations
from math import inf
from typing import NamedTuple

from tests.faults.recount import recount

RIVAL_SECONDS, LAST_RIVAL_SECONDS = 25, 95
_RESULTS_SECONDS, _LEAVER_SECONDS = 5, 60
# The longest that a decision takes to be stored, while nothing goes wrong.
_COMMIT_SECONDS = 0.5
# How long someone who has gone may still count as online, and someone who is back as offline.
_OFFLINE_SECONDS, _ONLINE_SECONDS = 30, 5


class Broken(StrEnum):
    SEATED_ONCE = "nobody is seated twice"
    ONLY_FREE = "only those who are free are dealt in"
    BLOCKS = "people who block each other never share a table"
    RESULTS = "players get time to look at their results, and leavers stay out for a minute"
    WAITS = "nobody waits long while a rival is free"
    PAUSED = "whoever leaves a game, or is absent at its end, is paused"
    NOT_PAUSED = "nobody else is paused"
    STANDINGS = "a recount from the games equals the standings"
    FINISHED = "the tournament finishes, after its last game"


class FreeSpan(NamedTuple):
    start: float
    end: float
    user_id: str
    last_rivals: frozenset


class Referee:
    """`is_calm` says that no call went wrong. Otherwise the rules about seconds are not held."""

    def __init__(self, history, entrants, tournament, standings, *, is_calm):
        self._entrants, self._tournament, self._is_calm = {each.user.id: each for each in entrants}, tournament, is_calm
        self._found, self.tables = defaultdict(list), {}
        self._active, self._seats, self._playing = set(), {}, {}
        self._last_rivals, self._dealt_at, self._not_before = {}, {}, defaultdict(float)
        self._idle_since, self._idle = {}, []
        for stored in history:
            self._follow(stored)
        for user_id in list(self._idle_since):
            self._end_idling(user_id, inf)
        self._check_end(standings)
        self.longest_waits = self._time_waits()

    @property
    def broken(self):
        return dict(self._found)

    def _require(self, holds, rule, *instance):
        if not holds:
            self._found[rule].append(instance)

    def _follow(self, stored):
        at, owed, concerned = stored.at, {}, set(stored.pauses)
        self._active |= {user_id for user_id, is_paused in stored.pauses.items() if not is_paused}
        changes = [(self.tables.get(table.id), table) for table in stored.tables]
        self.tables |= {table.id: table for table in stored.tables}
        self._move_seats(changes, at)
        for before, table in changes:
            if table.tournament_id and before is None:
                concerned |= self._deal(table, at)
            elif table.tournament_id and before.live_match:
                concerned |= self._play(table, at, owed)
        for user_id in (user_id for user_id, is_paused in stored.pauses.items() if is_paused):
            self._active.discard(user_id)
            self._require(self._may_be_paused(user_id, at), Broken.NOT_PAUSED, user_id, at)
        for user_id, why in owed.items():
            # A request to come back may share the commit.
            self._require(user_id not in self._active or user_id in stored.pauses, Broken.PAUSED, user_id, why, at)
        for user_id in sorted(concerned):
            self._end_idling(user_id, at)
            if user_id in self._active and user_id not in self._playing:
                self._idle_since[user_id] = at, self._last_rivals.get(user_id, frozenset())

    def _move_seats(self, changes, at):
        for before, _ in changes:
            for seat in before.seats if before else ():
                self._seats.pop(seat.user.id, None)
        for _, table in changes:
            for seat in table.seats:
                self._require(seat.user.id not in self._seats, Broken.SEATED_ONCE, seat.user.id, at)
                self._seats[seat.user.id] = table.id

    def _deal(self, table, at):
        players, tournament = frozenset(user.id for user in table.match.users.values()), self._tournament
        is_in_time = not self._is_calm or tournament.starts_at <= at <= tournament.ends_at + _COMMIT_SECONDS
        self._require(is_in_time and 2 <= len(players) <= tournament.rules.max_players, Broken.ONLY_FREE, table.id)
        for user_id in players:
            entrant = self._entrants[user_id]
            self._require(user_id not in self._playing, Broken.SEATED_ONCE, user_id, at)
            is_here = _overlaps(entrant.online, at - _OFFLINE_SECONDS, at) and at < entrant.shut_out_at + 1
            self._require(user_id in self._active and (is_here or not self._is_calm), Broken.ONLY_FREE, user_id, at)
            self._require(at >= self._not_before[user_id] or not self._is_calm, Broken.RESULTS, user_id, at)
            self._playing[user_id], self._dealt_at[user_id], self._last_rivals[user_id] = table.id, at, players
        margin = _COMMIT_SECONDS if self._is_calm else 15
        for pair in combinations(players, 2):
            self._require(self._blocked_since(*pair) > at - margin, Broken.BLOCKS, *pair, at)
        return players

    def _play(self, table, at, owed):
        """Gives those whose game this version ends."""
        game, done = table.match.game, set()
        for number, user in table.match.users.items():
            has_left = number in game.results and game.results[number].outcome.name == "LEFT"
            if self._playing.get(user.id) == table.id and (has_left or game.is_over):
                del self._playing[user.id]
                done.add(user.id)
                self._not_before[user.id] = at + (_LEAVER_SECONDS if has_left else _RESULTS_SECONDS) - _COMMIT_SECONDS
                seat = table.seat_of(user.id)
                is_long_gone = self._is_calm and not _overlaps(
                    self._entrants[user.id].online, at - _OFFLINE_SECONDS, at
                )
                if has_left or is_long_gone or (seat and seat.is_away):
                    owed[user.id] = "left" if has_left else "absent"
        return done

    def _may_be_paused(self, user_id, at):
        entrant, since = self._entrants[user_id], self._dealt_at.get(user_id, at) - _ONLINE_SECONDS
        was_there = any(start <= since and at <= end for start, end in entrant.online)
        # A request that failed may still be stored a little later.
        return _overlaps(entrant.resting, at - 2, at) or at >= entrant.shut_out_at or not was_there

    def _end_idling(self, user_id, at):
        if user_id in self._idle_since:
            since, rivals = self._idle_since.pop(user_id)
            self._idle.append(FreeSpan(since, at, user_id, rivals))

    def _blocked_since(self, one, other):
        return min(self._entrants[one].blocks.get(other, inf), self._entrants[other].blocks.get(one, inf))

    def _check_end(self, standings):
        matches = [table.match for table in self.tables.values() if table.tournament_id]
        is_finished = self._tournament.status.name == "FINISHED" and all(each.game.is_over for each in matches)
        self._require(is_finished and not self._tournament.playing_count, Broken.FINISHED, self._tournament)
        shown = {each.user.id: (each.rank, each.points, each.games) for each in standings}
        finished = [match for match in matches if match.game.is_over]
        entered = shown.keys() | {user.id for match in matches for user in match.users.values()} | self._active
        counted = recount(finished, [each for each in entered if self._entrants[each].shut_out_at == inf])
        self._require(shown == counted, Broken.STANDINGS, shown.items() ^ counted.items())
        self._require(list(shown.values()) == sorted(shown.values()), Broken.STANDINGS, "out of order")

    def _time_waits(self):
        """Gives the longest wait while a new rival was free, and the longest while any was."""
        spans, longest = list(self._free_spans()), {RIVAL_SECONDS: 0, LAST_RIVAL_SECONDS: 0}
        for own in spans if self._is_calm else ():
            chances = {RIVAL_SECONDS: [], LAST_RIVAL_SECONDS: []}
            for other in spans:
                if other.start < own.end and own.start < other.end and other.user_id != own.user_id:
                    end = min(own.end, other.end, self._blocked_since(own.user_id, other.user_id))
                    chances[LAST_RIVAL_SECONDS].append(chance := (max(own.start, other.start), end))
                    if other.user_id not in own.last_rivals:
                        chances[RIVAL_SECONDS].append(chance)
            for limit, found in chances.items():
                waited = _longest_run(found)
                longest[limit] = max(longest[limit], waited)
                self._require(waited <= limit, Broken.WAITS, own.user_id, own.start, waited, limit)
        return tuple(longest.values())

    def _free_spans(self):
        for idle in self._idle:
            entrant = self._entrants[idle.user_id]
            for came, went in entrant.online:
                start = max(idle.start, came, self._tournament.starts_at)
                end = min(idle.end, went, self._tournament.ends_at, entrant.shut_out_at)
                if start < end:
                    yield idle._replace(start=start, end=end)


def _overlaps(spans, start, end):
    return any(began <= end and start <= ended for began, ended in spans)


def _longest_run(spans):
    """Gives the length of the longest stretch that these spans cover with no gap."""
    longest, began, reached = 0, 0, -inf
    for start, end in sorted(spans):
        if start > reached:
            began = start
        reached = max(reached, end)
        longest = max(longest, reached - began)
    return longest
