"""Write docs/api.md from the docstrings of the public names."""

import inspect
from enum import Enum
from pathlib import Path
from typing import Any

import blackjack_web
import blackjack_web.odds

PAGE = Path(__file__).parents[1] / "docs" / "api.md"


def signature(function: Any) -> str:
    """Without annotations, whose spelling differs between Python versions."""
    parameters = [
        parameter.replace(annotation=inspect.Parameter.empty)
        for parameter in inspect.signature(function).parameters.values()
        if parameter.name != "self"
    ]
    return str(inspect.Signature(parameters))


def describe(name: str, thing: Any) -> list[str]:
    never_called = isinstance(thing, type(Enum)) or thing is blackjack_web.UserInterface
    lines = [
        f"### `{name}{'' if never_called else signature(thing)}`",
        "",
        f"{inspect.getdoc(thing)}",
        "",
    ]
    members = []
    for member in vars(thing) if inspect.isclass(thing) and not issubclass(thing, Enum) else ():
        value = getattr(thing, member)
        if not member.startswith("_") and value.__doc__:
            call = signature(value) if callable(value) else ""
            members.append(f"- `{member}{call}`: {' '.join(value.__doc__.split())}")
    return lines + members + [""] * bool(members)


def reference() -> str:
    lines = ["# Python reference", "", "<!-- Written by `make docs` from the docstrings. -->", ""]
    for module in (blackjack_web, blackjack_web.odds):
        lines += [f"## `{module.__name__}`", ""]
        for name in module.__all__:
            lines += describe(name, getattr(module, name))
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
