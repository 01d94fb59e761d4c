"""Real gunicorn processes, raced and killed."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from benchmarks.servers import gunicorn

from ..helpers import Insider

TRIALS = 60
PLAYERS = 6


def next_move(table):
    return "stand" if "stand" in table.moves else "deal"


def test_of_eight_equal_posts_on_two_servers_exactly_one_counts(tmp_path, either_store):
    with (
        gunicorn(tmp_path, **either_store) as first,
        gunicorn(tmp_path, **either_store) as second,
        ThreadPoolExecutor(10) as pool,
    ):
        table = Insider(first.url).press("deal")
        together = threading.Barrier(10)

        def send(number, fields):
            url = (first, second)[number % 2].url
            together.wait()
            method, form = ("POST", fields) if number < 8 else ("GET", None)
            return table.send(method, url, data=form, allow_redirects=False)

        for trial in range(TRIALS):
            _, _, fields = table.form(f"[value={next_move(table)}]")
            answers = list(pool.map(send, range(10), [fields] * 10))
            assert [answer.status_code for answer in answers] == [303] * 8 + [200] * 2
            places = sorted(answer.headers["Location"].partition("&")[0] for answer in answers[:8])
            assert places == ["/"] + ["/?notice=stale"] * 7
            assert table.visit(second.url).turn == trial + 2
        assert int(table.data("wins")) + int(table.data("losses")) == TRIALS // 2


@pytest.mark.parametrize("victim", ["worker", "server"])
def test_every_answered_move_survives_kill_9(tmp_path, either_store, victim):
    with gunicorn(tmp_path, **either_store) as server:
        tables = [Insider(server.url).press("deal") for _ in range(PLAYERS)]

        def play(table):
            """Until the connection breaks. Gives the turn that the last answer vouched for."""
            turn = table.turn
            try:
                while turn < table.turn + 2000 and not killed.is_set():
                    move = {"action": "stand" if turn % 2 else "deal", "turn": turn}
                    answer = table.send("POST", "/", data=move, allow_redirects=False)
                    assert (answer.status_code, answer.headers["Location"]) == (303, "/")
                    turn += 1
                    answered.release()
            except requests.RequestException:
                pass
            return turn

        for _ in range(2):
            killed, answered = threading.Event(), threading.Semaphore(0)
            with ThreadPoolExecutor(PLAYERS) as pool:
                turns = pool.map(play, tables)
                assert all(answered.acquire(timeout=20) for _ in range(80))
                (server.workers()[0] if victim == "worker" else server).kill()
                time.sleep(0.05)  # for the requests under way to meet their end
                killed.set()
                turns = list(turns)
            if victim == "server":
                server.start()
            for table, turn in zip(tables, turns, strict=True):
                assert table.visit("/").turn in (turn, turn + 1)  # one may be stored, unanswered
                assert int(table.data("wins")) + int(table.data("losses")) == table.turn // 2
    log = server.log.read_text()
    assert '"POST / ' in log
    assert not any(table.cookie in log for table in tables)
