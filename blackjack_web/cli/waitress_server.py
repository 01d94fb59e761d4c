"""Serving through waitress, for one person or a classroom."""

import logging
import signal
import socket
import threading
import webbrowser
from collections.abc import Callable

from flask import Flask
from waitress.server import create_server

from .open_files import make_room_for

CONNECTIONS = 1000  # Browsers hold idle connections, and waitress's default stalls at 100.
THREADS = 128  # Most are for streams of friends' moves.


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family)


def address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def serve(app: Flask, listener: socket.socket, open_browser: bool) -> None:
    """Serve the app until Ctrl-C."""
    # Fetching the deck's images fills the queue for a moment, which is no cause for a warning.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        app,
        sockets=[listener],
        threads=THREADS,
        connection_limit=make_room_for(CONNECTIONS),
        channel_timeout=5,  # At the limit, a newcomer waits until an idle connection is closed.
        cleanup_interval=1,
        asyncore_use_poll=True,
        max_request_body_size=2**20,
        clear_untrusted_proxy_headers=False,  # The PROXIES setting decides what is trusted.
    )
    if watcher := app.extensions.get("watcher"):
        watcher.fit_to_server(THREADS, is_serving=_until_ctrl_c())
    if open_browser:
        # Use a thread, because with some browsers the call blocks until they are closed.
        threading.Thread(target=webbrowser.open, args=[address(listener)], daemon=True).start()
    server.run()


def _until_ctrl_c() -> Callable[[], bool]:
    """Make a check that fails from Ctrl-C on, while waitress is still waiting for its threads."""
    pressed = threading.Event()

    def interrupt(*_: object) -> None:
        pressed.set()
        raise KeyboardInterrupt

    signal.signal(signal.SIGINT, interrupt)
    return lambda: not pressed.is_set()
