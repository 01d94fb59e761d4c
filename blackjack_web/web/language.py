"""Which language a browser reads, the offer of its own, and `POST /language`."""

import re
from contextlib import suppress
from datetime import timedelta
from functools import cache, lru_cache
from typing import NamedTuple
from urllib.parse import quote, urlencode

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale
from babel.support import Translations
from flask import Flask, Response, abort, current_app, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.http import parse_accept_header

from ..settings import SettingError
from .assets import find_folder
from .cookies import set_cookie
from .display.messages import lazy
from .display.reader import ENGLISH, Reader, reader

COOKIE, LIFETIME = "blackjack_language", timedelta(days=365)
# A typed name waits in this for the next page. In the address it would reach the access logs.
NAME_COOKIE, NAME_LIFETIME = "blackjack_typed_name", timedelta(seconds=10)
MOST_TAGS = 20  # Only this many of the languages that a browser lists are read.
FOLDER = find_folder("translations")

# Each language goes by its tag, such as pt-BR. To add one, add a folder with its catalogue.
LOCALES = {
    name.replace("_", "-"): Locale.parse(name)
    for name in ["en", *sorted(found.parent.name for found in FOLDER.glob("*/LC_MESSAGES"))]
}
_NATIVE_NAMES = {tag: str(locale.display_name).title() for tag, locale in LOCALES.items()}

# Translators: name your own language here. This is shown on a page that is in another.
_OFFER = lazy("Play in English")

_OUR_PATH = re.compile(r"/(?![/\\])[!-~]*")  # A browser takes //host and /\host for other sites.


class Offer(NamedTuple):
    language: str
    text: str


def init_app(app: Flask, first_language: str) -> None:
    """Call this before any other part adds a check, whose refusal needs the language."""
    if first_language not in (*LOCALES, "auto"):
        choices = ", ".join(LOCALES)
        raise SettingError("LANGUAGE", f"Expected {choices} or auto, not {first_language!r}.")
    app.config["LANGUAGE"] = first_language
    app.before_request(_find_catalogue)
    app.after_request(_end_the_offer)
    app.teardown_request(_put_catalogue_away)
    app.post("/language", endpoint="language")(choose)
    app.jinja_env.globals.update(languages=_NATIVE_NAMES, language_offer=offer, this_page=this_page)


def choose() -> ResponseReturnValue:
    """Keep the chosen language in a cookie, and go back to the page with any typed bet or name."""
    language, back = request.form.get("language", ""), request.values.get("back", "")
    if language not in LOCALES:
        abort(400)
    if not _OUR_PATH.fullmatch(back):
        back = f"{request.script_root}/"
    elif (bet := request.form.get("bet")) != request.form.get("offer") and bet is not None:
        back += f"?{urlencode({'bet': bet})}"
    response = redirect(back, 303)
    set_cookie(response, COOKIE, language, LIFETIME)
    if name := request.form.get("name"):
        set_cookie(response, NAME_COOKIE, name[:200], NAME_LIFETIME)
    return response


def typed_name(usual: str) -> str:
    """What a name's field should hold: what was typed before a refusal or a change of language."""
    return request.form.get("name", request.cookies.get(NAME_COOKIE, usual))


def this_page() -> str:
    """The address at which a GET finds the page that is being built."""
    path = request.path
    if request.method == "POST" and not current_app.url_map.bind("").test(path, "GET"):
        path = "/"
    query = quote(request.query_string, safe="%&=+")
    return quote(request.script_root + path) + (f"?{query}" if query else "")


def offer() -> Offer | None:
    """Offer the browser's own language, until the player has chosen one or has played on."""
    if request.method == "POST" or not (language := _language_to_offer()):
        return None
    return Offer(language, _reader_of(language).catalogue.gettext(_OFFER.english))


def _end_the_offer(response: Response) -> Response:
    if request.method == "POST" and request.endpoint != "language" and _language_to_offer():
        set_cookie(response, COOKIE, "offered", LIFETIME)
    return response


def _language_to_offer() -> str | None:
    preferred = None if COOKIE in request.cookies else _preferred()
    return preferred if preferred != _language() else None


def _language() -> str:
    if (chosen := request.cookies.get(COOKIE, "")) in LOCALES:
        return chosen
    first: str = current_app.config["LANGUAGE"]
    return (_preferred() or "en") if first == "auto" else first


def _preferred() -> str | None:
    """The first of the browser's languages that we have, in any region's form."""
    return next(iter(_wishes(request.headers.get("Accept-Language", ""))), None)


def _find_catalogue() -> None:
    language = _language()
    wishes = _wishes(request.headers.get("Accept-Language", ""))
    reader.set(_reader_of(language)._replace(locale=wishes.get(language, LOCALES[language])))


@lru_cache(maxsize=1024)
def _wishes(accept_language: str) -> dict[str, Locale]:
    """Each of our languages that a browser asks for, in its order, with the browser's own region.

    Only its first tag for a language counts, since `zh-TW, zh` asks for no Simplified Chinese.
    """
    asked: dict[str, Locale] = {}
    for tag, weight in parse_accept_header(accept_language)[:MOST_TAGS]:
        with suppress(ValueError, UnknownLocaleError):
            if weight:
                asked.setdefault((locale := Locale.parse(tag, sep="-")).language, locale)
    found = ((_catalogue_for(locale), locale) for locale in asked.values())
    return {tag: locale if locale.territory else LOCALES[tag] for tag, locale in found if tag}


def _catalogue_for(locale: Locale) -> str | None:
    """Choose our language in the same script: that region's own, or else the usual region's."""
    language, region, script = _in_full(locale)
    usual_region = _in_full(Locale(language))[1]
    ours = {_in_full(own): tag for tag, own in LOCALES.items()}
    alike = [key for key in ours if (key[0], key[2]) == (language, script)]
    best = max(alike, key=lambda key: (key[1] == region, key[1] == usual_region), default=None)
    return ours[best] if best else None


def _in_full(locale: Locale) -> tuple[str, str | None, str | None]:
    """A locale's language, region and script, with the likeliest for any that it leaves out."""
    likeliest = get_global("likely_subtags").get(locale.language, locale.language)
    _, region, script, *_ = parse_locale(likeliest)
    return locale.language, locale.territory or region, locale.script or script


@cache
def _reader_of(language: str) -> Reader:
    return Reader(language, LOCALES[language], Translations.load(FOLDER, [LOCALES[language]]))


def _put_catalogue_away(_error: BaseException | None) -> None:
    reader.set(ENGLISH)
