"""The whole `lab check` command, for one hand-in and for a course site's download of a class."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from blackjack_web.classroom.referee import cores

from .report import against
from .servers import ROOT

# Right solutions take the longest, since none of their checks is skipped.
SOLUTIONS = sorted((ROOT / "tests/classroom/lab/solutions").iterdir())
STUDENTS, RUNS = 60, 3
TARGETS = {1: 2, STUDENTS: 30}  # seconds, by the number of hand-ins


def write_download(file: Path, students: int) -> None:
    """Write a zip that holds a zip for each student."""
    with ZipFile(file, "w") as download:
        for number in range(students):
            solution = SOLUTIONS[number % len(SOLUTIONS)]
            with (
                download.open(f"student{number}.zip", "w") as member,
                ZipFile(member, "w", ZIP_DEFLATED) as handin,
            ):
                for source in solution.rglob("*.py"):
                    handin.write(source, source.relative_to(solution.parent))


def seconds_to_mark(file: Path, students: int) -> float:
    command = [sys.executable, "-m", "blackjack_web", "lab", "check", str(file), "--json"]
    started = time.perf_counter()
    printed = subprocess.check_output(command)  # which fails unless every check has passed
    seconds = time.perf_counter() - started
    assert len(json.loads(printed)["handins"]) == students
    return seconds


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for students, target in TARGETS.items():
            write_download(file := Path(folder, "download.zip"), students)
            median = statistics.median(seconds_to_mark(file, students) for _ in range(RUNS))
            print(
                f"Marking a class of {students}, on {cores()} cores:"
                f" {median:.2f} s{against(median < target, f'{target} s')}"
            )


if __name__ == "__main__":
    main()
