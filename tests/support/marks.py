"""Marks for whole modules: `pytestmark = SQLITE_ONLY`."""

import pytest

# For what cannot depend on the database, so that one run is enough.
SQLITE_ONLY = [
    pytest.mark.usefixtures("database_url"),
    pytest.mark.parametrize("database_url", ["sqlite"], indirect=True),
]


def sqlite_only(test):
    """The same, for one test."""
    return SQLITE_ONLY[0](SQLITE_ONLY[1](test))
