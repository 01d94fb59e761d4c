"""`play` and `serve` on a system that allows few open files."""

import socket
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from benchmarks.servers import Server, free_port

from ..helpers import Insider


def limited(limit, folder, *words):
    port = free_port()
    command = [sys.executable, "-m", "blackjack_web", *words, "--port", port]
    return Server(["sh", "-c", f'ulimit {limit} && exec "$@"', "sh", *command], port, folder)


@pytest.mark.parametrize(
    ("limit", "connections", "fills_up"), [("-Sn 256", 260, False), ("-n 80", 20, True)]
)
def test_idle_connections_keep_nobody_from_playing(tmp_path, limit, connections, fills_up):
    with limited(limit, tmp_path, "play", "--no-browser") as server, ExitStack() as idle:
        for _ in range(connections):
            idle.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=20))
        assert Insider(server.url).press("deal stand").outcome
    assert "Too many open files" not in server.log.read_text()
    assert ("reached the connection limit" in server.log.read_text()) == fills_up


def is_kept_open_after(browsers, server):
    """Each fetches a card and stays connected. Say whether the server lets the last one stay."""
    with ExitStack() as idle:
        for _ in range(browsers):
            browser = HTTPConnection("127.0.0.1", server.port, timeout=20)
            idle.enter_context(closing(browser)).request("GET", "/static/cards/AS.svg")
            with browser.getresponse() as answer:
                assert b"<svg" in answer.read()
    return not answer.will_close


@pytest.mark.parametrize(("limit", "is_raised"), [("-Sn 62", True), ("-n 62", False)])
def test_a_worker_outlasts_more_browsers_than_it_had_files_for(tmp_path, limit, is_raised):
    with limited(limit, tmp_path, "serve", "--workers=1") as server:
        assert is_kept_open_after(70, server) == is_raised
        server.replace_workers()
        assert is_kept_open_after(70, server) == is_raised
        assert Insider(server.url).press("deal stand").outcome
    assert server.log.read_text().count("Booting worker") == 2
    assert ("allows each worker 10 connections" in server.log.read_text()) != is_raised
