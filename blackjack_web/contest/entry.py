"""Finds the bot or the interface in a student's file, and plays rounds with it."""

import inspect
import sys
from collections.abc import Iterator
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from itertools import repeat
from pathlib import Path
from reprlib import repr as short
from types import ModuleType
from typing import Any, Protocol

from ..odds.simulation import Bot, TableName, casino_rounds, interface_rounds, simple_rounds
from ..rules.casino import CasinoGame
from ..rules.simple import BlackjackGame, UserInterface
from ..rules.situations import SimpleSituation, Situation
from .faults import Foul

METHODS = ("set_game", "display", "hit_me", "game_over")
MODULE = "contest_entry"  # not the file's name, which may be `random`


class FunctionEntry:
    """An entry that is a bot. `seen` is the last situation that it was asked about."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self.seen: Situation | None = None

    def rounds(self, table: TableName, seed: int) -> Iterator[float]:
        if table == "casino":
            return casino_rounds(self._ask, CasinoGame(seed=seed))
        return simple_rounds(self._ask, seed)

    def _ask(self, seen: Situation) -> str:
        self.seen = seen
        if (move := self._bot(seen)) not in seen.moves:
            raise Foul(f"It answered {short(move)}, which is not an open move.")
        return move


class ClassEntry:
    """An entry that is an interface. Each round gets a new object of the student's class."""

    def __init__(self, interface: type[UserInterface]) -> None:
        self._interface = interface
        self._game: BlackjackGame | None = None

    @property
    def seen(self) -> Situation | None:
        return SimpleSituation.of(self._game) if self._game and self._game.your_cards else None

    def rounds(self, table: TableName, seed: int) -> Iterator[float]:
        if table != "simple":
            raise Foul("A class plays only at the Simple table. The Casino needs a bot(seen).")
        return interface_rounds(repeat(self), seed)

    def set_game(self, game: BlackjackGame) -> None:
        self._game, self._ui = game, self._interface()
        self._ui.set_game(game)

    def display(self) -> None:
        self._ui.display()

    def hit_me(self) -> bool:
        """Pass on the student's answer, which must be `True` or `False`.

        The game would wait for ever after `None`, and take `"no"` for yes.
        """
        if (answer := self._ui.hit_me()) not in (True, False):
            raise Foul(f"Its hit_me answered {short(answer)}, not True or False.")
        return bool(answer)

    def game_over(self) -> None:
        self._ui.game_over()


Entry = FunctionEntry | ClassEntry


def load(file: Path) -> Entry:
    """Run the file, and take its `bot`, or else its one interface, or else its one function."""
    spec = spec_from_loader(MODULE, loader := SourceFileLoader(MODULE, str(file)))
    assert spec
    module = sys.modules[MODULE] = module_from_spec(spec)
    loader.exec_module(module)
    if callable(bot := vars(module).get("bot")) and not inspect.isclass(bot):
        return FunctionEntry(bot)
    classes, functions = _candidates(module)
    if interfaces := [one for one in classes if not _lacks(one)]:
        if len(interfaces) > 1:
            raise Foul(f"More than one class could be meant: {_names(interfaces)}. Keep one.")
        return ClassEntry(interfaces[0])
    if classes:
        raise Foul(f"The class {classes[0].__name__} lacks {', '.join(_lacks(classes[0]))}.")
    if len(functions) > 1:
        raise Foul(f"More than one function could be meant: {_names(functions)}. Name one bot.")
    if not functions:
        raise Foul(f"It has no bot: define bot(seen), or a class with {', '.join(METHODS)}.")
    return FunctionEntry(functions[0])


def _candidates(module: ModuleType) -> tuple[list[Any], list[Any]]:
    """List the classes that are meant as interfaces, and the functions of one argument.

    What the file imports does not count, nor a base class or a protocol that it copied.
    """
    named = filter(callable, vars(module).values())
    own = {id(one): one for one in named if getattr(one, "__module__", None) == MODULE}.values()
    classes = [one for one in own if inspect.isclass(one) and len(_lacks(one)) <= 1]
    bases = {base for one in classes for base in one.__bases__}
    return (
        [one for one in classes if one not in bases and Protocol not in one.__bases__],
        [one for one in own if inspect.isroutine(inspect.unwrap(one)) and _needs(one) == 1],
    )


def _lacks(interface: type) -> list[str]:
    return [name for name in METHODS if not hasattr(interface, name)]


def _needs(function: Any) -> int:
    """Count the arguments that the function cannot be called without."""
    return sum(one.default is one.empty for one in inspect.signature(function).parameters.values())


def _names(things: list[Any]) -> str:
    return ", ".join(thing.__name__ for thing in things)
