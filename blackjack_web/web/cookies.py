"""The game's cookies. The operator's `SESSION_COOKIE_*` settings apply to each of them.

Sites at one host name share their cookies, even on different ports. So a session's cookie that
this site does not know may be another site's, and is never overwritten. A new game then takes the
next free name, such as `blackjack_session_2`.
"""

import re
from datetime import timedelta
from itertools import chain, count

from flask import current_app, request
from werkzeug import Response

from .addresses import scheme

_SESSION_ID = re.compile(r"[\w-]{43}", re.ASCII)


def session_cookies() -> list[tuple[str, str]]:
    """The name and the id of each session's cookie that the browser has sent."""
    names = re.compile(re.escape(current_app.config["SESSION_COOKIE_NAME"]) + r"(_[0-9]+)?")
    return [cookie for cookie in request.cookies.items(multi=True) if names.fullmatch(cookie[0])]


def free_cookie_name() -> str:
    usual = current_app.config["SESSION_COOKIE_NAME"]
    taken = {name for name, sid in session_cookies() if _SESSION_ID.fullmatch(sid)}
    names = chain([usual], (f"{usual}_{number}" for number in count(2)))
    return next(name for name in names if name not in taken)


def set_cookie(
    response: Response, name: str, value: str, lifetime: timedelta, path: str | None = None
) -> None:
    config = current_app.config
    secure = config["SESSION_COOKIE_SECURE"]
    response.set_cookie(
        name,
        value,
        max_age=lifetime,
        domain=config["SESSION_COOKIE_DOMAIN"],
        path=path or config["SESSION_COOKIE_PATH"] or request.script_root or "/",
        secure=scheme() == "https" if secure is None else secure,
        httponly=config["SESSION_COOKIE_HTTPONLY"],
        samesite=config["SESSION_COOKIE_SAMESITE"],
        partitioned=config["SESSION_COOKIE_PARTITIONED"],
    )
