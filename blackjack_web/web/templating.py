"""What every template can use, beside Flask's own."""

from collections.abc import Hashable, Iterable, MutableMapping
from functools import lru_cache
from typing import Any

from flask import Flask, request, url_for
from flask.templating import Environment
from jinja2.runtime import Macro

from ..rules.chips import plain
from ..rules.options import CHOICES
from ..rules.shoe import FEWEST_CARDS, PENETRATIONS
from .addresses import absolute
from .choices import carried
from .display import messages, numbers, wording
from .display.reader import reader
from .display.table import IDLE_SECONDS
from .notices import notice_for

# A menu has a heading, and for each link its address, its name and whether its page is on show.
Menu = tuple[messages.Message | None, list[tuple[str, messages.Message, bool]]]


class QuickEnvironment(Environment):
    """Gives each template its globals as one dict. Jinja's own chain of two is slow to copy."""

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return {**self.globals, **d} if d else self.globals


def init_app(app: Flask) -> None:
    writers = (
        numbers.number,
        numbers.signed,
        numbers.percent,
        numbers.chips,
        numbers.listed,
        numbers.day,
        numbers.moment,
        plain,
        messages.link,
        messages.bold,
        messages.small,
    )
    app.jinja_env.filters.update({write.__name__: write for write in writers})
    # `{% trans %}` calls our functions, which give plain text. Jinja's own would not be escaped.
    app.jinja_env.add_extension("jinja2.ext.i18n")
    app.jinja_env.newstyle_gettext = True  # type: ignore[attr-defined]
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    app.jinja_env.globals.update(
        _=messages.gettext,
        gettext=messages.gettext,
        ngettext=messages.ngettext,
        pgettext=messages.pgettext,
        page_language=lambda: reader.get().language,
        words=wording,
        rule_choices=CHOICES,
        penetrations=PENETRATIONS,
        fewest_cards=FEWEST_CARDS,
        idle_seconds=IDLE_SECONDS,
        notice_for=notice_for,
        absolute=absolute,
        alert=None,
        carried=carried,
    )

    @app.template_global()
    def navigation(section: str) -> list[Menu]:
        return [
            (heading, [(url_for(to), pages[to], to == _page_of(section, pages)) for to in pages])
            for heading, pages in wording.NAVIGATION
        ]

    @lru_cache(maxsize=1536)
    def render(_varies_with: object, macro: Macro, *args: Hashable, **named: Hashable) -> str:
        return macro(*args, **named)

    @app.template_global()
    def cached(macro: Macro, *args: Hashable, **named: Hashable) -> str:
        """Call an imported macro once for each language, prefix and set of arguments.

        It is for the parts that are the same on most pages, and which read nothing else.
        """
        return render((reader.get(), request.script_root), macro, *args, **named)


def _page_of(section: str, endpoints: Iterable[str]) -> str | None:
    """The menu's entry that a section's pages belong to, which is its first."""
    return next((endpoint for endpoint in endpoints if endpoint.startswith(section)), None)


def compile_all(app: Flask) -> None:
    """Compile every template, as a server starts.

    Then no player waits for a template to compile, and a worker that starts after an upgrade
    cannot pair the new templates with the old code.
    """
    for name in app.jinja_env.list_templates(filter_func=lambda name: name.endswith(".html")):
        app.jinja_env.get_template(name)
