"""The operator's settings: keys of `create_app`'s config, or `BLACKJACK_*` in the environment."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Any, Self

import platformdirs

from .player.dealer import Dealer
from .rules.cards import Card, parse_cards

Reader = Callable[[str], Any]  # raises ValueError


class SettingError(ValueError):
    def __init__(self, key: str, problem: object) -> None:
        super().__init__(f"BLACKJACK_{key}: {problem}")


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    redis_url: str | None = None
    proxies: int = 0
    stacked_deck: tuple[Card, ...] = ()
    stacked_shoe: tuple[Card, ...] = ()
    seed: str | None = None

    @classmethod
    def read(cls, config: Mapping[str, Any]) -> Self:
        given = {key.lower(): value for key, value in read_settings(config, _READERS).items()}
        home = platformdirs.user_data_path("blackjack-web", appauthor=False)
        return cls(**{"data_dir": home, **given})

    @property
    def dealer(self) -> Dealer:
        return Dealer(self.stacked_deck, self.stacked_shoe, self.seed)


def read_settings(config: Mapping[str, Any], readers: Mapping[str, Reader]) -> dict[str, Any]:
    """Those that are set. `config` wins over the environment; `None` and "" mean unset."""
    values = {}
    for key, reader in readers.items():
        value = config.get(key, os.environ.get(f"BLACKJACK_{key}"))
        if isinstance(value, timedelta):
            value = value.total_seconds()
        if value is not None and value != "":
            try:
                values[key] = reader(str(value))
            except ValueError as error:
                raise SettingError(key, error) from None
    return values


def _folder(text: str) -> Path:
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 - Path's raises on ~nobody


def _count(text: str) -> int:
    if not text.strip().isdecimal():
        raise ValueError(f"Expected a whole number from 0 up, not {text!r}.")
    return int(text)


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(parse_cards(text))


_READERS: dict[str, Reader] = {
    "DATA_DIR": _folder,
    "REDIS_URL": str,
    "PROXIES": _count,
    "STACKED_DECK": _cards,
    "STACKED_SHOE": _cards,
    "SEED": str,
}
