import pytest


@pytest.fixture
def database_url(tmp_path):
    """The manual reads the same on either database, so one is enough."""
    return f"sqlite:///{tmp_path}/durak.db"
