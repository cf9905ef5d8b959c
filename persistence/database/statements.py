"""Reads and writes: built from the models with SQLAlchemy Core, compiled once, and run straight on the driver.

Each store module keeps its own. Whatever is not constant is a `bindparam`, and is given by name when it runs.
"""

from collections import namedtuple
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, Final

import msgspec
import sqlalchemy as sa
from sqlalchemy.dialects import postgresql
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

from durak_online.persistence.models import Row

Parameters = Mapping[str, object]
LIMIT: Final = sa.bindparam("limit", type_=sa.Integer)
_LOCK_ORDER: Final = list(Row.metadata.tables)


class Compiled:
    """The SQL for one kind of database, and how named parameters become its positional ones."""

    def __init__(self, clause: sa.ClauseElement, dialect: sa.Dialect) -> None:
        compiled = clause.compile(dialect=dialect)
        assert isinstance(compiled, SQLCompiler)
        self.sql = compiled.string
        self._names = compiled.positiontup or []
        binds = {name: compiled.binds[name] for name in self._names}
        self._constants = {name: bind.value for name, bind in binds.items() if not bind.required}
        self._lists = [name for name, bind in binds.items() if isinstance(bind.type, sa.ARRAY)]
        self._pack: Callable[[Any], object] = _as_json if dialect.name == "sqlite" else list

    def arguments(self, given: Parameters) -> tuple[object, ...]:
        if self._constants or self._lists:
            given = {**given, **self._constants, **{name: self._pack(given[name]) for name in self._lists}}
        return tuple([given[name] for name in self._names])


class _Compilable:
    def __init__(self, clause: sa.ClauseElement) -> None:
        self._clause = clause
        self._compiled: dict[str, Compiled] = {}

    def compiled(self, dialect: sa.Dialect) -> Compiled:
        if dialect.name not in self._compiled:
            self._compiled[dialect.name] = Compiled(self._clause, dialect)
        return self._compiled[dialect.name]


class Query(_Compilable):
    """A read. Its rows are named tuples."""

    def __init__(self, select: sa.SelectBase) -> None:
        super().__init__(select)
        self._columns = select.selected_columns
        self._flags = [place for place, column in enumerate(self._columns) if isinstance(column.type, sa.Boolean)]

    @cached_property
    def _record(self) -> Any:
        return namedtuple("Record", self._columns.keys(), rename=True)

    def records(self, rows: Sequence[Any]) -> list[Any]:
        if self._flags:
            # SQLite gives 0 and 1.
            rows = [list(row) for row in rows]
            for row in rows:
                for place in self._flags:
                    row[place] = None if row[place] is None else bool(row[place])
        return list(map(self._record._make, rows))


class Statement(_Compilable):
    """A write.

    A transaction takes the tables in the order of `models.py`; on each, deletes, then inserts, then updates; and
    each statement's rows in order of their keys. So all nodes lock in one order, and commits can share a transaction.
    Two updates of one table must therefore not depend on each other's result. Of two of a kind, one that must match
    comes last, so that it fails if another commit in the transaction has taken its condition away.

    It raises `Conflict` on a unique violation, and on deleting a row that another has come to refer to. If asked, it
    also does when a row matches nothing, or refers to one that is gone. Any other error is a bug.
    """

    def __init__(
        self,
        change: sa.Insert | sa.Update | sa.Delete,
        *,
        must_match: bool = False,
        foreign_key_conflicts: bool = False,
    ) -> None:
        super().__init__(change.inline() if isinstance(change, sa.Insert) else change)
        assert isinstance(change.table, sa.Table)
        self.change = change
        self.must_match = must_match
        self.foreign_key_conflicts = foreign_key_conflicts or change.is_delete
        self.summary = f"{change.__visit_name__} {change.table.name}"
        plain = change.compile(dialect=postgresql.dialect())  # type: ignore[no-untyped-call]
        assert isinstance(plain, SQLCompiler)
        assert not plain.prefetch, "A column's default must be a server default."
        # The parameters that rows are sorted by.
        required = {name for name, bind in plain.binds.items() if bind.required}
        self.key = [column.name for column in change.table.primary_key if column.name in required]
        self.order = (
            _LOCK_ORDER.index(change.table.name),
            not change.is_delete,
            change.is_update,
            must_match,
            plain.string,
        )


class Pages:
    """A list that is read a page at a time, by cursor, from the greatest of `order` down, unless `rising`."""

    def __init__(
        self, select: sa.Select[*tuple[Any, ...]], *order: sa.ColumnElement[Any], rising: bool = False
    ) -> None:
        page = select.order_by(*(column if rising else column.desc() for column in order)).limit(LIMIT)
        later = sa.tuple_(*order) > cursor(*order) if rising else sa.tuple_(*order) < cursor(*order)
        self.first, self.later = Query(page), Query(page.where(later))


Read = tuple[Query, Parameters]
Write = tuple[Statement, Parameters]
# Statements in order, each with its SQL and its rows of positional parameters.
Batch = Sequence[tuple[Statement, str, Sequence[tuple[object, ...]]]]


def given(table: sa.FromClause, *names: str) -> dict[str, sa.ColumnElement[Any]]:
    """For `values`: each column is set to the parameter of its name."""
    return {name: sa.bindparam(name, type_=table.c[name].type) for name in names}


def matching(table: sa.FromClause, *names: str) -> list[sa.ColumnElement[bool]]:
    """For `where`: each column equals the parameter of its name."""
    return [table.c[name] == value for name, value in given(table, *names).items()]


def insert(table: sa.Table, *names: str) -> postgresql.Insert:
    """Inserts the columns named, or else all."""
    return postgresql.insert(table).values(given(table, *(names or table.c.keys())))


def upsert(table: sa.Table, only_if: sa.ColumnElement[bool] | None = None, **changes: object) -> postgresql.Insert:
    """Inserts a row, or makes `changes` to it if its key is taken. SQLite spells that as PostgreSQL does."""
    return insert(table).on_conflict_do_update(index_elements=table.primary_key, set_=changes, where=only_if)


def excluded(name: str) -> sa.ColumnElement[Any]:
    """For `upsert`: the value that would have been inserted."""
    return sa.literal_column(f"excluded.{name}")


def update(table: sa.Table, *names: str) -> sa.Update:
    """Updates the columns named, in the row whose primary key is given."""
    return table.update().where(*matching(table, *table.primary_key.columns.keys())).values(given(table, *names))


def delete(table: sa.Table, *names: str) -> sa.Delete:
    """Deletes the rows that match in the columns named, or else in the primary key."""
    return table.delete().where(*matching(table, *(names or table.primary_key.columns.keys())))


def cursor(*order: sa.ColumnElement[Any]) -> sa.Tuple:
    """A place in that order, which `cursor_values` fills in."""
    return sa.tuple_(*(sa.bindparam(f"after_{place}", type_=column.type) for place, column in enumerate(order)))


def cursor_values(after: Sequence[object] | None) -> Parameters:
    return {f"after_{place}": value for place, value in enumerate(after or ())}


def among(column: sa.ColumnElement[str], name: str) -> sa.ColumnElement[bool]:
    """The column is one of the texts in the parameter `name`, however many they are."""
    return _Among(column, sa.bindparam(name, type_=sa.ARRAY(sa.Text)))


class _Among(FunctionElement[bool]):
    inherit_cache = True


class Lateral(FunctionElement[bool]):
    """Joins a column to the results of a subquery, which is run once for each row of the join's other side."""

    inherit_cache = True


class Words(FunctionElement[str]):
    """A group's texts, with spaces between them."""

    type = sa.String()
    inherit_cache = True


class Now(FunctionElement[float]):
    """The database's own clock, in seconds since 1970, as of when the statement evaluates it."""

    type = sa.Float()
    inherit_cache = True


@compiles(_Among)
def _among(element: _Among, compiler: SQLCompiler, **options: Any) -> str:
    column, texts = (compiler.process(part, **options) for part in element.clauses)
    is_sqlite = compiler.dialect.name == "sqlite"
    return f"{column} IN (SELECT value FROM json_each({texts}))" if is_sqlite else f"{column} = ANY({texts})"


@compiles(Lateral)
def _lateral(element: Lateral, compiler: SQLCompiler, **options: Any) -> str:
    column, rows = (compiler.process(part, **options) for part in element.clauses)
    return f"{column} IN {rows}" if compiler.dialect.name == "sqlite" else f"{column} = ANY(ARRAY{rows})"


@compiles(Words)
def _words(element: Words, compiler: SQLCompiler, **options: Any) -> str:
    name = "group_concat" if compiler.dialect.name == "sqlite" else "string_agg"
    return f"{name}({compiler.process(element.clauses, **options)}, ' ')"


@compiles(Now)
def _now(_element: Now, compiler: SQLCompiler, **_options: Any) -> str:
    is_sqlite = compiler.dialect.name == "sqlite"
    return "round((julianday('now') - 2440587.5) * 86400, 3)" if is_sqlite else "date_part('epoch', clock_timestamp())"


def _as_json(texts: Any) -> str:
    return msgspec.json.encode(list(texts)).decode()
