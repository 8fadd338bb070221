"""Every test here runs a real agent: install them with scripts/install-clients."""
import pytest

import clients
import isolation


@pytest.fixture(scope="session", autouse=True)
def loopback_only():
    if not clients.MODULES.is_dir():
        pytest.fail("the clients are not installed: run scripts/install-clients", pytrace=False)
    isolation.isolate()
