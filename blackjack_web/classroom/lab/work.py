"""A student's files, unpacked into a scratch folder, and the classes in them."""

import ast
import os
import sys
import time
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from ..faults import Foul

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


@dataclass(frozen=True)
class Work:
    """A copy of one hand-in. Only a process of the referee's may `enter` it and `load` from it."""

    folder: Path
    files: dict[str, Path]  # those of the starter's that it has, by their names in `CLASSES`

    def enter(self) -> None:
        """Let this process import the student's files, and move it to their folder."""
        if (spare := self.folder / ".spare").exists() and str(spare) in sys.path:
            return
        spare.mkdir(exist_ok=True)
        for module, file in self.files.items():
            if file.stem != module:  # so that Card.py can be imported as card too
                (spare / f"{module}.py").write_text(f"from {file.stem} import *")
        if "user_interface" not in self.files:  # which there is no need to hand in
            (spare / "user_interface.py").write_bytes((STARTER / "user_interface.py").read_bytes())
        folders = [str(file.parent) for file in self.files.values()]
        sys.path[:0] = [*folders, str(spare)]
        os.chdir(folders[0])
        time.sleep = lambda _seconds: None  # a pause for suspense is no fault

    def load(self, name: str) -> Any:
        """Import one of the student's classes, such as `Card`."""
        file = self.file_for(MODULES[name])
        found = getattr(import_module(file.stem), name, None)
        if not isinstance(found, type):
            raise Foul(f"{file.name} has no class named {name}.")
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
        if module not in self.files:
            raise Foul(f"There is no {module}.py.")
        return self.files[module]

    def sources(self) -> list[Path]:
        """List the Python files, the student's own helpers included."""
        return sorted(self.folder.rglob("*.py"))
