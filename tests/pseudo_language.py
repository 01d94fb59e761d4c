"""A made-up language, in which the tests' English pages are built, to find untranslated text.

It writes each letter of a message as a private character. Any Latin letter that is left on a page
has come from somewhere else, and fails the test. The page is then turned back into English, so
every test checks the pages that it reaches, and makes no request more.
"""

import html
import re
from functools import cache
from gettext import NullTranslations
from string import ascii_letters

from flask import request

from blackjack_web.web.display.reader import ENGLISH, reader

_PRIVATE = "".join(chr(0xE000 + ord(letter)) for letter in ascii_letters)
_DISGUISE = str.maketrans(ascii_letters, _PRIVATE)
_REVEAL = str.maketrans(_PRIVATE, ascii_letters)

_NOT_PROSE = re.compile(
    r"""<(bdi|code|pre|textarea)\b.*?</\1>|<(\w+)[^>]* translate="no".*?</\2>""", re.DOTALL
)
_TAG = re.compile(r"<[^>]*>")
_SHOWN_ATTRIBUTE = re.compile(
    r"""(?:\ (?:alt|title|placeholder|aria-label|data-(?:copy|failure|no-answer|text))
    | "og:(?:title|description)"\s+content)="([^"]*)" """,
    re.VERBOSE,
)
_SAME_IN_EVERY_LANGUAGE = re.compile(
    r"""Blackjack | Hi-Lo | UTC | localhost | \b(?:10|[2-9AJQK])[CDHS]?\b  # a card
    | \ (?:and|or)\  # which Babel writes in a list
    | https?://\S+ | \b[0-9a-f]{64}\b | U\+[0-9A-F]+
    | (?<!\S)'[^']*' | "[^"]*"  # what the player typed, in a refusal
    """,
    re.VERBOSE,
)


@cache
def _disguised(message):
    parts = re.split(r"(%\(\w+\)s)", message)
    return "".join(part if n % 2 else part.translate(_DISGUISE) for n, part in enumerate(parts))


class PseudoCatalogue(NullTranslations):
    def gettext(self, message):
        return _disguised(message)

    def pgettext(self, context, message):
        return _disguised(message)

    def ngettext(self, one, many, n):
        return _disguised(one if n == 1 else many)


@cache  # since most of a page is as it was on the last
def _is_untranslated(text):
    text = html.unescape(text)
    if _disguised("Choose from") in text:  # which lists a field's values, as programs send them
        return False
    return bool(re.search("[A-Za-z]", _SAME_IN_EVERY_LANGUAGE.sub("", text)))


PSEUDO = ENGLISH._replace(catalogue=PseudoCatalogue())


def untranslated(page):
    """The pieces of a page's text, seen or heard, that hold a word from no message."""
    page = _NOT_PROSE.sub("", page)
    texts = filter(_is_untranslated, _TAG.split(page) + _SHOWN_ATTRIBUTE.findall(page))
    return [" ".join(text.translate(_REVEAL).split()) for text in texts]


def check_every_page(app):
    def disguise():
        if reader.get().language == "en":
            reader.set(PSEUDO)

    def check_and_reveal(response):
        if response.mimetype == "text/html" and reader.get() is PSEUDO:
            page = response.get_data(as_text=True)
            # A redirect has no <main>, and only a test's own program reads why a stack is refused.
            if "<main" in page and request.path != "/testing/cards":
                assert not (found := untranslated(page)), f"Not translated: {found}"
            response.set_data(re.sub("[\ue041-\ue07a]+", lambda m: m[0].translate(_REVEAL), page))
        return response

    app.before_request_funcs[None].insert(1, disguise)  # as soon as the real language is set
    app.after_request(check_and_reveal)
