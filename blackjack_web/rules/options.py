"""The five rules of the Casino table that a player may choose."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from .errors import BadInput, quoted

# Each rule's values as they are written in forms, and what they stand for. The default is first.
CHOICES: dict[str, dict[str, Any]] = {
    "decks": {"6": 6, "1": 1, "2": 2, "4": 4, "8": 8},
    "soft17": {"stand": "stand", "hit": "hit"},
    "blackjack_pays": {"3:2": "3:2", "6:5": "6:5"},
    "double_after_split": {"yes": True, "no": False},
    "surrender": {"late": "late", "none": "none"},
}


class Rules(NamedTuple):
    decks: int = 6
    soft17: str = "stand"
    blackjack_pays: str = "3:2"
    double_after_split: bool = True
    surrender: str = "late"

    def changed(self, fields: Mapping[str, str]) -> "Rules":
        """These rules, but for those that `fields` gives in their written form."""
        changes = {name: read_rule(name, fields[name]) for name in CHOICES if name in fields}
        return self._replace(**changes)

    def written(self) -> dict[str, str]:
        return {name: write_rule(name, value) for name, value in self._asdict().items()}

    @property
    def blackjack_odds(self) -> tuple[int, int]:
        won, staked = self.blackjack_pays.split(":")
        return int(won), int(staked)


def read_rule(name: str, text: str) -> Any:
    if text not in CHOICES[name]:
        raise _refusal(name, text)
    return CHOICES[name][text]


def write_rule(name: str, value: object) -> str:
    for text, meaning in CHOICES[name].items():
        if meaning == value:
            return text
    raise _refusal(name, str(value))


def _refusal(name: str, text: str) -> BadInput:
    allowed = ", ".join(sorted(CHOICES[name]))
    return BadInput(f"The rule {name} cannot be {quoted(text)}. Choose from {allowed}.")
