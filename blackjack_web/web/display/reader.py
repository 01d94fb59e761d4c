"""The language of the page that is being built. Outside a request it is English."""

from contextvars import ContextVar
from gettext import NullTranslations
from typing import NamedTuple

from babel import Locale


class Reader(NamedTuple):
    language: str  # This is the tag of one of our catalogues, such as `es` or `pt-BR`.
    locale: Locale  # Numbers and dates follow this, which may be of the browser's own region.
    catalogue: NullTranslations


ENGLISH = Reader("en", Locale("en"), NullTranslations())

reader = ContextVar("reader", default=ENGLISH)
