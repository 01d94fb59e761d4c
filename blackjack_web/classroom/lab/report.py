"""Writes the marks as text for a terminal or a student, as JSON and as CSV."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import groupby

from ..formats import for_spreadsheet, for_terminal
from .checks import CHECKS, STAGES
from .marks import CheckResult, Marks

MOST_FAILED = 10  # The teacher's summary names this many checks.


def as_text(all_marks: Sequence[Marks]) -> str:
    """Give one hand-in a line for each check, and a class a line for each hand-in."""
    return for_terminal(_for_class(all_marks) if all_marks[1:] else _for_student(all_marks[0]))


def as_json(all_marks: Sequence[Marks]) -> str:
    handins = [
        _totals(one) | {"stand_ins": one.stand_ins, "checks": list(map(asdict, one.results))}
        for one in all_marks
    ]
    return json.dumps({"handins": handins}, indent=2) + "\n"


def as_csv(all_marks: Sequence[Marks]) -> str:
    return for_spreadsheet(list(map(_csv_row, all_marks)))


def as_feedback(all_marks: Sequence[Marks]) -> dict[str, str]:
    """Give each student's own report, by a file name that is theirs alone on any system."""
    files: dict[str, str] = {}
    uses: Counter[str] = Counter()
    for marks, label in zip(all_marks, labels(all_marks), strict=True):
        name = re.sub(r'[<>:"/\\|?*~\x00-\x1f]', "_", label)[:60]
        uses[name.casefold()] += 1
        if uses[name.casefold()] > 1 or re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", name.lower()):
            name += f"~{uses[name.casefold()]}"
        files[f"{name}.txt"] = as_text([marks])
    return files


def labels(all_marks: Sequence[Marks]) -> list[str]:
    """Name each student. Namesakes are told apart by their ids, or else by their paths."""
    handins = [marks.handin for marks in all_marks]
    uses = Counter(one.student for one in handins)
    return [
        one.student if uses[one.student] == 1 else f"{one.student} ({one.id or one.name})"
        for one in handins
    ]


def _totals(marks: Marks) -> dict[str, object]:
    return {
        "name": marks.handin.name,
        "passed": marks.count("pass"),
        "total": len(CHECKS),
        "error": marks.error,
        "student": marks.handin.student,
        "id": marks.handin.id,
        "late": marks.handin.late,
        "grade": marks.grade,
        "failed": marks.count("fail"),
        "skipped": marks.count("skip"),
    }


def _csv_row(marks: Marks) -> dict[str, object]:
    subtotals = {stage.name: marks.count("pass", stage.name) for stage in STAGES}
    stand_ins = "; ".join(f"{stage}: {' '.join(files)}" for stage, files in marks.stand_ins.items())
    unchecked = {f"{check.stage.name}: {check.name}": None for check in CHECKS}
    results = {_title(one): one.result for one in marks.results}
    return {**_totals(marks), **subtotals, "stand_ins": stand_ins, **unchecked, **results}


def _title(result: CheckResult) -> str:
    return f"{result.stage}: {result.name}"


def _for_student(marks: Marks) -> Iterator[str]:
    if marks.error:
        yield f"{marks.handin.student} could not be checked. {marks.error}"
        return
    for stage, results in groupby(marks.results, lambda one: one.stage):
        yield stage
        if files := marks.stand_ins.get(stage):
            yield f"  These checks ran with our stand-ins in place of your {', '.join(files)}."
        # A message stands once, after all the checks that are skipped for the same reason.
        for _, alike in groupby(results, lambda one: (one.message, one.printed)):
            for one in alike:
                yield f"  {'FAIL' if one.result == 'fail' else one.result}  {one.name}"
            yield from _reason(one, indent=" " * 8)
        yield ""
    yield f"The grade is {marks.grade} out of 100."
    yield f"{marks.count('pass')} of {len(CHECKS)} checks passed."
    # The first failure has often scrolled out of sight.
    if first := next((one for one in marks.results if one.result == "fail"), None):
        yield f"Mend this one next: {first.name}"
        yield from _reason(first, indent="  ")


def _reason(result: CheckResult, indent: str) -> Iterator[str]:
    if result.message:
        yield indent + result.message
    if result.printed:
        yield f"{indent}Your code printed:"
        yield from (f"{indent}| {line.expandtabs()}" for line in result.printed.splitlines())


def _for_class(all_marks: Sequence[Marks]) -> Iterator[str]:
    # The name comes last, since neither its length nor the width of its letters is known.
    headings = ["grade", "all", *(stage.name for stage in STAGES)]
    yield "".join(f"{heading:>7} " for heading in headings) + " student"
    for marks, label in zip(all_marks, labels(all_marks), strict=True):
        who = f"{label} (late)" if marks.handin.late else label
        if marks.error:
            yield f"{'not checked':^{8 * len(headings)}} {who}: {marks.error}"
        else:
            yield "".join(f"{cell:>8}" for cell in _cells(marks)) + f" {who}"
    yield ""
    if any(marks.stand_ins for marks in all_marks):
        yield "* An earlier file failed, so this one was checked with our stand-in for that."
    perfect = sum(marks.is_perfect for marks in all_marks)
    yield f"{perfect} of {len(all_marks)} hand-ins passed every check."
    results = (one for marks in all_marks for one in marks.results)
    if failures := Counter(_title(one) for one in results if one.result == "fail"):
        yield ""
        yield "The checks that failed most often, and in how many hand-ins:"
        for title, times in failures.most_common(MOST_FAILED):
            yield f"{times:>7}  {title}"


def _cells(marks: Marks) -> Iterator[str]:
    yield f"{marks.grade} "
    yield f"{marks.count('pass')}/{len(CHECKS)} "
    for stage in STAGES:
        star = "*" if stage.name in marks.stand_ins else " "
        yield f"{marks.count('pass', stage.name)}/{len(stage.checks)}{star}"
