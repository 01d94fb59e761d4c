"""Plays every entry's rounds, each in a process that the referee watches."""

import math
import random
import sys
from array import array
from collections.abc import Callable, Sequence
from ctypes import c_int
from dataclasses import replace
from functools import partial
from multiprocessing.sharedctypes import RawValue
from pathlib import Path

import numpy

from ...odds.strategy import basic_strategy
from ...rules.situations import Situation
from ..faults import Mishap, Stopped, describe, is_the_machines_fault
from ..imports import imports_in
from ..referee import Referee, scratch_folder
from .entry import AnyEntry, FunctionEntry, entry_in
from .notes import note_on, watch_our_bots
from .source import run_source
from .terms import EntryResult, Terms


def hold(files: Sequence[Path], terms: Terms, progress: Callable[[int], None]) -> list[EntryResult]:
    """Play each file, and the mark. `progress` is told how many rounds are done, of them all."""
    referee = Referee()
    # Each entry's round in play is in shared memory, so that a killed process still tells it.
    reached = {file: RawValue(c_int) for file in [*files, None]}

    def result_of(file: Path | None) -> EntryResult:
        if file:
            job, seconds = partial(_play_entry, file.absolute()), terms.cpu_seconds
        else:
            job, seconds = partial(_play_mark), math.inf
        try:
            with (
                scratch_folder() as folder,
                referee.watch(partial(job, terms, reached[file]), folder) as watched,
            ):
                result = watched.call(cpu_seconds=seconds)
        except (Stopped, Mishap) as error:
            where = (file or Path("basic_strategy")).absolute()
            result = EntryResult(file, error=_explain(error, where, reached[file].value))
        reached[file].value = terms.rounds
        return replace(result, file=file)

    return referee.side_by_side(
        [partial(result_of, file) for file in reached],
        lambda _finished: progress(sum(one.value for one in reached.values())),
    )


def helpers_among(results: Sequence[EntryResult]) -> list[EntryResult]:
    """Pick out the files that are no entries: they cannot play, and a file beside imports them."""
    imported = {
        file.with_name(f"{name}.py")
        for file in (result.file for result in results if result.file)
        for name in imports_in(file).keys() - sys.stdlib_module_names - {file.stem}
    }
    return [result for result in results if result.error and result.file in imported]


def _play_entry(file: Path, terms: Terms, reached: c_int) -> EntryResult:
    """Play one entry's rounds. This runs in the entry's own process."""
    sys.argv = [str(file)]
    random.seed(terms.seed)  # A bot that tosses coins must be repeatable too.
    numpy.random.seed(terms.seed % 2**32)
    called = watch_our_bots()
    entry = None
    try:
        entry = entry_in(module := run_source(file))
        gains = _gains(entry, terms, reached)
    except BaseException as error:
        if is_the_machines_fault(error):
            raise
        seen = entry.seen if entry else None
        return EntryResult(file, error=_explain(error, file, reached.value, seen))
    return EntryResult(file, gains, note=note_on(module, called))


def _play_mark(terms: Terms, reached: c_int) -> EntryResult:
    return EntryResult(None, _gains(FunctionEntry(basic_strategy), terms, reached))


def _gains(entry: AnyEntry, terms: Terms, reached: c_int) -> Sequence[float]:
    rounds, gains = entry.rounds(terms.table, terms.seed), array("f")
    for number in range(1, terms.rounds + 1):
        reached.value = number
        gains.append(next(rounds))
    return gains


def _explain(error: BaseException, file: Path, number: int, seen: Situation | None = None) -> str:
    """Say why an entry failed, with its line, the round and the hand where those are known."""
    if isinstance(error, Mishap):
        return f"{file.name}: {error}"
    sources = {one: one.name for one in [file, *file.parent.glob("*.py")]}
    fault = describe(error, sources, usual_place=file.name)
    if seen:
        moves = ", ".join(map(repr, seen.moves))
        state = f"In round {number} the hand was {seen.hand} and the open moves were {moves}."
        return f"{fault} {state}"
    return f"{fault} That was in round {number}." if number else fault
