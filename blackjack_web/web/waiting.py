"""Pages that other people change. A GET can ask for one only if it has changed, or once it does."""

import hashlib
import math
import threading
import time
from collections.abc import Callable, Iterable
from typing import NamedTuple
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, current_app, make_response, request
from werkzeug.http import parse_dict_header

from ..storage.watcher import WORKING_THREADS
from . import current
from .assets import SCRIPT_HEADER
from .display.reader import reader
from .pages import Page

LONGEST_WAIT = 7  # seconds. Our script gives up on a request after 10


class SharedPage(NamedTuple):
    """A page that is not built yet, and all that it would be built from."""

    build_with: Callable[[str], Page]  # given its ETag
    key: str  # of the record that everyone shares
    version: int
    details: tuple[object, ...]  # whatever else makes one person's page differ
    turn: int = 0  # how many moves the reader has made there
    changes_at: float = math.inf  # when time alone will change it, in Unix time

    @property
    def etag(self) -> str:
        made_from = self.version, self.details, reader.get().language
        return hashlib.sha256(repr(made_from).encode()).hexdigest()[:20]

    @property
    def is_on_show(self) -> bool:
        """Whether the request says that it has this very page."""
        return request.if_none_match.contains_weak(self.etag)

    def build(self) -> Page:
        return self.build_with(self.etag)


def init_app(app: Flask) -> None:
    """Let few requests work at once, however many threads the server has for those that wait.

    Hundreds of busy threads would keep each other from the store until they timed out.
    """
    app.extensions["working"] = working = threading.Semaphore(WORKING_THREADS)
    answer = app.wsgi_app

    def answer_in_turn(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        with working:
            return answer(environ, start)

    app.wsgi_app = answer_in_turn  # type: ignore[method-assign, assignment]


def show_when_changed(load: Callable[[], SharedPage]) -> Response:
    """Answer with the page, or with a 304. If the request prefers, first wait for a change."""
    shared = load()
    seconds = _preferred_wait() if current.watcher().has_room else 0
    turn = shared.turn
    if seconds and shared.is_on_show:
        left = min(seconds, shared.changes_at - time.time())
        _wait_aside(shared, left)
        shared = load()
    if shared.is_on_show:
        response = Response(status=304)
    elif shared.turn != turn and SCRIPT_HEADER in request.headers:
        # The move's own answer has this page. A tab that did not make it asks again, and gets it.
        response = Response(status=204)
    else:
        response = make_response(shared.build().show())
    response.set_etag(shared.etag)
    if seconds:
        response.headers["Preference-Applied"] = f"wait={seconds}"
    return response


def _wait_aside(shared: SharedPage, seconds: float) -> None:
    """Wait for a change, and let another request work meanwhile."""
    working: threading.Semaphore = current_app.extensions["working"]
    working.release()
    try:
        current.watcher().wait(shared.key, shared.version, seconds)
    finally:
        working.acquire()


def _preferred_wait() -> int:
    """The seconds in a conditional request's `Prefer: wait=7` (RFC 7240), or else 0."""
    wanted = parse_dict_header(request.headers.get("Prefer", "").lower()).get("wait") or ""
    is_valid = request.if_none_match and wanted.isdecimal()
    return int(min(float(wanted), LONGEST_WAIT)) if is_valid else 0
