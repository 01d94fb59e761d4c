"""The rules of the Casino table that a player may choose."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple

from .errors import BadInput, Refusal, quoted
from .hand import total
from .integers import unwrapped

# This maps each rule's values, as forms write them, to what they stand for. The default is first.
CHOICES: dict[str, dict[str, Any]] = {
    "decks": {"6": 6, "1": 1, "2": 2, "4": 4, "8": 8},
    "soft17": {"stand": "stand", "hit": "hit"},
    "blackjack_pays": {"3:2": "3:2", "6:5": "6:5"},
    "double_after_split": {"yes": True, "no": False},
    "surrender": {"late": "late", "none": "none"},
    "hole_card": {"peek": "peek", "none": "none"},
    "double_on": {"any": "any", "9-11": "9-11", "10-11": "10-11"},
    "split_aces": {"once": "once", "resplit": "resplit"},
}

_DOUBLING_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11)}


class Rules(NamedTuple):
    """The rules of a Casino table. A game refuses any value that is not listed here.

    - `decks`: 1, 2, 4, 6 or 8.
    - `soft17`: whether the House will `"stand"` or `"hit"` on soft 17.
    - `blackjack_pays`: `"3:2"` or `"6:5"`.
    - `double_after_split`: `True` or `False`.
    - `surrender`: `"late"` or `"none"`.
    - `hole_card`: `"peek"`, or `"none"` if the House takes its second card last.
    - `double_on`: `"any"` two cards, or a hard `"9-11"` or `"10-11"`.
    - `split_aces`: `"once"` or `"resplit"`.
    """

    decks: int = 6
    soft17: str = "stand"
    blackjack_pays: str = "3:2"
    double_after_split: bool = True
    surrender: str = "late"
    hole_card: str = "peek"
    double_on: str = "any"
    split_aces: str = "once"

    def changed(self, fields: Mapping[str, str]) -> "Rules":
        """A copy of these rules, changed by any fields of a form that name one."""
        changes = {name: read_rule(name, fields[name]) for name in CHOICES if name in fields}
        return self._replace(**changes)

    def checked(self) -> "Rules":
        """A copy with the table's own values, such as 6 for 6.0. A bad rule raises `BadInput`."""
        return self.changed(self.written())

    def written(self) -> dict[str, str]:
        return {name: write_rule(name, value) for name, value in self._asdict().items()}

    @property
    def blackjack_odds(self) -> tuple[int, int]:
        won, staked = self.blackjack_pays.split(":")
        return int(won), int(staked)

    @property
    def peeks(self) -> bool:
        """Whether the House has a hole card, and looks at it for a blackjack before you play."""
        return self.hole_card == "peek"

    def may_double(self, scores: Sequence[int]) -> bool:
        """Whether these are two cards that `double_on` allows. A 8 is soft 19, not 9."""
        if len(scores) != 2:
            return False
        return self.double_on == "any" or total(scores).score in _DOUBLING_TOTALS[self.double_on]


def all_rules() -> list[Rules]:
    """Every rule set that a player can choose, the default first."""
    return [Rules(*values) for values in product(*(rule.values() for rule in CHOICES.values()))]


def read_rule(name: str, text: str) -> Any:
    if text not in CHOICES[name]:
        raise _refusal(name, quoted(text), CHOICES[name])
    return CHOICES[name][text]


def write_rule(name: str, value: object) -> str:
    for text, meaning in CHOICES[name].items():
        if meaning == unwrapped(value):
            return text
    raise _refusal(name, repr(value), map(repr, CHOICES[name].values()))


def _refusal(name: str, given: str, allowed: Iterable[str]) -> BadInput:
    return Refusal(
        "The rule %(rule)s cannot be %(typed)s. Choose from %(choices)s.",
        rule=name,
        typed=given,
        choices=", ".join(sorted(allowed)),
    )


# Each is typical of its place, and no promise about any one casino.
PRESETS = {
    "classic": Rules(),
    "vegas-low": Rules(soft17="hit", blackjack_pays="6:5", surrender="none"),
    "vegas-high": Rules(split_aces="resplit"),
    "reno": Rules(
        decks=2, soft17="hit", double_after_split=False, surrender="none", double_on="10-11"
    ),
    "uk": Rules(surrender="none", hole_card="none"),
    "europe": Rules(surrender="none", hole_card="none", double_on="9-11"),
}
