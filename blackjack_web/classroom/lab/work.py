"""A copy of a student's files, and the classes in them."""

import ast
import os
import random
import re
import sys
import time
from collections.abc import Collection
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from ..faults import Foul, Sources
from . import stand_ins

STARTER = Path(__file__).with_name("starter")

# The name of each file in the starter, without .py, and the class that it defines.
CLASSES = {
    "card": "Card",
    "card_pile": "CardPile",
    "blackjack_game": "BlackjackGame",
    "simple_ui": "SimpleUI",
    "user_interface": "UserInterface",
}
MODULES = {name: module for module, name in CLASSES.items()}

# Course sites and browsers number a second file of the same name, and editors add a suffix.
_FILE_NAME = re.compile(r"([a-z_]+)(-\d+| ?\(\d+\))*\.py((-\d+| ?\(\d+\))*\.(txt|py))?")
_SPELLINGS = {module.replace("_", ""): module for module in CLASSES}


def module_of(file_name: str) -> str | None:
    """Say which of the starter's files this is, if any. `CardPile (1).py` is `card_pile`."""
    found = _FILE_NAME.fullmatch(file_name.lower())
    return _SPELLINGS.get(found[1].replace("_", "")) if found else None


@dataclass
class Work:
    """One hand-in in a scratch folder. Only a process of the referee's may import from it."""

    scratch: Path
    names: dict[str, str] = field(default_factory=dict)  # This maps `card` to `Card (1).py`.
    aliases: dict[str, str] = field(default_factory=dict)  # This maps `Card` to `card`.
    stand_ins: Collection[str] = ()  # These modules are ours for now, and not the student's.
    faulty_methods: Collection[str] = ()  # These have failed a check of the present stage.

    @property
    def folder(self) -> Path:
        return self.scratch / "lab"

    def enter(self) -> None:
        """Move this process to the student's files, and let it import them."""
        if str(self.folder) in sys.path:
            return
        # The aliases lie in another folder, since Card.py and card.py are one file on Windows.
        (elsewhere := self.scratch / "aliases").mkdir(exist_ok=True)
        for alias, module in self.aliases.items():
            code = f"import sys, {module}\nsys.modules[__name__] = {module}\n"
            (elsewhere / f"{alias}.py").write_text(code)
        sys.path[:0] = [str(self.folder), str(elsewhere)]
        sys.argv = [""]
        os.chdir(self.folder)
        time.sleep = lambda _seconds: None  # A pause for suspense is no fault.

    def start_afresh(self) -> None:
        """Forget the student's modules, so that they run again as in a new Python."""
        for name, module in list(sys.modules.items()):
            if name in CLASSES or name in self.aliases or str(self.scratch) in _file_of(module):
                del sys.modules[name]
        random.seed()
        for name in self.stand_ins:
            module = sys.modules[name] = ModuleType(name)
            setattr(module, CLASSES[name], getattr(stand_ins, CLASSES[name]))

    def load(self, name: str) -> Any:
        """Import one of the lab's classes, such as `Card`."""
        module = MODULES[name]
        if module not in sys.modules:
            self.file_for(module)
        found = getattr(import_module(module), name, None)
        if not isinstance(found, type):
            raise Foul(f"{self.names[module]} has no class named {name}.")
        return found

    def pile(self, cards: list[Any]) -> Any:
        """Put some of the student's cards into one of their piles."""
        pile = self.load("CardPile")()
        for card in cards:
            pile.add(card)
        return pile

    def is_as_handed_out(self, module: str) -> bool:
        """Say whether a file has the starter's code. Comments and line endings do not count."""
        theirs, ours = self.file_for(module), STARTER / f"{module}.py"
        return len({ast.dump(ast.parse(file.read_bytes(), file)) for file in (theirs, ours)}) == 1

    def file_for(self, module: str) -> Path:
        if module not in self.names:
            raise Foul(f"There is no {module}.py.")
        return self.folder / f"{module}.py"

    def sources(self) -> Sources:
        """List the Python files, helpers included, with the names that the student gave them."""
        renamed = {self.file_for(module): name for module, name in self.names.items()}
        return renamed | {
            file: file.name for file in sorted(self.folder.rglob("*.py")) if file not in renamed
        }


def _file_of(module: object) -> str:
    return str(getattr(module, "__dict__", {}).get("__file__"))
