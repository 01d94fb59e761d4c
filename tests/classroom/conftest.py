import os
from unittest.mock import patch

import pytest


@pytest.fixture(scope="module", autouse=True)
def own_environment():
    """A `Referee` sets PYTHONSAFEPATH, which would change what a later test's Python imports."""
    with patch.dict(os.environ):
        yield
