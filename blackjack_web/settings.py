"""The operator's settings: keys of `create_app`'s config, or `BLACKJACK_*` in the environment."""

import hashlib
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import platformdirs

from .rules.cards import Card, parse_cards
from .rules.shuffle import new_seed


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
        """`config` wins over the environment. `None` and the empty string mean unset."""
        home = platformdirs.user_data_path("blackjack-web", appauthor=False)
        values: dict[str, Any] = {"data_dir": home}
        for key, reader in _READERS.items():
            value = config.get(key, os.environ.get(f"BLACKJACK_{key}"))
            if value is not None and value != "":
                try:
                    values[key.lower()] = reader(str(value))
                except ValueError as error:
                    raise SettingError(key, error) from None
        return cls(**values)

    @property
    def rigged(self) -> bool:
        return bool(self.stacked_deck or self.stacked_shoe or self.seed)

    def next_seed(self, table: str, shuffles: int) -> bytes:
        """The seed for a player who has had this many shuffles at this table."""
        if self.seed is None:
            return new_seed()
        return hashlib.sha256(os.fsencode(f"{table}/{shuffles}/{self.seed}")).digest()


def _folder(text: str) -> Path:
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 - Path's raises on ~nobody


def _count(text: str) -> int:
    if not text.strip().isdecimal():
        raise ValueError(f"Expected a whole number from 0 up, not {text!r}.")
    return int(text)


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(parse_cards(text))


_READERS: dict[str, Callable[[str], Any]] = {
    "DATA_DIR": _folder,
    "REDIS_URL": str,
    "PROXIES": _count,
    "STACKED_DECK": _cards,
    "STACKED_SHOE": _cards,
    "SEED": str,
}
