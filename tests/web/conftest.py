import pytest


@pytest.fixture(scope="session")
def address(serving, default_home):
    with serving(default_home) as found:
        yield found
