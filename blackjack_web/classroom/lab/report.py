"""Writes the marks as text for a terminal, as JSON and as CSV."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import groupby

from ..formats import for_spreadsheet, for_terminal
from .checks import CHECKS
from .marking import Marks, Verdict

MOST_FAILED = 10  # how many checks the teacher's summary names


def as_text(all_marks: Sequence[Marks]) -> str:
    """Give one hand-in a line for each check, and a class a line for each hand-in."""
    return for_terminal(_for_class(all_marks) if all_marks[1:] else _for_student(all_marks[0]))


def as_json(all_marks: Sequence[Marks]) -> str:
    handins = [_totals(one) | {"checks": list(map(asdict, one.verdicts))} for one in all_marks]
    return json.dumps({"handins": handins}, indent=2) + "\n"


def as_csv(all_marks: Sequence[Marks]) -> str:
    unchecked = {f"{check.stage.name}: {check.name}": None for check in CHECKS}
    return for_spreadsheet(
        [
            _totals(one) | unchecked | {_title(verdict): verdict.result for verdict in one.verdicts}
            for one in all_marks
        ]
    )


def _totals(marks: Marks) -> dict[str, object]:
    return {"name": marks.name, "passed": marks.passed, "total": len(CHECKS), "error": marks.error}


def _title(verdict: Verdict) -> str:
    return f"{verdict.stage}: {verdict.name}"


def _for_student(marks: Marks) -> Iterator[str]:
    if marks.error:
        yield f"{marks.name} could not be checked. {marks.error}"
        return
    for stage, verdicts in groupby(marks.verdicts, lambda verdict: verdict.stage):
        yield stage
        for message, alike in groupby(verdicts, lambda verdict: verdict.message):
            for verdict in alike:
                yield f"  {'FAIL' if verdict.result == 'fail' else verdict.result}  {verdict.name}"
            if message:  # once for all the checks that are skipped for the same reason
                yield f"        {message}"
        yield ""
    yield f"{marks.passed} of {len(CHECKS)} checks passed."
    # The first failure has often scrolled out of sight.
    if first := next((one for one in marks.verdicts if one.result == "fail"), None):
        yield f"Mend this one next: {first.name}"
        yield f"  {first.message}"


def _for_class(all_marks: Sequence[Marks]) -> Iterator[str]:
    stages = Counter(check.stage.name for check in CHECKS)
    # The name comes last, since neither its length nor the width of its letters is known.
    yield "".join(f"{heading:>7}" for heading in ["all", *stages]) + "  hand-in"
    for marks in all_marks:
        if marks.error:
            yield f"{'not checked':^{7 + 7 * len(stages)}}  {marks.name}: {marks.error}"
            continue
        passed = Counter(one.stage for one in marks.verdicts if one.result == "pass")
        shares = [f"{passed[stage]}/{total}" for stage, total in stages.items()]
        cells = [f"{marks.passed}/{len(CHECKS)}", *shares]
        yield "".join(f"{cell:>7}" for cell in cells) + f"  {marks.name}"
    yield ""
    perfect = sum(marks.passed == len(CHECKS) for marks in all_marks)
    yield f"{perfect} of {len(all_marks)} hand-ins passed every check."
    verdicts = (verdict for marks in all_marks for verdict in marks.verdicts)
    if failures := Counter(_title(verdict) for verdict in verdicts if verdict.result == "fail"):
        yield ""
        yield "The checks that failed most often, and in how many hand-ins:"
        for title, times in failures.most_common(MOST_FAILED):
            yield f"{times:>7}  {title}"
