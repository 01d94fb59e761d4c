"""What every template is given, and the two kinds of answer: a page and a redirect."""

from collections.abc import Callable, MutableMapping
from functools import lru_cache
from typing import Any, cast

from flask import Flask, Response, current_app, request
from jinja2 import Environment, StrictUndefined
from jinja2.runtime import Context, Macro
from werkzeug.routing import MapAdapter

from ..rules import chips
from ..rules.options import CHOICES
from ..settings import Settings
from .assets import Assets
from .display import wording as words
from .session import session


class Pieces:
    """The macros of pieces.html and the site's addresses, for one path prefix.

    Each is a pure function of hashable values, and one page is much like the last, so their
    results are remembered. Building them anew would be most of the cost of a move.
    """

    def __init__(self, jinja: Environment, assets: Assets, routes: MapAdapter) -> None:
        remembered = lru_cache(maxsize=1024)
        self.link = remembered(lambda endpoint, **values: routes.build(endpoint, values))
        self.asset = remembered(
            lambda name: self.link("static", filename=name, v=assets.version(name))
        )
        macros = jinja.get_template("pieces.html").make_module({"pieces": self})
        for name, macro in vars(macros).items():
            if isinstance(macro, Macro):
                setattr(self, name, remembered(macro))


class Site:
    """Renders one app's templates. They get what they are passed, and never the session."""

    def __init__(self, app: Flask, assets: Assets, settings: Settings) -> None:
        jinja = _Environment(
            loader=app.jinja_loader,
            autoescape=True,
            auto_reload=False,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        jinja.filters.update(plain=chips.plain, chips=chips.readable, signed=words.signed)
        jinja.globals = {
            "words": words,
            "choices": CHOICES,
            "rigged": settings.dealer.rigged,
        }
        self.settings = settings
        self._template = lru_cache(jinja.get_template)
        self._pieces = lru_cache(maxsize=4)(
            lambda prefix: Pieces(jinja, assets, app.url_map.bind("", script_name=prefix or "/"))
        )

    @property
    def pieces(self) -> Pieces:
        return self._pieces(request.script_root)

    def render(self, template: str, status: int, context: dict[str, Any]) -> Response:
        html = self._template(template).render(context, pieces=self.pieces)
        return Response(html, status, content_type="text/html; charset=utf-8")


class _Context(Context):
    def call(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Jinja would first look whether the function wants the context. None of ours does."""
        kwargs.pop("_block_vars", None)
        kwargs.pop("_loop_vars", None)
        return function(*args, **kwargs)


class _Environment(Environment):
    context_class = _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return {**self.globals, **(d or {})}  # every render copies this; a ChainMap copies slowly


def site() -> Site:
    return cast(Site, current_app.extensions["blackjack"])


def page(template: str, alert: str | None = None, **context: Any) -> Response:
    """`alert` says why the visitor's input was refused, and makes the answer a 400."""
    notice = {"record": "unreadable", "history": "history-unreadable", None: None}[
        session.record.damaged
    ] or query("notice")
    context.update(alert=alert, notice=notice if notice in words.NOTICES else None)
    return site().render(template, 400 if alert else 200, context)


def query(name: str) -> str | None:
    return request.args.get(name) if request.query_string else None


def see_other(endpoint: str, anchor: str = "", **values: Any) -> Response:
    """A notice travels as a key in the query, because a GET must not write to clear a flash."""
    response = Response(status=303, content_type="text/plain")
    response.headers.add("Location", site().pieces.link(endpoint, **values) + anchor)
    return response
