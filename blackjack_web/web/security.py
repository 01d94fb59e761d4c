"""What every request must pass, and the headers that every answer carries."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import parse_qsl
from wsgiref.types import InputStream, StartResponse, WSGIApplication, WSGIEnvironment

from flask import abort, request
from werkzeug.datastructures import ImmutableMultiDict

MAX_BODY_BYTES = 16 * 1024

_PLAIN_FORM = "application/x-www-form-urlencoded"
_HEADERS = (
    (
        "Content-Security-Policy",
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    # With no-referrer, our own forms would send "Origin: null" over plain HTTP.
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
)


def check_request() -> None:
    environ = request.environ
    if environ["REQUEST_METHOD"] != "POST":
        return
    if _is_cross_site(environ):
        abort(403)
    declared = request.content_length
    # A chunked body declares no length, and Werkzeug would only cut it short.
    if (declared or len(request.get_data())) > MAX_BODY_BYTES:
        abort(413)
    if declared and environ.get("CONTENT_TYPE", "").startswith(_PLAIN_FORM):
        request.form = _read_form(environ["wsgi.input"], declared)


def _read_form(stream: InputStream, length: int) -> ImmutableMultiDict[str, str]:
    """Whole or not at all, so that a broken connection cannot turn a bet of 250 into 25."""
    if len(body := stream.read(length)) < length:
        abort(400)
    return ImmutableMultiDict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))


def _is_cross_site(environ: WSGIEnvironment) -> bool:
    """By header, not by token: a token would need a stored session for every crawler."""
    if (site := environ.get("HTTP_SEC_FETCH_SITE")) is not None:
        return site not in ("same-origin", "none")
    if (origin := environ.get("HTTP_ORIGIN")) is not None:
        return bool(origin.partition("://")[2].lower() != request.host.lower())
    return False  # no browser


def with_headers(app: WSGIApplication) -> WSGIApplication:
    """Around the whole app, so that no answer escapes them. Only static files may be cached."""

    def guarded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            caching = [] if "Cache-Control" in dict(headers) else [("Cache-Control", "no-store")]
            return start_response(status, [*headers, *caching, *_HEADERS], exc_info)

        return app(environ, start)

    return guarded
