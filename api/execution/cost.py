"""Limits on a document's depth, size and cost, reckoned before it runs and whatever its variables."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any, Final

from graphql import (
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLCompositeType,
    GraphQLField,
    GraphQLSchema,
    InlineFragmentNode,
    IntValueNode,
    OperationDefinitionNode,
    SelectionSetNode,
    get_named_type,
    get_nullable_type,
    is_list_type,
)

from durak_online.api.errors import bad_request
from durak_online.api.schema.fields import COST, LENGTH, definition_of
from durak_online.domain.common.pages import PAGE_LIMIT

DEPTH_LIMIT: Final = 15
COST_LIMIT: Final = 150_000
# Fields and fragments, once every spread is written out.
SELECTION_LIMIT: Final = 3000
# Validation compares each two selections at one place, so they must be few.
REPEAT_LIMIT: Final = 50
# Some lists are far longer than they are reckoned, so aliases may not multiply a value much.
COPY_LIMIT: Final = 10

_USUAL_LENGTH: Final = 6
_RESOLVER_COST: Final = 50
_INTROSPECTION_LENGTHS: Final = {"types": 150, "fields": 6, "enumValues": 6, "directives": 6}


def check_limits(schema: GraphQLSchema, document: DocumentNode) -> int:
    """Gives the number of selections. The document must be valid, but for the merging of its fields."""
    meter = _Meter(schema, document)
    for definition in document.definitions:
        if isinstance(definition, OperationDefinitionNode):
            meter.repeats.clear()
            meter.copies.clear()
            cost = meter.cost(definition.selection_set, schema.get_root_type(definition.operation), (), None)
            if cost > COST_LIMIT:
                raise bad_request(
                    f"The query costs {cost}, and the limit is {COST_LIMIT}. Ask for shorter lists or fewer aliases."
                )
    return meter.selections


class _Meter:
    def __init__(self, schema: GraphQLSchema, document: DocumentNode) -> None:
        self._schema = schema
        self._fragments = {
            node.name.value: node for node in document.definitions if isinstance(node, FragmentDefinitionNode)
        }
        self.selections = 0
        self.repeats: Counter[tuple[str, ...]] = Counter()
        # For each place in the response, the value that it holds, and for each value, its places.
        self._values: dict[tuple[str, ...], tuple[str, ...]] = {(): ()}
        self.copies: defaultdict[tuple[str, ...], set[tuple[str, ...]]] = defaultdict(set)

    def cost(self, selection_set: SelectionSetNode, parent: Any, path: tuple[str, ...], page: int | None) -> int:
        """`page` is the length that the parent field's arguments give to a list here."""
        total = 0
        for node in selection_set.selections:
            if isinstance(node, FieldNode):
                total += self._field_cost(node, parent, (*path, (node.alias or node.name).value), page)
                continue
            self._count((*path, "..."))
            fragment = self._fragments[node.name.value] if isinstance(node, FragmentSpreadNode) else node
            assert isinstance(fragment, FragmentDefinitionNode | InlineFragmentNode)
            condition = fragment.type_condition
            narrowed = self._schema.get_type(condition.name.value) if condition else parent
            total += self.cost(fragment.selection_set, narrowed, path, page)
        return total

    def _field_cost(
        self, node: FieldNode, parent: GraphQLCompositeType, path: tuple[str, ...], page: int | None
    ) -> int:
        self._count(path)
        if len(path) > DEPTH_LIMIT:
            raise bad_request(f"The query is nested more than {DEPTH_LIMIT} fields deep.")
        field = self._schema.get_field(parent, node.name.value)
        assert field is not None
        definition = definition_of(field)
        # With other arguments a field is another value. Those inside introspection make too little difference.
        self._count_copy(path, path[-1] if field.args and (definition or len(path) == 1) else node.name.value)
        metadata: Mapping[str, Any] = definition.metadata if definition else {}
        own = metadata.get(COST) or (_RESOLVER_COST if definition and definition.base_resolver else 1)
        if node.selection_set is None:
            return own
        length = 1
        if is_list_type(get_nullable_type(field.type)):
            usual = _USUAL_LENGTH if definition else _INTROSPECTION_LENGTHS.get(node.name.value, 1)
            length = metadata.get(LENGTH) or page or usual
        return own + length * self.cost(node.selection_set, get_named_type(field.type), path, _page_size(node, field))

    def _count_copy(self, path: tuple[str, ...], name: str) -> None:
        value = self._values[path] = (*self._values[path[:-1]], name)
        self.copies[value].add(path)
        if len(self.copies[value]) > COPY_LIMIT:
            raise bad_request(f"Aliases copy `{'.'.join(value)}` more than {COPY_LIMIT} times.")

    def _count(self, path: tuple[str, ...]) -> None:
        self.selections += 1
        self.repeats[path] += 1
        if self.selections > SELECTION_LIMIT:
            raise bad_request(f"With its fragments written out, the document has more than {SELECTION_LIMIT} fields.")
        if self.repeats[path] > REPEAT_LIMIT:
            raise bad_request(f"`{'.'.join(path)}` is selected more than {REPEAT_LIMIT} times.")


def _page_size(node: FieldNode, field: GraphQLField) -> int | None:
    """A size given by a variable is reckoned at the largest, so that a document's cost never changes."""
    name = next((name for name in ("first", "last") if name in field.args), None)
    if name is None:
        return None
    given = next((each.value for each in node.arguments or () if each.name.value == name), None)
    if given is None:
        return int(field.args[name].extensions["strawberry-definition"].default)
    return max(1, min(int(given.value), PAGE_LIMIT)) if isinstance(given, IntValueNode) else PAGE_LIMIT
