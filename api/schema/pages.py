"""Pages of a list, and their cursors, which are sort keys made opaque."""

import base64
from collections.abc import Callable
from typing import Annotated, Any

import msgspec

from durak_online.api.schema.fields import attribute, derived, object_type
from durak_online.api.schema.resolvers import argument
from durak_online.domain.common import refusals
from durak_online.domain.common.pages import Page

First = Annotated[int, argument("How many.")]
After = Annotated[str | None, argument("A page's `endCursor` or an edge's `cursor`, for the items after it.")]


def write_cursor(key: object) -> str | None:
    return None if key is None else base64.urlsafe_b64encode(msgspec.json.encode(key)).decode()


def read_cursor(cursor: str | None, shape: Any, field: str = "after") -> Any:
    if cursor is None:
        return None
    try:
        return msgspec.json.decode(base64.b64decode(cursor.strip(), b"-_", validate=True), type=shape)
    except (ValueError, msgspec.DecodeError):
        raise refusals.BAD_CURSOR(field) from None


@object_type(Page, "Where a page lies in its list.")
class PageInfo:
    has_next_page: bool = derived("Whether items follow this page.", lambda page, _: page.has_next)
    has_previous_page: bool = derived("Whether items may come before this page.", lambda page, _: page.has_previous)
    start_cursor: str | None = derived(
        "The first item's cursor. Null on an empty page.", lambda page, _: write_cursor(page.start_key)
    )
    end_cursor: str | None = derived(
        "The last item's cursor. Null on an empty page.", lambda page, _: write_cursor(page.end_key)
    )


class Edge(msgspec.Struct, frozen=True):
    key: object
    node: object


def _same(value: Any) -> Any:
    return value


def connection(
    name: str,
    node: Any,
    description: str,
    order: str,
    *,
    node_of: Callable[[Any], object] = _same,
    value: type = Page,
    page_of: Callable[[Any], Page[Any, Any]] = _same,
    **more_fields: tuple[object, object],
) -> type:
    """Declares the type of a page of `node`s, and that of its edges. `order` describes the list.

    `node_of` gives the node of one of the page's items. If the type's `value` is not a page, `page_of` gives its page.
    Each of `more_fields` is a field's type and its declaration.
    """

    def edges(whole: object, _: object) -> list[Edge]:
        page = page_of(whole)
        return list(map(Edge, page.keys, map(node_of, page.nodes)))

    edge: Any = _declare(
        f"{name.removesuffix('Connection')}Edge",
        Edge,
        "An item of a list, and its place there.",
        cursor=(str, derived("For fetching the items next to this one.", lambda edge, _: write_cursor(edge.key))),
        node=(node, attribute("The item.")),
    )
    return _declare(
        name,
        value,
        description,
        nodes=(list[node], derived(order, lambda whole, _: list(map(node_of, page_of(whole).nodes)))),
        edges=(list[edge], derived("The same as `nodes`, each with its cursor.", edges)),
        page_info=(PageInfo, derived("For fetching more.", lambda whole, _: page_of(whole))),
        **more_fields,
    )


def _declare(name: str, value: type, description: str, /, **fields: tuple[object, object]) -> type:
    namespace = {field: declaration for field, (_, declaration) in fields.items()}
    namespace["__annotations__"] = {field: type_ for field, (type_, _) in fields.items()}
    return object_type(value, description)(type(name, (), namespace))
