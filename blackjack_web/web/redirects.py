"""Redirecting after a POST, and seeing that a browser has kept its new cookie."""

from typing import Any
from urllib.parse import urlencode

from flask import g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from . import current


def back_to(endpoint: str, **values: Any) -> ResponseReturnValue:
    """Redirect to one of our pages with a 303.

    A browser that drops a new cookie would get an empty table, and no word of why. So it goes by
    way of `?cookie=set`, for `confirm_cookie`. Only browsers send an Origin.
    """
    cookie = "set" if g.get("sets_a_new_cookie") and request.origin else None
    return redirect(url_for(endpoint, **values, cookie=cookie), 303)


def confirm_cookie() -> ResponseReturnValue | None:
    """If the cookie has come back, go on to the plain address. If not, the page has a notice."""
    arriving = request.method == "GET" and request.args.get("cookie") == "set"
    if arriving and request.endpoint and current.has_game():
        rest = [(name, value) for name, value in request.args.items() if name != "cookie"]
        address = url_for(request.endpoint, **(request.view_args or {}))
        return redirect(f"{address}?{urlencode(rest)}".removesuffix("?"), 303)
    return None
