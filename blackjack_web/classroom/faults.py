"""Puts what went wrong in a student's code into a plain sentence, with their file and line."""

import traceback
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Any

Stack = list[tuple[str | None, int | None]]  # the file and line of each call, the innermost last


class Foul(Exception):
    """The student's code is not what was asked for. The message is a sentence for its author."""


class Stopped(Foul):
    """The student's process passed a limit, or died. `stack` is where it was, if that is known."""

    def __init__(self, cause: str, stack: Stack) -> None:
        super().__init__(cause)
        self.stack = stack


def cause_of(error: BaseException) -> str:
    """Say in one sentence what happened."""
    error = _undisguised(error)
    if isinstance(error, Foul):
        return str(error)
    if isinstance(error, SystemExit):
        return "It called exit()."
    if isinstance(error, EOFError) and str(error) == "EOF when reading a line":
        return "It called input(), and nobody is there to answer."
    words = error.msg if isinstance(error, SyntaxError) else str(error)
    cause = f"{type(error).__name__}: {words:.300}" if words else type(error).__name__
    return cause if cause.endswith((".", "?", "!")) else f"{cause}."


def place_of(error: BaseException, files: Iterable[Path]) -> str | None:
    """Name the last line in the student's `files` that led to the error, as `cy.py, line 3`."""
    names = {str(file): file.name for file in files}
    for file, line in reversed(_stack_of(_undisguised(error))):
        if file in names and line:
            return f"{names[file]}, line {line}"
    return None


def own_method(owner: type, name: str) -> Any:
    """Find a method that the student wrote, and did not just inherit from what they were given."""
    written = (one for one in owner.__mro__ if one.__name__ not in ("object", "UserInterface"))
    return next((getattr(one, name) for one in written if name in vars(one)), None)


def misspelling(owner: type, method: str) -> str | None:
    """Find what the student wrote in place of a method, such as `hitMe` for `hit_me`."""
    if own_method(owner, method):
        return None
    theirs = {name.lower(): name for name in dir(owner) if name not in [method, *dir(object)]}
    close = get_close_matches(method, theirs, n=1, cutoff=0.8)
    return theirs[close[0]] if close else None


def _stack_of(error: BaseException) -> Stack:
    if isinstance(error, Stopped):
        return error.stack
    calls: Stack = [(one.filename, one.lineno) for one in traceback.extract_tb(error.__traceback__)]
    return [*calls, (error.filename, error.lineno)] if isinstance(error, SyntaxError) else calls


def _undisguised(error: BaseException) -> BaseException:
    """Get back a `StopIteration`, which a generator passes on as a `RuntimeError`."""
    return error.__cause__ if isinstance(error.__cause__, StopIteration) else error
