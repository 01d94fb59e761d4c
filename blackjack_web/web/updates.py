"""Pages that other people change. A GET can ask for one only if it has changed, or for a stream.

A stream calls the page's own view after each change, and sends the lines that are new as a
Server-Sent Event. So it cannot show anything that a reload would not. static/js/ask.js reads it.
"""

import hashlib
import math
import threading
import time
from array import array
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, current_app, g, request, stream_with_context
from msgspec import json
from werkzeug.http import quote_etag

from ..storage.codec import NewerFormat
from ..storage.shared import NoSuchChallenge, NoSuchParty
from ..storage.store import StoreUnavailable, key_for
from ..storage.watcher import WORKING_THREADS, Watch
from . import current
from .display.reader import Reader, reader

EVENTS = "text/event-stream"
LONGEST_SILENCE = 5  # Our script, like some proxies, gives up after ten seconds.


class Edition(NamedTuple):
    """A page as it stands, named by all that it is made from, so that it need not be built.

    `key` and `version` are those of its shared record. `changes_at` is when time alone changes
    the page, in Unix time. A stream pauses for `rest` seconds after it has sent a change.
    `turn` counts the reader's own moves in that record.
    """

    key: str
    version: int
    audience: str
    etag: str
    changes_at: float
    rest: float
    turn: int

    @property
    def headers(self) -> dict[str, str]:
        return {"ETag": quote_etag(self.etag)}


def init_app(app: Flask) -> None:
    """Let few requests work at once, however many threads the server has for streams.

    Hundreds of busy threads would keep each other from the store until they timed out.
    """
    app.extensions["working"] = working = threading.Semaphore(WORKING_THREADS)
    answer = app.wsgi_app

    def answer_in_turn(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        with working:
            return answer(environ, start)

    app.wsgi_app = answer_in_turn  # type: ignore[method-assign, assignment]


def edition_of(
    key: str,
    version: int,
    *made_from: object,
    changes_at: float = math.inf,
    rest: float = 0,
    turn: int = 0,
) -> Edition:
    """Name a page that is made from a shared record, the reader's player and `made_from`."""
    audience = f"{current.player_version()} {reader.get().language} {reader.get().locale}"
    etag = hashlib.sha256(repr((version, audience, made_from)).encode()).hexdigest()[:20]
    return Edition(key, version, audience, etag, changes_at, rest, turn)


def in_place_of_page(edition: Edition) -> Response | None:
    """Answer with a stream if one is wanted and there is room, or with 304 if nothing is new."""
    if "streamed" in g:  # The stream itself has called the view.
        has_moved, g.streamed = edition.turn != g.streamed.turn, edition
        return Response(status=204) if has_moved else None
    if request.method == "GET" and EVENTS in request.headers.get("Accept", ""):
        player = {key_for(current.session_id()): current.player_version()}
        watcher, watch = current.watcher(), Watch(edition.key, player if current.has_game() else {})
        if watcher.add(watch):
            events = stream_with_context(_events(watch, edition, reader.get()))
            stream = Response(events, mimetype=EVENTS, headers={"X-Accel-Buffering": "no"})
            stream.call_on_close(lambda: watcher.remove(watch))
            return stream
    if request.method != "POST" and request.if_none_match.contains_weak(edition.etag):
        return Response(status=304, headers=edition.headers)
    return None


def _events(watch: Watch, edition: Edition, whose: Reader) -> Iterator[bytes]:
    """Send the whole page, and then its changes. After any trouble the script asks again.

    The reader's own move has been answered with its page, so then only the version is sent.
    """
    g.streamed, sent = edition, array("q")
    with suppress(NoSuchChallenge, NoSuchParty, StoreUnavailable, NewerFormat):
        while not watch.is_over:
            reader.set(whose)  # Flask has ended the request, which put its language away.
            is_first = not sent
            event, sent = _next_event(sent)
            yield event
            watch.rest(0 if is_first else g.streamed.rest)
            yield from _until_outdated(watch, g.streamed)


def _next_event(sent: "array[int]") -> "tuple[bytes, array[int]]":
    """Call this request's view again. Return an event, and what the reader then has.

    That is kept as the hash of each line, since hundreds of whole pages would fill the memory.
    """
    with current_app.extensions["working"]:
        answer = current_app.view_functions[str(request.endpoint)](**request.view_args or {})
    if not isinstance(answer, tuple):  # The view has given no page.
        return b"data: %d\n\n" % g.streamed.version, sent
    lines = str(answer[0]).split("\n")
    return b"data: %b\n\n" % json.encode(_changes(sent, lines)), array("q", map(hash, lines))


def _until_outdated(watch: Watch, edition: Edition) -> Iterator[bytes]:
    """Wait, and meanwhile send comments. They also find out if the reader has gone."""
    while (left := edition.changes_at - time.time()) > 0:
        if watch.wait(edition.version, min(left, LONGEST_SILENCE)):
            return
        yield b":\n\n"


def _changes(old: Sequence[int], new: list[str]) -> list[str | list[int]]:
    """Describe the new lines as slices `[start, end]` of the old ones, and lines of their own."""
    places = dict(zip(old, range(len(old)), strict=True))
    steps: list[str | list[int]] = []
    run = None
    for line, digest in zip(new, map(hash, new), strict=True):
        if run and run[1] < len(old) and old[run[1]] == digest:
            run[1] += 1
        else:
            run = [places[digest], places[digest] + 1] if digest in places else None
            steps.append(run or line)
    return steps
