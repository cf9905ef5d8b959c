"""Relay's conventions: `nodeId`, `Query.node` and `edges`. `test_visibility.py` walks them too."""

from typing import Annotated

import pytest
from graphql import GraphQLObjectType, get_named_type

from durak_online.api.execution.documents import Document
from durak_online.api.schema.context import Context
from durak_online.api.schema.fields import DERIVE, ID, definition_of
from durak_online.api.schema.nodes import node_query
from durak_online.api.schema.root import core_schema
from durak_online.api.schema.users import Viewer
from durak_online.domain.features.gifts.catalogue import GIFTS
from tests.support.client import GraphQLErrors
from tests.support.playing import dealt_table, won_by_forfeit
from tests.support.site import KEY, SITE_SETTINGS, site_user

TYPES = [each for each in core_schema.type_map.values() if isinstance(each, GraphQLObjectType)]
NODE = """query ($id: ID!) { node(nodeId: $id) {
  __typename nodeId ... on Table { viewerSeat } ... on User { name } ... on Replay { frameCount }
} }"""
PAGE = "{ nodes { nodeId } edges { cursor node { nodeId } } pageInfo { startCursor endCursor } }"


def cost_of(text):
    document = Document(core_schema, text, lambda: None)
    return document.price(document.ast.definitions[0], {}).cost


def test_every_type_with_an_id_has_a_node_id_that_differs_from_the_others_of_the_same_id():
    with_id, gift = [each for each in TYPES if "id" in each.fields], next(iter(GIFTS.values()))

    node_ids = {definition_of(each.fields["nodeId"]).metadata[DERIVE](gift, None) for each in with_id}

    assert len(node_ids) == len(with_id) > 15
    assert {str(each.fields["nodeId"].type) for each in with_id} == {"ID!"}
    # `nodeId` reads the attribute, so an `id` that was computed would not match it.
    assert [each.name for each in with_id if not definition_of(each.fields["id"]).is_basic_field] == []


def test_every_connection_has_edges_of_its_nodes():
    connections = [each for each in TYPES if "pageInfo" in each.fields]

    for each in connections:
        edge, node = (get_named_type(each.fields[name].type) for name in ("edges", "nodes"))
        assert {name: str(field.type) for name, field in edge.fields.items()} == {
            "cursor": "String!",
            "node": f"{node}!",
        }
    assert len(connections) >= 7


def test_two_types_with_one_class_of_values_cannot_both_be_nodes():
    with pytest.raises(TypeError, match="Viewer has the same class of values as another Node"):

        @node_query(Viewer)
        async def other_viewer(info, id: Annotated[ID, "Whose."]):
            """It could not be told from a user."""


async def test_no_two_things_in_the_catalogues_share_a_node_id(anyone):
    data = await anyone.query(
        """{ giftSections { id nodeId gifts { id nodeId } }
             styles { decks { id nodeId } backs { id nodeId } colors { id nodeId } } }"""
    )

    sections = data["giftSections"]
    things = [
        thing for kind in (sections, *(each["gifts"] for each in sections), *data["styles"].values()) for thing in kind
    ]
    assert len({each["id"] for each in things}) < len({each["nodeId"] for each in things}) == len(things)


async def test_node_gives_a_table_a_user_and_a_replay_as_their_own_queries_do_and_at_their_cost(anyone, monkeypatch):
    ann, bob = await anyone.guests(2)
    game_id = await won_by_forfeit(anyone, ann, bob)
    table_id, charges = await dealt_table([bob, ann]), []
    monkeypatch.setattr(Context, "charge", lambda _, cost: charges.append(cost))

    for root, field in [
        (f'table(id: "{table_id}")', "viewerSeat"),
        (f'user(id: "{bob.id}")', "name"),
        (f'replay(gameId: "{game_id}")', "frameCount"),
    ]:
        charges.clear()
        direct = (await ann.query(f"{{ it: {root} {{ __typename nodeId {field} }} }}"))["it"]
        direct_charges = charges.copy()
        charges.clear()

        assert (await ann.query(NODE, id=direct["nodeId"]))["node"] == direct
        # The last is for the answer's size.
        assert charges[:-1] == direct_charges[:-1]
        assert cost_of('{ node(nodeId: "x") { nodeId } }') == cost_of(f"{{ {root} {{ nodeId }} }}")
    assert direct_charges[0] > 0


async def test_node_is_null_for_anything_else(anyone):
    ann, bob = await anyone.guests(2)
    table_id = await dealt_table([ann, bob])
    known = await ann.query("{ viewer { nodeId table { game { id nodeId } } } tables { nodes { nodeId } } }")
    game = known["viewer"]["table"]["game"]
    no_nodes = [known["viewer"]["nodeId"], game["nodeId"], known["tables"]["nodes"][0]["nodeId"]]
    nothing = ["", ":", "Table", "Table:", "User:\0", "Replay:ё", table_id, f"User:{table_id}", f"Replay:{game['id']}"]

    for node_id in (*no_nodes, *nothing):
        assert await ann.query(NODE, id=node_id) == {"node": None}, node_id


async def test_without_public_reads_node_needs_a_token(serve):
    anyone = await serve(**SITE_SETTINGS, GUESTS="off")
    ann = await site_user(anyone, "ann")
    node_id = (await ann.query("{ viewer { user { nodeId } } }"))["viewer"]["user"]["nodeId"]

    for asked in (node_id, "nothing"):
        with pytest.raises(GraphQLErrors) as refusal:
            await anyone.query(NODE, id=asked)
        assert refusal.value.code == "UNAUTHENTICATED"
    assert (await anyone.but(token=KEY).query(NODE, id=node_id))["node"]["name"] == "Ann"


async def test_edges_list_the_nodes_and_paging_goes_on_from_any_of_them(serve):
    anyone = await serve(**SITE_SETTINGS)
    ann, *others = await anyone.guests(4)
    for other in others:
        await won_by_forfeit(anyone, ann, other)
        table_id = (await other.do("tableCreate", name="Room"))["id"]
    for text in "abc":
        await other.do("messageSend", tableId=table_id, text=text)

    for client, around, field, argument in [
        (ann, "%s", "tables", "after"),
        (ann, "viewer { %s }", "games", "after"),
        (ann, f'table(id: "{table_id}") {{ %s }}', "messages", "before"),
        (anyone.but(token=KEY), "site { %s }", "events", "after"),
    ]:
        document = f"query ($cursor: String) {{ {around % f'{field}({argument}: $cursor) {PAGE}'} }}"

        async def page(cursor, client=client, document=document):
            data = await client.query(document, cursor=cursor)
            while "edges" not in data:
                [data] = data.values()
            return data

        whole = await page(None)
        edges = whole["edges"]
        assert [edge["node"] for edge in edges] == whole["nodes"] and len(edges) >= 3
        assert list(whole["pageInfo"].values()) == [edges[0]["cursor"], edges[-1]["cursor"]]
        assert (await page(edges[1]["cursor"]))["edges"] == (edges[2:] if argument == "after" else edges[:1])


@pytest.mark.parametrize("size", [1, 100])
def test_edges_cost_what_nodes_do_and_one_for_each_node(size):
    lobby = f"{{ tables(first: {size}) {{ %s }} }}"

    edges, nodes = lobby % "edges { node { seated { rating } } }", lobby % "nodes { seated { rating } }"

    assert cost_of(edges) == cost_of(nodes) + size
