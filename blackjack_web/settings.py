"""The operator's settings: keys of `create_app`'s config, or `BLACKJACK_*` in the environment."""

import difflib
import os
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Any, Self
from urllib.parse import parse_qs, urlsplit

import platformdirs

from .player.shuffler import Shuffler
from .rules.cards import Card, parse_cards

Parser = Callable[[str], Any]  # A parser raises ValueError for bad text.

BAD_REDIS_URL = "Expected an address like redis://host:6379/0."
# The client takes others too, such as decode_responses, and then fails at every move.
_REDIS_OPTIONS = re.compile(
    r"db|username|password|client_name|lib_name|lib_version|protocol|max_connections|ssl_\w+"
    r"|health_check_interval|retry_on_timeout|socket_(timeout|connect_timeout|keepalive|read_size)"
)
# A misspelling shares at least this much of a name. BLACKJACK_SITE_URL shares 0.71 of SITE_DIR.
_NEAR_MISS = 0.75
# Any variable that begins so is taken to be about the store, such as BLACKJACK_DATA_FOLDER.
_STORE_KEYS = {"DATA": "DATA_DIR", "REDIS": "REDIS_URL"}
# Kubernetes sets such variables for each service, whatever it is called.
_ABOUT_A_SERVICE = re.compile(r"_(PORT|SERVICE)(_|$)")


class SettingError(ValueError):
    def __init__(self, key: str, problem: object) -> None:
        super().__init__(f"BLACKJACK_{key}: {problem}")


@dataclass(frozen=True)
class Settings:
    data_dir: Path | None = None
    redis_url: str | None = None
    proxies: int = 0
    site_dir: Path | None = None
    stacked_deck: tuple[Card, ...] = ()
    stacked_shoe: tuple[Card, ...] = ()
    seed: str | None = None
    test_mode: bool = False
    table_patience: float = 20
    language: str = "en"
    waiting_threads: int | None = None  # None means as many as the server can spare.

    @classmethod
    def read(cls, config: Mapping[str, Any]) -> Self:
        given = {key.lower(): value for key, value in read_settings(config, _PARSERS).items()}
        return cls(**given)

    @property
    def folder(self) -> Path:
        """Where SQLite keeps the games. Only the default needs the user to have a home."""
        try:
            return self.data_dir or platformdirs.user_data_path("blackjack-web", appauthor=False)
        except RuntimeError:
            raise SettingError("DATA_DIR", "Set this, since the user has no home folder.") from None

    def refuse_to_pass_over_redis(self) -> None:
        """Refuse to start a store in the default folder if a hosting platform offers Redis.

        Such a platform throws its disk away.
        """
        if "REDIS_URL" in os.environ and not self.redis_url and not self.data_dir:
            raise SettingError(
                "REDIS_URL",
                "Set this to keep the games in Redis, since REDIS_URL itself is not read."
                " To keep them on this disk, set BLACKJACK_DATA_DIR.",
            )

    @property
    def shuffler(self) -> Shuffler:
        return Shuffler(self.stacked_deck, self.stacked_shoe, self.seed, self.test_mode)


def read_settings(config: Mapping[str, Any], parsers: Mapping[str, Parser]) -> dict[str, Any]:
    """Read the settings that are set, from `config` or else from the environment.

    `None` and the empty string mean unset.
    """
    _refuse_misspellings(config, parsers)
    values = {}
    for key, parser in parsers.items():
        value = config.get(key, os.environ.get(f"BLACKJACK_{key}"))
        if isinstance(value, timedelta):
            value = value.total_seconds()
        if value is not None and value != "":
            try:
                values[key] = parser(str(value))
            except ValueError as error:
                raise SettingError(key, error) from None
    return values


def _refuse_misspellings(config: Mapping[str, Any], keys: Collection[str]) -> None:
    """Refuse a name that is nearly a setting's, unless that setting is given too."""
    meant = {name: _nearest(name, keys) for name in config if name not in keys}
    for name in os.environ:
        prefix, _, rest = name.upper().replace("_WEB_", "_").partition("_")
        if _nearest(prefix, ["BLACKJACK"]) and name.removeprefix("BLACKJACK_") not in keys:
            store_key = (
                None if _ABOUT_A_SERVICE.search(name) else _STORE_KEYS.get(rest.split("_")[0])
            )
            meant[name] = _nearest(rest, keys) or store_key
    for name, key in meant.items():
        if key and key in keys and key not in config and not os.environ.get(f"BLACKJACK_{key}"):
            right = key if name in config else f"BLACKJACK_{key}"
            raise SettingError(key, f"{name} is not a setting. Did you mean {right}?")


def _nearest(typed: str, names: Collection[str]) -> str | None:
    """The name that was nearly typed, whatever the case and the underscores."""
    by_letters = {name.replace("_", ""): name for name in names}
    near = difflib.get_close_matches(typed.upper().replace("_", ""), by_letters, 1, _NEAR_MISS)
    return by_letters[near[0]] if near else None


def read_flag(text: str) -> bool:
    yes, no = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
    if (word := text.strip().lower()) not in yes + no:
        raise ValueError(f"Expected true or false, not {text!r}.")
    return word in yes


def _folder(text: str) -> Path:
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 - Path's raises on ~nobody


def _redis_url(text: str) -> str:
    """Check a Redis address. No message may quote it, since it can hold a password."""
    try:
        url = urlsplit(text)
    except ValueError:
        raise ValueError(BAD_REDIS_URL) from None
    if url.scheme not in ("redis", "rediss", "unix"):
        raise ValueError(BAD_REDIS_URL)
    if url.scheme != "unix" and not re.fullmatch(r"/*[0-9]*/*", url.path):
        raise ValueError(f"The database must be a number. {BAD_REDIS_URL}")
    for option in parse_qs(url.query):
        if not _REDIS_OPTIONS.fullmatch(option):
            if option.isidentifier():
                raise ValueError(f"The option {option} cannot apply. {BAD_REDIS_URL}")
            raise ValueError(f"An option cannot apply. {BAD_REDIS_URL}")
    return text


def _count(text: str) -> int:
    if not text.strip().isdecimal():
        raise ValueError(f"Expected a whole number from 0 up, not {text!r}.")
    return int(text)


def _seconds(text: str) -> float:
    if not re.fullmatch(r"\s*[0-9]{1,9}(\.[0-9]*)?\s*", text):
        raise ValueError(f"Expected a number of seconds, such as 20, not {text!r}.")
    return float(text)


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(parse_cards(text))


_PARSERS: dict[str, Parser] = {
    "DATA_DIR": _folder,
    "REDIS_URL": _redis_url,
    "PROXIES": _count,
    "SITE_DIR": _folder,
    "STACKED_DECK": _cards,
    "STACKED_SHOE": _cards,
    "SEED": str,
    "TEST_MODE": read_flag,
    "TABLE_PATIENCE": _seconds,
    "LANGUAGE": str,
    "WAITING_THREADS": _count,
}
