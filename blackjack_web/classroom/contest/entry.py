"""Finds the bot or the interface in a student's file, and plays rounds with it."""

import inspect
import sys
from collections.abc import Iterator
from itertools import repeat
from reprlib import repr as short
from types import ModuleType
from typing import Any, Protocol

from ...odds.simulation import Bot, TableName, casino_rounds, interface_rounds, simple_rounds
from ...rules.casino import CasinoGame
from ...rules.simple import BlackjackGame, UserInterface
from ...rules.situations import SimpleSituation, Situation
from ..faults import Foul, misspelling
from .players_game import PlayersGame

METHODS = ("set_game", "display", "hit_me", "game_over")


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
        self._shown = PlayersGame(self._ui)

    def display(self) -> None:
        self._caught_up().display()

    def hit_me(self) -> bool:
        """Pass on the student's answer, which must be `True` or `False`.

        The game would wait for ever after `None`, and take `"no"` for yes.
        """
        if (answer := self._caught_up().hit_me()) not in (True, False):
            raise Foul(f"Its hit_me answered {short(answer)}, not True or False.")
        return bool(answer)

    def game_over(self) -> None:
        self._caught_up().game_over()

    def _caught_up(self) -> UserInterface:
        """Bring the student's copy of the game up to date, and return their object."""
        assert self._game
        self._shown.follow(self._game)
        return self._ui


AnyEntry = FunctionEntry | ClassEntry


def entry_in(module: ModuleType) -> AnyEntry:
    """Take the file's `bot`, or else its one interface, or else its one function."""
    if callable(bot := vars(module).get("bot")) and not inspect.isclass(bot):
        return FunctionEntry(bot)
    classes, functions = _candidates(module)
    if interfaces := [one for one in classes if not _lacks(one)]:
        if len(interfaces) > 1:
            raise Foul(f"More than one class could be meant: {_names(interfaces)}. Keep one.")
        return ClassEntry(interfaces[0])
    if classes:
        raise Foul(_what_it_lacks(classes[0]))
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
    own = {id(one): one for one in named if getattr(one, "__module__", None) == module.__name__}
    classes = [one for one in own.values() if inspect.isclass(one) and _is_meant_to_play(one)]
    bases = {base for one in classes for base in one.__bases__}
    return (
        [one for one in classes if one not in bases and Protocol not in one.__bases__],
        [one for one in own.values() if _takes_one_argument(one) and one.__name__ != "bets"],
    )


def _is_meant_to_play(a_class: type) -> bool:
    """Say whether a class has at least three of the four methods, however it spells them."""
    return sum(not misspelling(a_class, name) for name in _lacks(a_class)) <= 1


def _lacks(interface: type) -> list[str]:
    """List the methods that a class does not have, or that it inherits beside a misspelling."""
    return [one for one in METHODS if not hasattr(interface, one) or misspelling(interface, one)]


def _what_it_lacks(interface: type) -> str:
    faults = [
        f"has {wrong}, which must be spelt {name}"
        if (wrong := misspelling(interface, name))
        else f"lacks {name}"
        for name in _lacks(interface)
    ]
    return f"The class {interface.__name__} {', and '.join(faults)}."


def _takes_one_argument(function: Any) -> bool:
    """Say whether this is a function that needs exactly one argument."""
    if not inspect.isroutine(inspect.unwrap(function)):
        return False
    # From Python 3.14, a plain signature fails on an annotation that was never imported.
    if sys.version_info >= (3, 14):
        from annotationlib import Format

        signature = inspect.signature(function, annotation_format=Format.FORWARDREF)
    else:
        signature = inspect.signature(function)
    needed = [
        one
        for one in signature.parameters.values()
        if one.default is one.empty and one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)
    ]
    return len(needed) == 1


def _names(things: list[Any]) -> str:
    return ", ".join(thing.__name__ for thing in things)
