"""Plays every entry's rounds, each in a process that the referee watches."""

import math
import random
import sys
from array import array
from collections.abc import Callable, Iterator, Sequence
from ctypes import c_int
from dataclasses import replace
from functools import partial
from multiprocessing.sharedctypes import RawValue
from pathlib import Path

import numpy

from ...odds.strategy import basic_strategy
from ...rules.situations import Situation
from ..faults import Stopped, cause_of, place_of
from ..imports import imports_in
from ..referee import Referee
from .entry import Entry, FunctionEntry, entry_in
from .notes import note_on, watch_our_bots
from .source import run_source
from .terms import Result, Terms


def hold(files: Sequence[Path], terms: Terms, progress: Callable[[int], None]) -> list[Result]:
    """Play each file, and the mark. `progress` is told how many rounds are done, of them all."""
    referee = Referee()
    # Each one's round in play. It is in shared memory, so that a killed process still tells it.
    reached = {file: RawValue(c_int) for file in [*files, None]}

    def result_of(file: Path | None) -> Result:
        if file:
            job, timeout = partial(_play_entry, file.absolute()), terms.timeout
        else:
            job, timeout = partial(_play_mark), math.inf
        try:
            (result,) = referee.run(partial(job, terms, reached[file]), timeout)
        except Stopped as error:
            where = (file or Path("basic_strategy")).absolute()
            result = Result(file, error=_explain(error, where, reached[file].value))
        reached[file].value = terms.rounds
        return replace(result, file=file)

    return referee.side_by_side(
        [partial(result_of, file) for file in reached],
        lambda _finished: progress(sum(one.value for one in reached.values())),
    )


def helpers_among(results: Sequence[Result]) -> list[Result]:
    """Pick out the files that are no entries: they cannot play, and a file beside imports them."""
    imported = {
        file.with_name(f"{name}.py")
        for file in (result.file for result in results if result.file)
        for name in imports_in(file).keys() - sys.stdlib_module_names - {file.stem}
    }
    return [result for result in results if result.error and result.file in imported]


def _play_entry(file: Path, terms: Terms, reached: c_int) -> Iterator[Result]:
    """Yield the one result of an entry. This runs in the entry's own process."""
    sys.argv = [str(file)]
    random.seed(terms.seed)  # so that a bot that tosses coins can be repeated too
    numpy.random.seed(terms.seed % 2**32)
    called = watch_our_bots()
    entry = None
    try:
        entry = entry_in(module := run_source(file))
        gains = _gains(entry, terms, reached)
    except BaseException as error:
        seen = entry.seen if entry else None
        yield Result(file, error=_explain(error, file, reached.value, seen))
    else:
        yield Result(file, gains, note=note_on(module, called))


def _play_mark(terms: Terms, reached: c_int) -> Iterator[Result]:
    yield Result(None, _gains(FunctionEntry(basic_strategy), terms, reached))


def _gains(entry: Entry, terms: Terms, reached: c_int) -> Sequence[float]:
    rounds, gains = entry.rounds(terms.table, terms.seed), array("f")
    for number in range(1, terms.rounds + 1):
        reached.value = number
        gains.append(next(rounds))
    return gains


def _explain(error: BaseException, file: Path, number: int, seen: Situation | None = None) -> str:
    """Say why an entry failed, with its line, the round and the hand where those are known."""
    place = place_of(error, [file, *file.parent.glob("*.py")])
    fault = f"{place or file.name}: {cause_of(error)}"
    if seen:
        moves = ", ".join(map(repr, seen.moves))
        state = f"In round {number} the hand was {seen.hand} and the open moves were {moves}."
        return f"{fault} {state}"
    return f"{fault} That was in round {number}." if number else fault
