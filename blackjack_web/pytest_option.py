"""The option `--blackjack-url`.

pytest reads its options before any test file, so this loads through an entry point. It imports
nothing of the extra `testing`, and so cannot disturb a pytest that runs without it.
"""

import pytest


# The type is quoted since pytest 6 lacks it.
def pytest_addoption(parser: "pytest.Parser") -> None:
    parser.addoption(
        "--blackjack-url",
        help="Play at this server, which runs with BLACKJACK_TEST_MODE=1, and not in process.",
    )
