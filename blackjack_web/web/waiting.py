"""Pages that other people change. A GET can ask for one only if it has changed, or once it does."""

import hashlib
import math
import threading
import time
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, after_this_request, current_app, request
from werkzeug.http import parse_dict_header, quote_etag

from ..storage.watcher import WORKING_THREADS
from . import current
from .display.reader import reader

LONGEST_WAIT_SECONDS = 7  # Our script gives up on a request after 10 seconds.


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


def etag_of(*made_from: object) -> str:
    """Name a page by all that it is made from, so that it need not be built to be compared."""
    return hashlib.sha256(repr((made_from, str(reader.get().locale))).encode()).hexdigest()[:20]


def is_on_show(etag: str) -> bool:
    """Whether the request says that it has this very page."""
    return request.method != "POST" and request.if_none_match.contains_weak(etag)


def header_for(etag: str) -> dict[str, str]:
    return {"ETag": quote_etag(etag)}


def wait_for_change(key: str, version: int, etag: str, changes_at: float = math.inf) -> bool:
    """If the request has this page and prefers to wait, wait until its record changes.

    `changes_at` is when time alone changes the page, in Unix time. Say whether there was a wait.
    """
    if not (seconds := _preferred_wait()) or not current.watcher().has_room:
        return False

    @after_this_request
    def say_so(response: Response) -> Response:
        response.headers["Preference-Applied"] = f"wait={seconds}"
        return response

    if not is_on_show(etag):
        return False
    left = changes_at - time.time()
    working: threading.Semaphore = current_app.extensions["working"]
    working.release()  # Another request can work meanwhile.
    try:
        current.watcher().wait(key, version, min(seconds, left) if left > 0 else seconds)
    finally:
        working.acquire()
    return True


def _preferred_wait() -> int:
    """The seconds in a conditional request's `Prefer: wait=7` (RFC 7240), or else 0."""
    wanted = parse_dict_header(request.headers.get("Prefer", "").lower()).get("wait") or ""
    is_valid = request.if_none_match and wanted.isdecimal()
    return int(min(float(wanted), LONGEST_WAIT_SECONDS)) if is_valid else 0
