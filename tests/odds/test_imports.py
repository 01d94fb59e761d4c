"""Only those who solve something wait for NumPy."""

import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("code", "loads_numpy"),
    [
        ("from blackjack_web.odds.scores import SCORES", False),
        ("from blackjack_web.odds import house_edge; house_edge(decks=2)", False),
        ("from blackjack_web.odds.chart import *; chart_move(Rules(), (9, 7), 7, ['hit'])", False),
        ("from blackjack_web.odds import casino_values", True),
    ],
)
def test_numpy_is_loaded_only_to_solve(code, loads_numpy):
    program = f"{code}; import sys; print('numpy' in sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.strip() == str(loads_numpy)
