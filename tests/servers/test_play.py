"""`blackjack-web play` on a system that allows few open files."""

import socket
import sys
from contextlib import ExitStack

import pytest

from benchmarks.servers import Server, free_port

from ..helpers import Insider


@pytest.mark.parametrize(
    ("limit", "connections", "fills_up"), [("-Sn 256", 260, False), ("-n 64", 20, True)]
)
def test_idle_connections_keep_nobody_from_playing(tmp_path, limit, connections, fills_up):
    port = free_port()
    play = [sys.executable, "-m", "blackjack_web", "--no-browser", "--port", port]
    command = ["sh", "-c", f'ulimit {limit} && exec "$@"', "sh", *play]
    with Server(command, port, tmp_path) as server, ExitStack() as idle:
        for _ in range(connections):
            idle.enter_context(socket.create_connection(("127.0.0.1", port), timeout=20))
        assert Insider(server.url).press("deal stand").outcome
    assert "Too many open files" not in server.log.read_text()
    assert ("reached the connection limit" in server.log.read_text()) == fills_up
