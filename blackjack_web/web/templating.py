"""What every template can use, beside Flask's own."""

from flask import Flask, request

from ..rules import chips
from ..rules.options import CHOICES
from .display import wording
from .session import session

_DAMAGE = {"record": "unreadable", "history": "history-unreadable"}


def init_app(app: Flask) -> None:
    app.jinja_env.filters.update(plain=chips.plain, chips=chips.readable, signed=wording.signed)
    app.jinja_env.globals.update(words=wording, rule_choices=CHOICES, current_notice=current_notice)
    # Now, so that no player waits for a template to compile, and a worker that starts after an
    # upgrade cannot pair the new templates with the old code.
    for name in app.jinja_env.list_templates():
        app.jinja_env.get_template(name)


def current_notice() -> str | None:
    """A notice travels as a key in the query, because a GET must not write to clear a flash."""
    if session.record.damaged:
        return _DAMAGE[session.record.damaged]
    key = request.args.get("notice")
    return key if key in wording.NOTICES else None
