"""Each object type names the class of its values, and is held to it."""

import pytest
from graphql import GraphQLObjectType

from durak_online.api.schema.fields import VALUE_CLASSES, attribute, object_type
from durak_online.api.schema.root import core_schema
from durak_online.domain.tables.views import SeatView


def test_every_object_type_is_declared_with_object_type():
    names = {name for name, type_ in core_schema.type_map.items() if isinstance(type_, GraphQLObjectType)}

    assert {name for name in names - set(VALUE_CLASSES) if name[0] != "_"} == {"Query", "Mutation", "Subscription"}


def test_an_attribute_that_the_value_lacks_stops_the_schema_from_loading():
    with pytest.raises(TypeError, match=r"Chair\.legs is no attribute of .*views\.SeatView"):

        @object_type(SeatView, "A seat.")
        class Chair:
            number: int = attribute("It has this one.")
            legs: int = attribute("But not this one.")
