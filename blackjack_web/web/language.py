"""Which language a browser reads, and `POST /language`, which changes it."""

import re
from datetime import timedelta

from babel import Locale
from flask import Flask, abort, current_app, redirect, request
from flask.typing import ResponseReturnValue
from flask_babel import Babel, get_locale, get_translations

from ..settings import SettingError
from .assets import find_folder
from .cookies import set_cookie
from .display.reader import ENGLISH, Reader, reader

COOKIE = "blackjack_language"
FOLDER = find_folder("translations")

# Each language by its tag, such as pt-BR. A folder with a catalogue is all that one needs.
LOCALES = {
    name.replace("_", "-"): Locale.parse(name)
    for name in ["en", *sorted(found.parent.name for found in FOLDER.glob("*/LC_MESSAGES"))]
}

_OUR_PATH = re.compile(r"/(?![/\\])[!-~]*")  # to a browser, //host and /\host are other sites


def init_app(app: Flask, first_language: str) -> None:
    """Call this before any other part adds a check, whose refusal needs the language."""
    if first_language not in (*LOCALES, "auto"):
        choices = ", ".join(LOCALES)
        raise SettingError("LANGUAGE", f"Expected {choices} or auto, not {first_language!r}.")
    app.config["LANGUAGE"] = first_language
    Babel(  # type: ignore[no-untyped-call]
        app,
        configure_jinja=False,  # its functions would let a translation hold HTML
        default_translation_directories=str(FOLDER),
        locale_selector=lambda: LOCALES[_language()],
    )
    app.before_request(_find_catalogue)
    app.teardown_request(_put_catalogue_away)
    app.post("/language", endpoint="language")(choose)


def choose() -> ResponseReturnValue:
    """Keep the chosen language in a cookie, and go back to the page that the form names."""
    language, back = request.form.get("language", ""), request.form.get("back", "")
    if language not in LOCALES:
        abort(400)
    response = redirect(request.script_root + (back if _OUR_PATH.fullmatch(back) else "/"), 303)
    set_cookie(response, COOKIE, language, timedelta(days=365))
    return response


def _language() -> str:
    if (chosen := request.cookies.get(COOKIE, "")) in LOCALES:
        return chosen
    first: str = current_app.config["LANGUAGE"]
    return (_preferred() or "en") if first == "auto" else first


def _preferred() -> str | None:
    """The first of the browser's languages that we have, in any region's form."""
    ours = {locale.language: tag for tag, locale in LOCALES.items()}
    wanted = (tag.lower().partition("-")[0] for tag, weight in request.accept_languages if weight)
    return next((ours[language] for language in wanted if language in ours), None)


def _find_catalogue() -> None:
    """Ask Flask-Babel once. Asking it for each message would add a tenth to the cost of a move."""
    reader.set(Reader(get_locale() or ENGLISH.locale, get_translations()))


def _put_catalogue_away(_error: BaseException | None) -> None:
    reader.set(ENGLISH)
