import pytest
from harness import network


@pytest.fixture
def lan():
    with network(8) as lan:
        yield lan
