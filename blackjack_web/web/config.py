"""Flask's own settings: the game's defaults for them, and the ones that it refuses."""

import re
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from flask_session.defaults import Defaults

from ..settings import Parser, read_flag, read_settings

DEFAULTS = {
    "SESSION_COOKIE_NAME": "blackjack_session",
    "SESSION_COOKIE_DOMAIN": None,
    "SESSION_COOKIE_PATH": None,  # None means wherever the app is mounted.
    "SESSION_COOKIE_HTTPONLY": True,
    "SESSION_COOKIE_SECURE": None,  # None means secure if the request came by HTTPS.
    "SESSION_COOKIE_PARTITIONED": False,
    "SESSION_COOKIE_SAMESITE": "Lax",
    "SESSION_REFRESH_EACH_REQUEST": False,
    "PERMANENT_SESSION_LIFETIME": timedelta(days=90),
    "MAX_CONTENT_LENGTH": 16 * 1024,
}


def flask_config(config: Mapping[str, Any]) -> dict[str, Any]:
    return {**config, **DEFAULTS, **read_settings(config, _PARSERS)}


def _positive(text: str) -> int:
    if not re.fullmatch(r"\s*[1-9][0-9]{0,9}(\.[0-9]*)?\s*", text):
        raise ValueError(f"Expected a number from 1 up, of at most ten digits, not {text!r}.")
    return int(float(text))


def _like(pattern: str, example: str) -> Parser:
    def read(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"Expected something like {example}, not {text!r}.")
        return text

    return read


def _no_refresh(text: str) -> bool:
    if read_flag(text):
        raise ValueError("This cannot be on: looking at a page never writes to the store.")
    return False


def _not_for_us(_text: str) -> None:
    raise ValueError(
        "This setting of Flask-Session's cannot apply, because the game has its own back end."
        " DATA_DIR or REDIS_URL chooses the store."
    )


_PARSERS: dict[str, Parser] = {
    "SESSION_COOKIE_NAME": _like(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+", "blackjack_session"),
    "SESSION_COOKIE_DOMAIN": _like(r"\.?[\w-]{1,63}(\.[\w-]{1,63})*(:\d+)?", "example.com"),
    "SESSION_COOKIE_PATH": _like(r"/.*", "/games"),
    "SESSION_COOKIE_HTTPONLY": read_flag,
    "SESSION_COOKIE_SECURE": read_flag,
    "SESSION_COOKIE_PARTITIONED": read_flag,
    "SESSION_COOKIE_SAMESITE": _like(r"(?i)lax|strict|none", "Lax, Strict or None"),
    "SESSION_REFRESH_EACH_REQUEST": _no_refresh,
    "PERMANENT_SESSION_LIFETIME": _positive,
    "MAX_CONTENT_LENGTH": _positive,
    **{key: _not_for_us for key in vars(Defaults) if key.startswith("SESSION_")},
}
