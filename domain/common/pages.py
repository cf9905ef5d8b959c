"""Parts of lists that grow."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Final, Generic, TypeVar

from msgspec import Struct

from durak_online.domain.common.ids import Id
from durak_online.domain.common.text import read_number

PAGE_LIMIT: Final = 100

Item = TypeVar("Item")
Key = TypeVar("Key")


class Page(Struct, Generic[Item, Key], frozen=True):
    """A part of a list. A key says where an item sorts, so paging can go on even after the item has gone."""

    nodes: Sequence[Item]
    keys: Sequence[Key]
    has_previous: bool
    has_next: bool

    @property
    def start_key(self) -> Key | None:
        return self.keys[0] if self.keys else None

    @property
    def end_key(self) -> Key | None:
        return self.keys[-1] if self.keys else None


def read_page_size(size: int, field: str) -> int:
    return read_number(size, 0, PAGE_LIMIT, field)


async def read_page(
    read: Callable[[Key | None, int], Awaitable[Sequence[Item]]],
    first: int,
    after: Key | None,
    key: Callable[[Item], Key],
) -> Page[Item, Key]:
    """Makes a page with `read`, which is given the key to start after and how many items to find."""
    found = await read(after, read_page_size(first, "first") + 1)
    return page_of(found[:first], key, after is not None, len(found) > first)


def page_of(nodes: Sequence[Item], key: Callable[[Item], Key], has_previous: bool, has_next: bool) -> Page[Item, Key]:
    return Page(nodes, list(map(key, nodes)), has_previous, has_next)


# When it was made, and its id.
RecordKey = tuple[float, Id]
