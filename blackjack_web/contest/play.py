"""Plays every entry's rounds, each in a process that the referee watches."""

import math
import random
import sys
from array import array
from collections.abc import Callable, Iterator, Sequence
from ctypes import c_int
from functools import partial
from multiprocessing.sharedctypes import RawValue
from pathlib import Path

import numpy

from ..odds.strategy import basic_strategy
from ..rules.situations import Situation
from .entry import FunctionEntry, load
from .faults import Stopped, cause_of, place_of
from .referee import Referee
from .terms import Result, Terms


def hold(files: Sequence[Path], terms: Terms, progress: Callable[[int], None]) -> list[Result]:
    """Play each file, and the mark. `progress` is told how many rounds are done, of them all."""
    referee = Referee()
    # Each one's round in play. It is in shared memory, so that a killed process still tells it.
    reached = {file: RawValue(c_int) for file in [*files, None]}

    def result_of(file: Path | None) -> Result:
        job = partial(_play, file, Path.cwd(), terms, reached[file])
        try:
            (result,) = referee.run(job, terms.timeout if file else math.inf)
        except Stopped as error:
            path = file and file.absolute()
            result = Result(file, error=_explain(error, path, reached[file].value))
        reached[file].value = terms.rounds
        return result

    return referee.side_by_side(
        [partial(result_of, file) for file in reached],
        lambda _finished: progress(sum(one.value for one in reached.values())),
    )


def _play(file: Path | None, folder: Path, terms: Terms, reached: c_int) -> Iterator[Result]:
    """Yield the one result of an entry. This runs in the entry's own process."""
    path = file and folder / file
    sys.argv = [str(path)]
    random.seed(terms.seed)  # so that a bot that tosses coins can be repeated too
    numpy.random.seed(terms.seed % 2**32)
    entry, gains = None, array("f")
    try:
        entry = load(path) if path else FunctionEntry(basic_strategy)
        rounds = entry.rounds(terms.table, terms.seed)
        while len(gains) < terms.rounds:
            reached.value = len(gains) + 1
            gains.append(next(rounds))
    except BaseException as error:
        yield Result(file, error=_explain(error, path, reached.value, entry and entry.seen))
    else:
        yield Result(file, gains)


def _explain(
    error: BaseException, file: Path | None, number: int, seen: Situation | None = None
) -> str:
    """Say why an entry failed, with its line, the round and the hand where those are known."""
    place = place_of(error, [file]) or file.name if file else "basic_strategy"
    fault = f"{place}: {cause_of(error)}"
    if seen:
        moves = ", ".join(map(repr, seen.moves))
        state = f"In round {number} the hand was {seen.hand} and the open moves were {moves}."
        return f"{fault} {state}"
    return f"{fault} That was in round {number}." if number else fault
