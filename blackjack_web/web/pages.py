"""How a view answers: with a page, with that page and a refusal, or with the way back to one."""

from typing import Any

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from . import current
from .display.messages import Message, explain


class Page:
    """A template and its context. A GET shows it, and a POST that fails shows it with an alert."""

    def __init__(self, template: str, **context: Any) -> None:
        self._template, self._context = template, context

    def show(self) -> str:
        return render_template(self._template, alert=None, **self._context)

    def refuse(self, why: str | Message | Exception) -> ResponseReturnValue:
        return render_template(self._template, alert=explain(why), **self._context), 400


def back_to(endpoint: str, new_cookie: bool = False, **values: Any) -> ResponseReturnValue:
    """Redirect to one of our pages with a 303.

    A browser that drops a `new_cookie` would get an empty table, and no word of why. So it goes by
    way of `?cookie=set`, for `confirm_cookie`. Only browsers send an Origin.
    """
    cookie = "set" if new_cookie and request.origin else None
    return redirect(url_for(endpoint, **values, cookie=cookie), 303)


def confirm_cookie() -> ResponseReturnValue | None:
    """If the cookie has come back, go on to the plain address. If not, the table has a notice."""
    arriving = request.method == "GET" and request.query_string == b"cookie=set"
    if arriving and request.endpoint and current.has_game():
        return back_to(request.endpoint, **(request.view_args or {}))
    return None
