"""The language of the page that is being built. Outside a request it is English."""

from contextvars import ContextVar
from gettext import NullTranslations
from typing import NamedTuple

from babel import Locale


class Reader(NamedTuple):
    locale: Locale
    catalogue: NullTranslations

    @property
    def language(self) -> str:
        """The language's tag, such as `pt-BR`."""
        return str(self.locale).replace("_", "-")


ENGLISH = Reader(Locale("en"), NullTranslations())

reader = ContextVar("reader", default=ENGLISH)
