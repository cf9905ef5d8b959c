"""A practice table as a test's scene: the viewer is Anna, and the test plays for the puppets."""

from collections.abc import Callable
from dataclasses import dataclass

from tests.support.client import Client
from tests.support.practice import play_lines


@dataclass
class Practice:
    anna: Client
    table: dict
    open_page: Callable

    def name(self, seat):
        return self.table["seats"][seat]["user"]["name"]

    async def play(self, *lines):
        """Plays for any seat, as in "1 DEFEND 8S 6S" or "TIMEOUT"."""
        self.table = await play_lines(self.anna, self.table, *lines)

    async def visit(self, route=None, **options):
        """Opens the table, or another route, as Anna."""
        route = route or f"/table/{self.table['id']}"
        return await self.open_page(f"{self.anna.url}/#{route}", token=self.anna.token, **options)
