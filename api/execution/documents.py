"""Parses and checks each document once."""

from collections.abc import Mapping
from typing import Final

from cachetools import LRUCache
from graphql import (
    ASTValidationRule,
    DocumentNode,
    GraphQLError,
    GraphQLSchema,
    OperationDefinitionNode,
    OverlappingFieldsCanBeMergedRule,
    TypeInfo,
    ValidationContext,
    is_non_null_type,
    parse,
    specified_rules,
    validate,
)

from durak_online.api.errors import CodedError, bad_request
from durak_online.api.execution.cost import DEPTH_LIMIT, check_limits
from durak_online.api.execution.fast import Plans

TOKEN_LIMIT: Final = 4000
# In the units of `Document.weight`, each of which comes to a few dozen bytes.
_CACHE_WEIGHT: Final = 500_000
_ERROR_LIMIT: Final = 10
# Each error's location is found by counting lines from the top, so errors in a longer document get none.
LOCATED_LINES: Final = 1000
_CHEAP_RULES: Final = [rule for rule in specified_rules if rule is not OverlappingFieldsCanBeMergedRule]


class InvalidRequest(Exception):
    """The operation never began."""

    def __init__(self, *errors: BaseException) -> None:
        super().__init__()
        self.errors = errors


class Document:
    __slots__ = ("_never_null", "ast", "plans", "weight")

    def __init__(self, schema: GraphQLSchema, text: str) -> None:
        try:
            self.ast = parse(text, no_location=len(text.splitlines()) > LOCATED_LINES, max_tokens=TOKEN_LIMIT)
            _require_valid(schema, self.ast, _CHEAP_RULES)
            selections = check_limits(schema, self.ast)
            _require_valid(schema, self.ast, [OverlappingFieldsCanBeMergedRule])
        except (GraphQLError, CodedError) as error:
            raise InvalidRequest(error) from None
        except RecursionError:
            raise InvalidRequest(bad_request(f"The query is nested more than {DEPTH_LIMIT} levels deep.")) from None
        self.plans = Plans(schema, self.ast)
        self.weight = 200 + 2 * len(text) + 30 * selections
        self._never_null = _variables_in_required_places(schema, self.ast)

    def refuse_nulls(self, operation: OperationDefinitionNode, variables: Mapping[str, object]) -> None:
        """GraphQL lets a variable with a default be null, and then fails once for every object that it is used on."""
        for name in self._never_null[id(operation)]:
            if name in variables and variables[name] is None:
                raise InvalidRequest(bad_request(f"Variable '${name}' is used where null is not allowed."))


class Documents:
    def __init__(self, schema: GraphQLSchema) -> None:
        self._schema = schema
        self._cache: LRUCache[str, Document] = LRUCache(_CACHE_WEIGHT, lambda document: document.weight)

    def get(self, text: str) -> Document:
        try:
            return self._cache[text]
        except KeyError:
            pass
        document = self._cache[text] = Document(self._schema, text)
        return document


def _variables_in_required_places(schema: GraphQLSchema, document: DocumentNode) -> dict[int, list[str]]:
    """By the id of each operation."""
    usages = ValidationContext(schema, document, TypeInfo(schema), lambda _error: None).get_recursive_variable_usages
    return {
        id(operation): sorted({usage.node.name.value for usage in usages(operation) if is_non_null_type(usage.type)})
        for operation in document.definitions
        if isinstance(operation, OperationDefinitionNode)
    }


def _require_valid(schema: GraphQLSchema, document: DocumentNode, rules: list[type[ASTValidationRule]]) -> None:
    if errors := validate(schema, document, rules, max_errors=_ERROR_LIMIT):
        raise InvalidRequest(*errors)
