"""What every request must pass, and the headers that every answer carries."""

from flask import Response, abort, request

MAX_BODY_BYTES = 16 * 1024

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
    if request.method != "POST":
        return
    if _is_cross_site():
        abort(403)
    # Measured, because a chunked body declares no length and Werkzeug only cuts it short.
    if len(request.get_data()) > MAX_BODY_BYTES:
        abort(413)


def _is_cross_site() -> bool:
    """By header, not by token: a token would need a stored session for every crawler."""
    if (site := request.environ.get("HTTP_SEC_FETCH_SITE")) is not None:
        return site not in ("same-origin", "none")
    if (origin := request.environ.get("HTTP_ORIGIN")) is not None:
        return bool(origin.partition("://")[2].lower() != request.host.lower())
    return False  # no browser


def add_headers(response: Response) -> Response:
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers.extend(_HEADERS)
    return response
