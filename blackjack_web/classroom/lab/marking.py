"""Runs the checks on each hand-in, in a process that the referee watches."""

import io
import sys
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial

from click import unstyle

from ..faults import Mishap, Stopped, is_the_machines_fault
from ..printout import printout
from ..referee import Referee
from .checks import CHECKS, STAGES
from .checks.stage import Check, Stage
from .copying import working_copy
from .download import Unusable
from .failures import describe_in, explain
from .handins import Handin
from .marks import CheckResult, Marks
from .work import Work

_LINES_SHOWN, _LETTERS_SHOWN = 12, 100

_CHECKS_BY_NAME = {check.name: check for check in CHECKS}

# This runs a check, given the modules that have stand-ins and the methods that have failed.
Runner = Callable[[Check, Collection[str], Collection[str]], CheckResult]


def mark_all(
    handins: Sequence[Handin], cpu_seconds: float, progress: Callable[[int], None]
) -> list[Marks]:
    """Mark hand-ins, with a limit of `cpu_seconds` for each check."""
    referee = Referee()
    tasks = [partial(_mark, handin, referee, cpu_seconds) for handin in handins]
    return referee.side_by_side(tasks, progress)


def _mark(handin: Handin, referee: Referee, cpu_seconds: float) -> Marks:
    def run(check: Check, stand_ins: Collection[str], faulty: Collection[str]) -> CheckResult:
        try:
            return job.call(check.name, stand_ins, faulty, cpu_seconds=cpu_seconds)
        except Stopped as error:
            return _failure(check, describe_in(work, error), error.printed)

    if handin.error:
        return Marks(handin, error=handin.error)
    try:
        with (
            working_copy(handin.attempts) as work,
            referee.watch(partial(_run_check, work), work.scratch) as job,
        ):
            return _mark_each_file(handin, run)
    except (Unusable, Mishap) as error:
        return Marks(handin, error=str(error))


def _mark_each_file(handin: Handin, run: Runner) -> Marks:
    """Go through the stages. After a file has failed, a stand-in of ours takes its place."""
    marks = Marks(handin)
    failed: list[str] = []
    for stage in STAGES:
        results = _run_stage(stage, run, stand_ins=failed)
        if failed:
            # This file may need something that the student has added to one of those that failed.
            on_their_own = _run_stage(stage, run, stand_ins=[]) if _lost(results) else results
            if _lost(on_their_own) < _lost(results):
                results = on_their_own
            else:
                marks.stand_ins[stage.name] = [f"{module}.py" for module in failed]
        if _lost(results):
            failed.append(stage.module)
        marks.results.extend(results)
    return marks


def _lost(results: Sequence[CheckResult]) -> int:
    return sum(one.result != "pass" for one in results)


def _run_stage(stage: Stage, run: Runner, stand_ins: Collection[str]) -> list[CheckResult]:
    results: dict[str, CheckResult] = {}
    faulty_methods: list[str] = []
    for check in stage.checks:
        if need := next(_failed_needs(check, results), None):
            message = f'Skipped until "{need.name}" passes.'
            results[check.name] = CheckResult(stage.name, check.name, "skip", message)
            continue
        results[check.name] = run(check, stand_ins, faulty_methods)
        if results[check.name].result == "fail" and check.method:
            faulty_methods.append(check.method)
    return list(results.values())


def _failed_needs(check: Check, results: Mapping[str, CheckResult]) -> Iterator[Check]:
    """Find the failed checks that this one needs, directly or by way of one that was skipped."""
    for need in check.needs:
        if results[need.name].result == "fail":
            yield need
        yield from _failed_needs(need, results)


def _run_check(
    work: Work, name: str, stand_ins: Collection[str], faulty_methods: Collection[str]
) -> CheckResult:
    """Run the check of this name. This runs in the hand-in's process."""
    check = _CHECKS_BY_NAME[name]
    work.enter()
    work.faulty_methods = faulty_methods
    if stand_ins != work.stand_ins:
        work.stand_ins = stand_ins
        work.start_afresh()
    sys.stdin = io.StringIO()  # Each check needs a new one, since exit() closes it.
    try:
        check.test(work)
    except BaseException as error:
        if is_the_machines_fault(error):
            raise
        printed = printout()
        return _failure(check, explain(error, check, work), printed)
    return CheckResult(check.stage.name, check.name, "pass")


def _failure(check: Check, message: str, printed: str) -> CheckResult:
    lines = [_cut_short(line) for line in unstyle(printed).strip("\n").splitlines()]
    if len(lines) > _LINES_SHOWN:
        lines[_LINES_SHOWN // 2 : -_LINES_SHOWN // 2] = ["..."]
    return CheckResult(check.stage.name, check.name, "fail", message, "\n".join(lines))


def _cut_short(line: str) -> str:
    return line if len(line) <= _LETTERS_SHOWN else f"{line[:_LETTERS_SHOWN]}..."
