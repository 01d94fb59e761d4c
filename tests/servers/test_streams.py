"""Streams of a friends' table, on real servers."""

import signal
import sys
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

from benchmarks.friends import nginx
from benchmarks.servers import Server, free_port, redis_server

from ..helpers import Insider, need


class Watchers(ExitStack):
    """People with no seat, who each ask for a table as the script does."""

    def __init__(self, server):
        super().__init__()
        self.server = server
        self.link = Insider(server.url).open_table().url

    def ask(self):
        """Return a stream whose first event has been read, or None for a 304."""
        etag = Insider(self.server.url, self.link).headers["ETag"]
        line = self.enter_context(
            closing(HTTPConnection("127.0.0.1", self.server.port, timeout=20))
        )
        headers = {"If-None-Match": etag, "Accept": "text/event-stream", "Connection": "close"}
        line.request("GET", urlsplit(self.link).path, headers=headers)
        answer = self.enter_context(line.getresponse())
        if answer.status == 304:
            answer.close()  # Otherwise gunicorn would linger over the connection.
            return None
        assert "</html>" in next_event(answer)
        return answer

    def fill(self, room):
        streams = [self.ask() for _ in range(room)]
        assert (all(streams), self.ask()) == (True, None)
        return streams


def next_event(stream):
    """The next event, or an empty string once the stream has ended properly."""
    return next((line.decode() for line in stream if line.startswith(b"data:")), "")


def one_worker(folder, *flags, **settings):
    port = free_port()
    command = [sys.executable, "-m", "gunicorn", "wsgi:app", "-w1", f"-b127.0.0.1:{port}", *flags]
    return Server(command, port, folder, **settings)


def test_more_streams_than_threads_hold_nobody_up_and_one_that_is_dropped_makes_room(
    tmp_path, either_store, sit_down
):
    with one_worker(tmp_path, "--threads=4", **either_store) as server, Watchers(server) as people:
        staying, leaving = people.fill(2)
        assert [people.ask() for _ in range(4)] == [None] * 4
        assert Insider(server.url).press("deal stand").outcome
        leaving.close()
        elsewhere = sit_down(**either_store)  # This app is in another process than the streams.
        for name in ("Ana", "Sam", "Lee"):
            Insider(elsewhere.site).join(urlsplit(people.link).path, name)
            assert name in next_event(staying)
        assert any(people.ask() for _ in range(20))
    assert "Traceback" not in server.log.read_text()


def test_a_sync_worker_never_streams(tmp_path):
    flags = "--worker-class=sync", "--threads=1"
    with one_worker(tmp_path, *flags, WAITING_THREADS=9) as server, Watchers(server) as people:
        assert people.ask() is None


def test_gunicorn_ends_its_streams_before_a_reload_and_a_stop_and_nginx_holds_none_back(tmp_path):
    """A worker that kept them open would be killed first."""
    need("nginx")
    with (
        one_worker(tmp_path, "--graceful-timeout=4", WAITING_THREADS=2) as server,
        nginx(tmp_path, server) as front,
        Watchers(front) as people,
    ):
        for leave in (server.replace_workers, server.process.terminate):
            streams = people.fill(2)
            leave()
            assert [next_event(stream) for stream in streams] == [""] * 2
            assert "SIGKILL" not in server.log.read_text()


def test_play_streams_and_ctrl_c_does_not_wait_for_that(tmp_path):
    port = free_port()
    command = [sys.executable, "-m", "blackjack_web", "play", "--no-browser", "--port", port]
    with Server(command, port, tmp_path, WAITING_THREADS=1) as server, Watchers(server) as people:
        (stream,) = people.fill(1)
        Insider(server.url).join(people.link, "Ana")
        assert "Ana" in next_event(stream)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(timeout=20) == 0
    assert "still running" not in server.log.read_text()


def test_streams_end_when_the_store_freezes_and_begin_again_after(tmp_path):
    need("redis-server")
    with (
        redis_server(tmp_path) as store,
        one_worker(tmp_path, REDIS_URL=store.url, WAITING_THREADS=2) as server,
        Watchers(server) as people,
    ):
        streams = people.fill(2)
        store.process.send_signal(signal.SIGSTOP)
        assert [next_event(stream) for stream in streams] == [""] * 2
        store.process.send_signal(signal.SIGCONT)
        while not (stream := people.ask()):
            time.sleep(0.02)
        Insider(server.url).join(people.link, "Ana")
        assert "Ana" in next_event(stream)
