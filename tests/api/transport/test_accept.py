import pytest

from tests.support.marks import SQLITE_ONLY

pytestmark = SQLITE_ONLY

JSON, NEWER, STREAM = "application/json", "application/graphql-response+json", "text/event-stream"


async def test_the_answer_has_the_type_of_the_highest_quality_and_never_one_of_zero(anyone):
    for accept, expected in [
        (f"{NEWER}, {JSON}", NEWER),
        (f"{NEWER};q=0, {JSON}", JSON),
        (f"{NEWER.upper()} ; Q=0.000, */*", JSON),
        (f"{NEWER};q=0.5, {JSON}", JSON),
        (f"{NEWER}, {JSON};q=0.9", NEWER),
        (f"{STREAM};q=0", JSON),
        (f"{STREAM}, {JSON}", JSON),
        (f"{STREAM}, {JSON};q=0", STREAM),
        (f"rubbish, a/b/c, ;, {NEWER};q=high", NEWER),
    ]:
        asked = {"json": {"query": "{ viewer { id } }"}, "headers": {"Accept": accept}}
        response = await anyone.http.post(f"{anyone.url}/graphql", **asked)

        assert response.headers["content-type"].partition(";")[0] == expected, accept


async def test_a_subscription_is_not_streamed_to_a_client_that_refuses_streams(anyone):
    asked = {"query": "subscription { lobbyUpdated { totalCount } }"}
    headers = {"Accept": f"{STREAM};q=0, multipart/mixed;q=0, {JSON}"}

    assert (await anyone.http.post(f"{anyone.url}/graphql", json=asked, headers=headers)).status_code == 406


async def test_graphiql_is_not_given_to_a_client_that_refuses_html(anyone):
    for accept, status in [("text/html", 200), (f"text/html;q=0, {JSON}", 400)]:
        assert (await anyone.http.get(f"{anyone.url}/graphql", headers={"Accept": accept})).status_code == status


@pytest.mark.parametrize("path", ["/art/decks/mriyu/KS.svg", pytest.param("/", marks=pytest.mark.node)])
async def test_gzip_is_not_used_for_a_client_that_refuses_it(anyone, path):
    for accept, encoding in [("br, gzip;q=0.5", "gzip"), ("gzip;q=0, identity", None)]:
        response = await anyone.http.get(anyone.url + path, headers={"Accept-Encoding": accept})

        assert response.headers.get("content-encoding") == encoding
