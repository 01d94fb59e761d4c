"""Write docs/api.md from the docstrings of the public names."""

import inspect
from enum import Enum
from pathlib import Path
from typing import Any

import blackjack_web
import blackjack_web.odds
import blackjack_web.testing

PAGE = Path(__file__).parents[1] / "docs" / "api.md"

# The page is a promise. Of these classes it names only the members listed here, and of any
# other class every member that has a docstring.
PROMISED_MEMBERS = {
    "CasinoGame": [
        "legal_moves",
        "apply",
        "in_round",
        "your_hands",
        "house_cards",
        "outcome",
        "gain",
        "chips",
    ],
    "CasinoSituation": ["of"],
    "Rules": [],
    "SimpleSituation": ["of"],
}

# These signatures promise less than the code accepts. A class that nobody calls has an empty one.
PROMISED_SIGNATURES = {
    "CasinoGame": "(rules=Rules(), *, seed=None, penetration=75)",
    "CasinoGame.apply": "(move, bet=10)",
    "CasinoSituation": "",
    "Rank": "",
    "SimpleSituation": "",
    "Suit": "",
    "UserInterface": "",
}


def signature(function: Any) -> str:
    """Write a signature without annotations, whose spelling differs between Python versions."""
    if function.__qualname__ in PROMISED_SIGNATURES:
        return PROMISED_SIGNATURES[function.__qualname__]
    parameters = [
        parameter.replace(annotation=inspect.Parameter.empty)
        for parameter in inspect.signature(function).parameters.values()
        if parameter.name != "self"
    ]
    return str(inspect.Signature(parameters))


def members(thing: Any) -> list[str]:
    if not inspect.isclass(thing) or issubclass(thing, Enum):
        return []
    documented = [name for name in vars(thing) if name[0] != "_" and getattr(thing, name).__doc__]
    return PROMISED_MEMBERS.get(thing.__name__, documented)


def describe(name: str, thing: Any) -> list[str]:
    lines = [f"### `{name}{signature(thing)}`", "", f"{inspect.getdoc(thing)}", ""]
    entries = []
    for member in members(thing):
        value = getattr(thing, member)
        call = signature(value) if callable(value) else ""
        entries.append(f"- `{member}{call}`: {' '.join(value.__doc__.split())}")
    return lines + entries + [""] * bool(entries)


def reference() -> str:
    lines = ["# Python reference", "", "<!-- Written by `make docs` from the docstrings. -->", ""]
    for module in (blackjack_web, blackjack_web.odds, blackjack_web.testing):
        lines += [f"## `{module.__name__}`", ""]
        for name in module.__all__:
            lines += describe(name, getattr(module, name))
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
