"""Running the examples of a page, and comparing the replies with those that it shows."""

import json
import re

from tests.docs.pages import block, page

ANYTHING = "…"


def masked(actual, shown):
    """`actual`, with the ellipses of `shown` put in."""
    if shown == ANYTHING:
        return ANYTHING
    if isinstance(actual, dict) and isinstance(shown, dict):
        return {key: masked(value, shown.get(key)) for key, value in actual.items()}
    if isinstance(actual, list) and isinstance(shown, list) and len(actual) == len(shown):
        return [masked(*pair) for pair in zip(actual, shown, strict=True)]
    return actual


class Walk:
    """A page's examples, each with the reply that is shown under it."""

    def __init__(self, name):
        self.name = name
        pairs = re.findall(r"```(?:sh|graphql)\n([^`]*)```\n\n```json\n([^`]*)```", page(self.name))
        self.replies = {example: json.loads(reply) for example, reply in pairs}
        self.checked = set()

    def check(self, example, reply):
        assert masked(reply, self.replies[example]) == self.replies[example]
        self.checked.add(example)
        return next(iter(reply["data"].values()))

    async def run(self, client, opening, **variables):
        example = block(self.name, "graphql", opening)
        return self.check(example, await client.execute(example, variables))
