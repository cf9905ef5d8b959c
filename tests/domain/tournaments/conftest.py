from tests.domain.operations.conftest import clean_log  # noqa: F401
