"""Requests that wait for a friend's move, on real servers."""

import select
import signal
import sys
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

from benchmarks.servers import Server, free_port, redis_server

from ..helpers import Insider, need


class Watchers(ExitStack):
    """People with no seat, who each ask for a table as the script does."""

    def __init__(self, server):
        super().__init__()
        self.server = server
        self.link = Insider(server.url).open_table().url

    def ask(self, seconds=7):
        etag = Insider(self.server.url, self.link).headers["ETag"]
        line = HTTPConnection("127.0.0.1", self.server.port, timeout=20)
        headers = {"If-None-Match": etag, "Prefer": f"wait={seconds}"}
        self.enter_context(closing(line)).request("GET", urlsplit(self.link).path, headers=headers)
        return line

    def fill(self, room):
        """Return those who wait, once a further request has been answered without waiting."""
        lines = [self.ask() for _ in range(room + 1)]
        (answered, *_), _, _ = select.select([line.sock for line in lines], [], [], 20)
        lines.remove(further := next(line for line in lines if line.sock is answered))
        assert answer(further) == (304, None)
        return lines


def answer(line):
    with line.getresponse() as response:
        return response.status, response.headers["Preference-Applied"]


def are_waiting(lines):
    return select.select([line.sock for line in lines], [], [], 0)[0] == []


def one_worker(folder, *flags, **settings):
    port = free_port()
    command = [sys.executable, "-m", "gunicorn", "wsgi:app", "-w1", f"-b127.0.0.1:{port}", *flags]
    return Server(command, port, folder, **settings)


def test_more_waiters_than_threads_hold_nobody_up_and_a_move_elsewhere_reaches_them(
    tmp_path, either_store, sit_down
):
    with one_worker(tmp_path, "--threads=4", **either_store) as server, Watchers(server) as people:
        waiting = people.fill(2)
        assert [answer(people.ask()) for _ in range(4)] == [(304, None)] * 4
        assert Insider(server.url).press("deal stand").outcome
        assert are_waiting(waiting)
        waiting.pop().close()  # one goes away, and its thread is freed with the other's
        sit_down(**either_store).join(urlsplit(people.link).path, "Ana")  # in another process
        assert answer(waiting.pop()) == (200, "wait=7")
        assert answer(people.ask(seconds=1)) == (304, "wait=1")
        assert are_waiting(people.fill(2))
    assert "Traceback" not in server.log.read_text()


def test_a_sync_worker_never_waits(tmp_path):
    flags = "--worker-class=sync", "--threads=1"
    with one_worker(tmp_path, *flags, WAITING_THREADS=9) as server, Watchers(server) as people:
        assert answer(people.ask()) == (304, None)


def test_gunicorn_answers_its_waiters_before_a_reload_and_before_it_stops(tmp_path):
    """A worker that let them wait would be killed first."""
    with (
        one_worker(tmp_path, "--graceful-timeout=4", WAITING_THREADS=2) as server,
        Watchers(server) as people,
    ):
        for leave in (server.replace_workers, server.process.terminate):
            waiting = people.fill(2)
            leave()
            assert [answer(line) for line in waiting] == [(304, "wait=7")] * 2
            assert "SIGKILL" not in server.log.read_text()


def test_play_lets_requests_wait_and_ctrl_c_does_not_wait_for_them(tmp_path):
    port = free_port()
    command = [sys.executable, "-m", "blackjack_web", "play", "--no-browser", "--port", port]
    with Server(command, port, tmp_path, WAITING_THREADS=1) as server, Watchers(server) as people:
        (waiting,) = people.fill(1)
        Insider(server.url).join(people.link, "Ana")
        assert answer(waiting) == (200, "wait=7")
        people.fill(1)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(timeout=20) == 0
    assert "still running" not in server.log.read_text()


def test_waiters_are_told_when_the_store_goes_down_and_can_wait_again_after(tmp_path):
    need("redis-server")
    with (
        redis_server(tmp_path) as store,
        one_worker(tmp_path, REDIS_URL=store.url, WAITING_THREADS=2) as server,
        Watchers(server) as people,
    ):
        waiting = people.fill(2)
        store.kill()
        assert [answer(line) for line in waiting] == [(503, None)] * 2
        store.start()
        while Insider(server.url).status == 503:  # Redis listens before it has loaded
            time.sleep(0.02)
        waiting = people.fill(2)
        Insider(server.url).join(people.link, "Ana")
        assert [answer(line) for line in waiting] == [(200, "wait=7")] * 2
