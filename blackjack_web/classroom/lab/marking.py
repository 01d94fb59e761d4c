"""Runs the checks on each hand-in, in a process that the referee watches."""

import io
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Literal

from ..faults import Mishap, Stopped
from ..referee import Referee
from .checks import CHECKS
from .checks.stage import Check
from .failures import describe, explain
from .folders import Folder, Unusable
from .handins import unpacked
from .work import Work


@dataclass(frozen=True)
class Verdict:
    """How one check went. Its fields are those of the JSON."""

    stage: str
    name: str
    result: Literal["pass", "fail", "skip"]
    message: str = ""


@dataclass(frozen=True)
class Marks:
    """How one hand-in did: a verdict for every check, or else the `error` that prevented them."""

    name: str
    verdicts: list[Verdict]
    error: str | None = None

    @property
    def passed(self) -> int:
        return sum(verdict.result == "pass" for verdict in self.verdicts)


def mark_all(
    handins: Mapping[str, Folder], timeout: float, progress: Callable[[int], None]
) -> list[Marks]:
    """Mark hand-ins, by their names. `timeout` is in seconds, for each check."""
    referee = Referee()

    def mark(name: str) -> Marks:
        try:
            with unpacked(handins[name]) as work:
                return Marks(name, _verdicts(referee, work, timeout))
        except (Unusable, Mishap) as error:
            return Marks(name, [], str(error))

    return referee.side_by_side([partial(mark, name) for name in handins], progress)


def _verdicts(referee: Referee, work: Work, timeout: float) -> list[Verdict]:
    verdicts: list[Verdict] = []
    with referee.watch(partial(_run_numbered, work), work.folder) as watched:
        for number, check in enumerate(CHECKS):
            results = {verdict.name: verdict.result for verdict in verdicts}
            try:
                verdicts.append(watched.call(number, results, cpu_seconds=timeout))
            except Stopped as error:
                message = describe(error, work)
                verdicts.append(Verdict(check.stage.name, check.name, "fail", message))
    return verdicts


def _run_numbered(work: Work, number: int, results: Mapping[str, str]) -> Verdict:
    """Run one check. This runs in the hand-in's process."""
    work.enter()
    return _run_check(CHECKS[number], work, results)


def _run_check(check: Check, work: Work, results: Mapping[str, str]) -> Verdict:
    verdict = partial(Verdict, check.stage.name, check.name)
    if failed := next(_failed_needs(check, results), None):
        return verdict("skip", f'Skipped until "{failed.name}" passes.')
    sys.stdin = io.StringIO()  # afresh, since exit() closes it
    try:
        check.test(work)
    except BaseException as error:
        return verdict("fail", explain(error, check, work))
    return verdict("pass")


def _failed_needs(check: Check, results: Mapping[str, str]) -> Iterator[Check]:
    """Find the failed checks that this one needs, directly or by way of one that was skipped."""
    for need in check.needs:
        if results[need.name] == "fail":
            yield need
        yield from _failed_needs(need, results)
