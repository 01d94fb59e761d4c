"""What every template is given, and the two kinds of answer: a page and a redirect."""

from functools import lru_cache
from typing import Any, cast

from flask import Flask, Response, current_app, render_template, request, url_for
from jinja2 import Environment, StrictUndefined
from jinja2.runtime import Macro

from ..rules import chips
from ..rules.options import CHOICES
from ..settings import Settings
from . import words
from .assets import Assets
from .sessions import session


class Pieces:
    """The macros of pieces.html and the site's addresses, for one path prefix.

    Each is a pure function of hashable values, and one page is much like the last, so their
    results are remembered. Building them anew would be most of the cost of a move.
    """

    def __init__(self, jinja: Environment, assets: Assets) -> None:
        remembered = lru_cache(maxsize=512)
        self.link = remembered(url_for)
        self.asset = remembered(
            lambda name: url_for("static", filename=name, v=assets.version(name))
        )
        macros = jinja.get_template("pieces.html").make_module({"pieces": self})
        for name, macro in vars(macros).items():
            if isinstance(macro, Macro):
                setattr(self, name, remembered(macro))


def set_up(app: Flask, assets: Assets, settings: Settings) -> None:
    jinja = app.jinja_env
    jinja.undefined = StrictUndefined
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.filters.update(plain=chips.plain, chips=chips.readable, signed=words.signed)
    del jinja.globals["session"]  # it holds the hidden cards
    jinja.globals.update(rigged=settings.rigged, words=words, choices=CHOICES)
    pieces = lru_cache(maxsize=4)(lambda _prefix: Pieces(jinja, assets))
    app.context_processor(lambda: {"pieces": pieces(request.script_root)})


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
