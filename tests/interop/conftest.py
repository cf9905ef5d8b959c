import pytest


@pytest.fixture
def database_url(tmp_path):
    """Clients cannot tell the databases apart, so one is enough."""
    return f"sqlite:///{tmp_path}/durak.db"
