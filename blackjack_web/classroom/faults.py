"""Puts what went wrong in a student's code into a plain sentence, with their file and line."""

import errno
import traceback
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any

# The file and the line of each call, with the innermost last.
Stack = Sequence[tuple[str | None, int | None]]

# The student's Python files, each with the name by which a message calls it.
Sources = Mapping[Path, str]

_MACHINE_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.ENFILE, errno.ENOMEM)


class Foul(Exception):
    """The student's code is not what was asked for. The message is a sentence for its author."""


class Stopped(Foul):
    """The student's process passed a limit, or died. It may have told where it was."""

    def __init__(self, cause: str, stack: Stack = (), printed: str = "") -> None:
        super().__init__(cause)
        self.stack, self.printed = stack, printed


class Mishap(Exception):
    """The computer or this program failed, so nothing can be said of the student's code."""

    @classmethod
    def of(cls, cause: BaseException | str) -> "Mishap":
        words = cause if isinstance(cause, str) else cause_of(cause)
        return cls(f"This computer could not run it, so try again. {words}")


def is_the_machines_fault(error: BaseException) -> bool:
    """Say whether an error comes from something like a full disk, whoever's code has met it."""
    return isinstance(error, OSError) and error.errno in _MACHINE_FAULTS


def describe(error: BaseException, sources: Sources, usual_place: str | None = None) -> str:
    """Say what happened, and where. `usual_place` is named if no line in `sources` led to it."""
    if misread := _file_in_another_encoding(error, sources):
        return f"{misread} is not saved as UTF-8. Save it again with that encoding."
    place = _place_of(error, sources) or usual_place
    text = " ".join([cause_of(error), *getattr(error, "__notes__", [])[:1]])
    return f"{place}: {text}" if place else text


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


def _file_in_another_encoding(error: BaseException, sources: Sources) -> str | None:
    """Name the file whose bytes Python could not read as text, if that is what the error means."""
    if not isinstance(error, SyntaxError | ValueError):
        return None
    if "null bytes" in str(error):  # UTF-16 is full of those, and Python does not name the file.
        return next((name for file, name in sources.items() if b"\0" in file.read_bytes()), None)
    if isinstance(error, SyntaxError) and "utf-8" in str(error).lower():
        return sources.get(Path(error.filename or ""))
    return None


def _place_of(error: BaseException, sources: Sources) -> str | None:
    """Name the student's last line that led to the error, as `cy.py, line 3`."""
    for file, line in reversed(_stack_of(_undisguised(error))):
        if file and line and Path(file) in sources:
            return f"{sources[Path(file)]}, line {line}"
    return None


def _stack_of(error: BaseException) -> Stack:
    if isinstance(error, Stopped):
        return error.stack
    calls: Stack = [(one.filename, one.lineno) for one in traceback.extract_tb(error.__traceback__)]
    return [*calls, (error.filename, error.lineno)] if isinstance(error, SyntaxError) else calls


def _undisguised(error: BaseException) -> BaseException:
    """Get back a `StopIteration`, which a generator passes on as a `RuntimeError`."""
    return error.__cause__ if isinstance(error.__cause__, StopIteration) else error
