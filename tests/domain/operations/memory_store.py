"""The part of the store port that tables need, in memory. Each call is one atomic step."""

from collections import Counter, defaultdict

from durak_online.domain.accounts.users import Account
from durak_online.domain.features.ratings.operations import NewRatings
from durak_online.domain.features.ratings.skills import PlayerRecord
from durak_online.domain.features.viewer.operations import StoredViewer, ViewerVersions
from durak_online.domain.runtime.heartbeat import LONG_OUTAGE_SECONDS
from durak_online.domain.runtime.ports import Conflict
from durak_online.domain.tables.events import MessageSent, SeatLeft, SeatTaken
from durak_online.domain.tables.lobby import changes_lobby, listing_of
from durak_online.domain.tables.operations.commits import FinishedGame, QuickTableMade, Receipt
from durak_online.domain.tables.operations.lobby_topic import FirstCards, LobbyKind
from durak_online.domain.tables.table import caught_up_readers
from durak_online.domain.tables.views import TableSummary
from tests.domain.operations.virtual_time import now
from tests.faults.records import Write

WRITES = {"commit", "postpone", "move_read_marker", "add_account", "mark_seen", "heartbeat"}


def _kind_of(table):
    return LobbyKind(*(getattr(table.rules, name) for name in LobbyKind._fields))


class MemoryStore:
    def __init__(self):
        self.tables, self.writes = {}, defaultdict(list)
        self._due, self._receipts, self._seats, self._accounts, self._seen, self._skills = {}, {}, {}, {}, {}, {}
        self._messages, self._markers, self._replays = defaultdict(list), defaultdict(dict), []
        self._quick_tables = 0
        self._beat_at, self._outage_ended_at, self._written_at, self.clock_error = None, 0.0, {}, 0
        self._epoch, self._lobby_changes = 0, Counter()

    def is_current(self, table):
        return table.version == (self.tables[table.id].version if table.id in self.tables else 0)

    def commit(self, commit):
        seats = self._seats_after(commit.changes)
        records = {type(record): record for record in commit.records}
        quick = records.get(QuickTableMade)
        if (
            not all(self.is_current(change.before) for change in commit.changes)
            or (commit.key and self.receipt(commit.key))
            or (quick and quick.tables_before != self._quick_tables)
        ):
            raise Conflict
        self._seats = seats
        self._quick_tables += quick is not None
        for change, due_at in zip(commit.changes, commit.due_times, strict=True):
            table = self.tables[change.table.id] = change.table
            self._due[table.id], self._written_at[table.id] = due_at, commit.at
            self._lobby_changes[_kind_of(table)] += changes_lobby(change)
            self.writes[table.id].append(Write(table, change.events, now()))
            self._messages[table.id] += [event.message for event in change.events if isinstance(event, MessageSent)]
            for user_id in caught_up_readers(change.events):
                self.move_read_marker(table.id, user_id, table.last_message_number)
        if key := commit.key:
            self._receipts[key.user_id, key.text] = Receipt(key.purpose, table.id, table.last_message_number)
        for record in commit.records:
            if isinstance(record, NewRatings):
                self._skills.update(record.skills)
            elif isinstance(record, FinishedGame):
                self._replays.append(record.replay)

    def _seats_after(self, changes):
        seats = dict(self._seats)
        for change in changes:
            for event in change.events:
                if isinstance(event, SeatLeft) and seats.get(event.user.id) == change.table.id:
                    del seats[event.user.id]
                elif isinstance(event, SeatTaken) and event.user.has_account:
                    if event.user.id in seats:
                        raise Conflict
                    seats[event.user.id] = change.table.id
        return seats

    def quick_tables_made(self):
        return self._quick_tables

    def kept_apart_from(self, _user_id):
        return set()

    def barred_from(self, _table_id, _user_id=None):
        return set()

    def cards(self):
        return sorted(filter(None, map(listing_of, self.tables.values())), key=TableSummary.key)

    def table(self, table_id, newer_than=0):
        table = self.tables.get(table_id)
        return table if table and table.version > newer_than else None

    def versions(self, table_ids):
        return {table_id: self.tables[table_id].version for table_id in table_ids if table_id in self.tables}

    def events(self, table_id, after, up_to):
        writes = [write for write in self.writes[table_id] if after < write.table.version <= up_to]
        return [event for write in writes for event in write.events] if len(writes) == up_to - after else None

    def receipt(self, key):
        return self._receipts.get((key.user_id, key.text))

    def table_id_of(self, user_id):
        return self._seats.get(user_id)

    def due_tables(self, by, limit):
        return [table_id for table_id, due_at in self._due.items() if due_at is not None and due_at <= by][:limit]

    def playing_tables(self):
        return [table.id for table in self.tables.values() if table.live_match]

    def tables_written_after(self, instant, limit):
        return [key for key, at in self._written_at.items() if at > instant and not self.tables[key].is_closed][:limit]

    def tables_before_epoch(self, epoch, limit):
        return [table.id for table in self.tables.values() if table.epoch < epoch and not table.is_closed][:limit]

    def postpone(self, table_id, version, due_at, at):
        if version in (None, self.tables[table_id].version):
            self._due[table_id], self._written_at[table_id] = due_at, at

    def lobby(self, query):
        cards = [card for card in self.cards() if query.joinable in (None, card.is_joinable)]
        return [card for card in cards if not query.after or card.key() > query.after][: query.first + 1], len(cards)

    def lobby_changes(self):
        return dict(self._lobby_changes)

    def lobby_of_kind(self, kind, limit):
        cards = [card for card in self.cards() if _kind_of(card) == kind]
        lists = {
            is_joinable: [card for card in cards if card.is_joinable == is_joinable] for is_joinable in (True, False)
        }
        return {is_joinable: FirstCards(found[:limit], len(found)) for is_joinable, found in lists.items()}

    def messages(self, table_id, before, limit):
        return self._messages[table_id][: before - 1][-limit:]

    def read_markers(self, table_id, user_id=None):
        return {reader: number for reader, number in self._markers[table_id].items() if user_id in (None, reader)}

    def move_read_marker(self, table_id, user_id, number):
        self._markers[table_id][user_id] = max(number, self._markers[table_id].get(user_id, 0))

    def add_account(self, user, _credential, _is_guest, at):
        self._accounts[user.id], self._seen[user.id] = Account(user), at

    def account(self, user_id):
        return self._accounts.get(user_id)

    def accounts(self, user_ids):
        return {user_id: self._accounts[user_id] for user_id in user_ids if user_id in self._accounts}

    def mark_seen(self, seen_at):
        self._seen.update(seen_at)

    def last_seen(self, user_ids):
        return {user_id: self._seen[user_id] for user_id in user_ids}

    def is_blocking(self, user_id, blocked_id):
        return False

    def rated_games(self, user_ids, since):
        recent = [replay for replay in self._replays if replay.is_rated and replay.ended_at > since]
        return {each: {game.id for game in recent if any(p.user.id == each for p in game.players)} for each in user_ids}

    def player_records(self, user_ids):
        return {each: PlayerRecord(self._skills[each]) if each in self._skills else PlayerRecord() for each in user_ids}

    def seats_out_of_step(self, online_after, offline_by, latest, _limit):
        found = defaultdict(dict)
        for user_id, table_id in self._seats.items():
            at = self._seen[user_id]
            is_offline = self.tables[table_id].seat_of(user_id).is_offline
            if at > latest or (at > online_after if is_offline else at <= offline_by):
                found[table_id][user_id] = at
        return found

    def viewers(self, user_ids):
        return {user_id: StoredViewer(self._accounts[user_id], ()) for user_id in user_ids}

    def viewer_versions(self, user_ids):
        return {user_id: self._versions(user_id, self._seats.get(user_id)) for user_id in user_ids}

    def _versions(self, user_id, table_id):
        seat = (self.tables[table_id].version, self._markers[table_id].get(user_id)) if table_id else (None, None)
        return ViewerVersions(0, table_id, *seat)

    def last_entry_number(self):
        return 0

    def entries_after(self, _number, _limit):
        return []

    def due_entries(self, _by, _limit, _for_site):
        return []

    def expired_sanctions(self, _now, _limit):
        return []

    def prune(self, _now):
        pass

    def now(self):
        return now() + self.clock_error

    def heartbeat(self, longest_gap):
        at = self.now()
        if self._beat_at is not None and abs(at - self._beat_at) > longest_gap:
            self._outage_ended_at = at
            self._epoch += abs(at - self._beat_at) > LONG_OUTAGE_SECONDS
        self._beat_at = at
        return at, self._outage_ended_at, self._epoch

    def tournaments_under_way(self, _now):
        return []
