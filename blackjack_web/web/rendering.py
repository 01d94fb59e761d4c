"""What every template is given, and the two kinds of answer: a page and a redirect."""

from functools import lru_cache
from typing import Any, cast

from flask import Flask, Response, current_app, render_template, request, url_for
from jinja2 import StrictUndefined

from ..rules import chips
from ..settings import Settings
from . import words
from .assets import Assets
from .sessions import session


def set_up(app: Flask, assets: Assets, settings: Settings) -> None:
    # A page has some twenty addresses, and building each anew would be most of its cost.
    @lru_cache(maxsize=1024)
    def address(_root: str, endpoint: str, filename: str | None) -> str:
        return url_for(endpoint, filename=filename, v=filename and assets.version(filename))

    jinja = app.jinja_env
    jinja.undefined = StrictUndefined
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.filters.update(plain=chips.plain, chips=chips.readable, signed=words.signed)
    del jinja.globals["session"]  # it holds the hidden cards
    jinja.globals.update(
        link=lambda endpoint: address(request.script_root, endpoint, None),
        asset=lambda filename: address(request.script_root, "static", filename),
        rigged=settings.rigged,
        words=words,
    )


def settings() -> Settings:
    return cast(Settings, current_app.extensions["blackjack"])


def page(template: str, alert: str | None = None, **context: Any) -> Response:
    """`alert` says why the visitor's input was refused, and makes the answer a 400."""
    notice = "unreadable" if session().unreadable else request.args.get("notice")
    if notice not in words.NOTICES:
        notice = None
    html = render_template(template, alert=alert, notice=notice, **context)
    return Response(html, 400 if alert else 200)


def see_other(endpoint: str, **query: Any) -> Response:
    """A notice travels as a key in the query, because a GET must not write to clear a flash."""
    return Response(status=303, headers={"Location": url_for(endpoint, **query)})
