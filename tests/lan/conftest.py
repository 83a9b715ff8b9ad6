import pytest
from harness import network

pytest.register_assert_rewrite("rounds")


@pytest.fixture
def lan():
    with network(8) as lan:
        yield lan
