"""Plays one entry's rounds, inside the process that the referee has started for it."""

import multiprocessing
import os
import random
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from ctypes import Array, c_float, c_int
from pathlib import Path

from ..odds.strategy import basic_strategy
from ..rules.situations import Situation
from .entry import Foul, FunctionEntry, load
from .terms import Terms


def play(
    file: Path | None,
    terms: Terms,
    folder: str,
    gains: "Array[c_float]",
    reached: c_int,
    report: Callable[[str | None], None],
) -> None:
    """Play every round into `gains`, and then report `None`, or else why the entry failed.

    `reached` is kept at the number of the round in play, for the referee to read.
    """
    _keep_apart(folder)
    sys.argv = [str(file)]
    random.seed(terms.seed)  # so that a bot that tosses coins can be repeated too
    entry = None
    try:
        entry = load(file) if file else FunctionEntry(basic_strategy)
        rounds = entry.rounds(terms.table, terms.seed)
        for number in range(terms.rounds):
            reached.value = number + 1
            gains[number] = next(rounds)
    except BaseException as error:
        cause, line = _diagnose(error, file)
        report(explain(file, cause, line, reached.value, entry.seen if entry else None))
    else:
        report(None)


def explain(
    file: Path | None, cause: str, line: int | None, number: int, seen: Situation | None = None
) -> str:
    """Say why an entry failed, with its line, the round and the hand where those are known."""
    name = file.name if file else "basic_strategy"
    fault = f"{name}, line {line}: {cause}" if line else f"{name}: {cause}"
    if seen:
        moves = ", ".join(map(repr, seen.moves))
        state = f"In round {number} the hand was {seen.hand} and the open moves were {moves}."
        return f"{fault} {state}"
    return f"{fault} That was in round {number}." if number else fault


def _diagnose(error: BaseException, file: Path | None) -> tuple[str, int | None]:
    """Put an error into a sentence, and find the last of the file's lines that led to it."""
    if isinstance(error.__cause__, StopIteration):  # which a generator passes on in disguise
        error = error.__cause__
    frames = traceback.extract_tb(error.__traceback__)
    line = next((frame.lineno for frame in reversed(frames) if frame.filename == str(file)), None)
    if isinstance(error, Foul):
        return str(error), line
    if isinstance(error, SystemExit):
        return "It called exit().", line
    if isinstance(error, EOFError) and str(error) == "EOF when reading a line":
        return "It called input(), and nobody is there to answer.", line
    if isinstance(error, SyntaxError):
        words, line = error.msg, line or error.lineno
    else:
        words = str(error)
    cause = f"{type(error).__name__}: {words:.300}" if words else type(error).__name__
    return cause if cause.endswith((".", "?", "!")) else f"{cause}.", line


def _keep_apart(folder: str) -> None:
    """Cut this process off from the teacher's terminal, and move it to a folder of its own."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the contest answers Ctrl-C for all
    threading.Thread(target=_end_with_the_contest).start()
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    sys.stdout = sys.stderr = os.fdopen(nowhere, "w", encoding="utf-8", errors="replace")
    sys.dont_write_bytecode = True
    os.chdir(folder)


def _end_with_the_contest() -> None:
    """End this process when the contest's own ends, even if that one is killed."""
    contest = multiprocessing.parent_process()
    assert contest
    contest.join()
    os._exit(1)
