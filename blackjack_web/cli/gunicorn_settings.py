"""gunicorn's settings, for `blackjack-web serve` and a checkout's gunicorn.conf.py alike."""

import gc
import logging
import math
import os
import sys
from collections.abc import Mapping
from typing import Any

import apsw
from flask import Flask

from ..storage.stores.sqlite import SqliteStore
from ..web.templating import compile_all
from .open_files import make_room_for
from .temporary import require_a_temporary_folder

if os.environ.get("WEB_CONCURRENCY") == "":
    del os.environ["WEB_CONCURRENCY"]  # gunicorn reads it too, and fails on an empty one.
_cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
_workers = os.environ.get("WEB_CONCURRENCY", str(min(_cores or 1, 4)))
if not _workers.strip().isdecimal() or int(_workers) < 1:
    sys.exit(f"Error: WEB_CONCURRENCY: Expected a whole number from 1 up, not {_workers!r}.")
workers = int(_workers)

# A browser holds idle connections open, and each one would stall a sync worker.
worker_class = "gthread"
threads = 500  # Most are for streams of friends' moves, and start only when needed.
keepalive = 75  # This is longer than nginx keeps an idle connection, so nginx closes it first.
graceful_timeout = 8  # This covers a move's waits on the store. Docker kills after 10 seconds.
preload_app = True

accesslog = "-"
access_log_format = '%(h)s %(t)s "%(r)s" %(s)s %(B)s %(M)sms'

# BLACKJACK_PROXIES alone decides whether X-Forwarded-Proto is believed.
secure_scheme_headers: dict[str, str] = {}

# The socket has one fixed path for each user, so two servers would contend for it.
control_socket_disable = True


def on_starting(server: Any) -> None:
    """Keep routine requests out of the access log, and make room for the connections."""
    # Use a filter, because a logger class of our own would displace the one that feeds statsd.
    logging.getLogger("gunicorn.access").addFilter(_is_worth_logging)
    _fit_connections(server)
    if not server.cfg.worker_tmp_dir:
        require_a_temporary_folder()  # Each worker shows that it is alive through a file there.


def on_reload(server: Any) -> None:
    """Make room for the connections again, since a HUP has read the settings afresh."""
    _fit_connections(server)


def when_ready(server: Any) -> None:
    """Compile the templates, and spare the workers' garbage collectors all that is loaded."""
    if isinstance(app := server.app.callable, Flask):
        compile_all(app)
    gc.freeze()


def post_worker_init(worker: Any) -> None:
    """Say how many threads can stream, and open the SQLite file afresh, making it if it is gone."""
    extensions = getattr(worker.wsgi, "extensions", {})
    if watcher := extensions.get("watcher"):
        watcher.fit_to_server(worker.cfg.threads, is_serving=lambda: worker.alive)
    if isinstance(store := extensions.get("store"), SqliteStore):
        try:
            store.open()
        except (OSError, apsw.Error) as error:
            # If this were raised, gunicorn would stop every worker.
            worker.log.error("Cannot open the store: %s", error)


def _fit_connections(server: Any) -> None:
    """Let no worker take more connections than it can open, which would kill it."""
    wanted = server.cfg.worker_connections
    if (room := make_room_for(wanted)) < wanted:
        server.cfg.set("worker_connections", room)
        server.log.warning("The limit on open files allows each worker %d connections.", room)
    # gunicorn keeps only as many idle connections as its limit exceeds its threads by.
    if server.cfg.threads == threads:
        server.cfg.set("threads", min(threads, math.ceil(room / 2)))


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """Whether to log a request. Passing health checks and pages that keep up are left out."""
    if not isinstance(atoms := record.args, Mapping):
        return True
    is_routine = "{if-none-match}i" in atoms or str(atoms["U"]).endswith("/healthz")
    return not (is_routine and atoms["m"] != "POST" and atoms["s"] in ("200", "304"))
