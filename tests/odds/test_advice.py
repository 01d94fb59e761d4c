import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import product
from multiprocessing import get_context

import pytest

from blackjack_web.odds import simple
from blackjack_web.odds.advice import advise, mistake_cost
from blackjack_web.rules.situations import SimpleSituation


def test_a_crowds_solves_are_made_in_one_thread(monkeypatch):
    threads = set()

    def solve(*_):
        threads.add(threading.get_ident())
        time.sleep(0.005)
        return {"stand": 0.0, "hit": 0.0}

    monkeypatch.setattr(simple, "simple_values", solve)
    impossible = [SimpleSituation((0, number), (), False) for number in range(16)]
    with ThreadPoolExecutor(16) as crowd:
        assert len(list(crowd.map(advise, impossible))) == 16
    assert len(threads) == 1


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_process_that_was_forked_after_a_solve_can_solve():
    advise.cache_clear()
    advise(SimpleSituation((10, 10), (9,), True))
    with ProcessPoolExecutor(1, mp_context=get_context("fork")) as child:
        assert child.submit(advise, SimpleSituation((10, 9), (9,), True)).result(20).best == "stand"


def test_a_hit_that_cannot_bust_a_simple_hand_needs_no_solve_because_it_is_never_worse():
    hands = [(10, 1), (6, 5), (5, 4), (4, 4, 3), (7, 2, 1)]
    for hand, showing in product(hands, [(10,), (6,), (2, 10)]):
        values = advise(SimpleSituation(hand, showing, house_stopped=False)).values
        assert values["hit"] >= values["stand"]
    advise.cache_clear()
    assert mistake_cost(SimpleSituation((1, 1), (2,), house_stopped=False), "hit") == 0
    assert advise.cache_info().misses == 0
