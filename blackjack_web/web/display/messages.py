"""Messages in the reader's language, for Python and templates alike. See docs/languages.md."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from markupsafe import Markup, escape

from ...rules.errors import Refusal
from .numbers import number
from .reader import reader

_BRACKETED = re.compile(r"\[(.*?)\]", re.DOTALL)
_NUMBERS = int, float, Decimal


def gettext(message: str, /, **values: object) -> str:
    """Translate a message, and fill in its `%(placeholders)s`."""
    return _fill(reader.get().catalogue.gettext(message), values)


_ = gettext


def pgettext(context: str, message: str, /, **values: object) -> str:
    """Translate a message whose English has several meanings. `context` says which this is."""
    return _fill(reader.get().catalogue.pgettext(context, message), values)


def ngettext(one: str, many: str, num: float, /, **values: object) -> str:
    """Translate a message that depends on a number, which is its `%(num)s`."""
    form = int(num) if num == int(num) else 2  # gettext has no fractions, so treat them as plural.
    return _fill(reader.get().catalogue.ngettext(one, many, form), {"num": num, **values})


@dataclass(frozen=True)
class Message:
    """A message in a constant. It is translated when it is shown, or called with its values."""

    context: str | None
    english: str
    values: Mapping[str, object] = field(hash=False)

    def __call__(self, **values: object) -> str:
        if self.context:
            return pgettext(self.context, self.english, **self.values, **values)
        return gettext(self.english, **self.values, **values)

    def __str__(self) -> str:
        return self()


def lazy(message: str, /, **values: object) -> Message:
    return Message(None, message, values)


def lazy_pgettext(context: str, message: str, /, **values: object) -> Message:
    return Message(context, message, values)


def explain(why: str | Message | Exception) -> str:
    """Say why something was refused, in the reader's language."""
    return gettext(why.message, **why.values) if isinstance(why, Refusal) else str(why)


def link(sentence: str, address: str) -> Markup:
    """Make a link of the words that a sentence has in [square brackets]."""
    return _wrap(sentence, Markup('<a href="{}">').format(address), "</a>")


def bold(sentence: str) -> Markup:
    """Stress the words that a sentence has in [square brackets]."""
    return _wrap(sentence, "<b>", "</b>")


def small(sentence: str) -> Markup:
    """Shrink the words that a sentence has in [square brackets]."""
    return _wrap(sentence, "<small>", "</small>")


def _wrap(sentence: str, start: str, end: str) -> Markup:
    return Markup(_BRACKETED.sub(lambda words: f"{start}{words[1]}{end}", escape(sentence)))


def _fill(text: str, values: Mapping[str, object]) -> str:
    """Put the values into a translation. If one is markup, escape all the rest around it."""
    written = {}
    for name, value in values.items():
        written[name] = number(value) if isinstance(value, _NUMBERS) else value
        if isinstance(value, Markup):
            text = escape(text)
    return text % written
