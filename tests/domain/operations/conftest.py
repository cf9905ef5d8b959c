import logging

import pytest


@pytest.fixture
def clean_log(caplog):
    """A node logs what goes wrong in its background work, and carries on."""
    yield
    assert [record.exc_text for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []
