"""The whole `lab check` command, for one hand-in and for a course site's download of a class."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import psutil

from blackjack_web.classroom.referee import cores

from .report import against
from .servers import ROOT

# Right solutions take the longest, since none of their checks is skipped.
SOLUTIONS = sorted((ROOT / "tests/classroom/lab/solutions").iterdir())
RUNS = 3
TARGET_SECONDS = {1: 2, 60: 10}  # The keys are numbers of hand-ins.
LARGE_CLASS, VENV_MB, TARGET_MB = 120, 10, 150


def write_download(file: Path, students: int, venv_mb: int = 0) -> None:
    """Write a zip that holds a zip for each student, named as Canvas names them."""
    with ZipFile(file, "w") as download:
        for number in range(students):
            solution = SOLUTIONS[number % len(SOLUTIONS)]
            with (
                download.open(f"student{number}_{number}_9{number}_lab.zip", "w") as member,
                ZipFile(member, "w", ZIP_DEFLATED) as handin,
            ):
                for source in solution.rglob("*.py"):
                    handin.write(source, source.relative_to(solution.parent))
                for part in range(100 * venv_mb):
                    handin.writestr(f".venv/lib/{part}.py", os.urandom(2**20 // 100), ZIP_STORED)


def mark(file: Path, students: int, watch_memory: bool = False) -> tuple[float, float]:
    """Return the seconds taken, and the most MB that all the command's processes held at once."""
    report = file.with_name("marks.json")
    command = [
        sys.executable,
        "-m",
        "blackjack_web",
        "lab",
        "check",
        str(file),
        f"--output={report}",
    ]
    started, peak = time.perf_counter(), 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as run:
        while watch_memory and run.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [run, *run.children(recursive=True)]
                # In this measure, a page that processes share is counted once among them.
                peak = max(peak, sum(one.memory_full_info().pss for one in family))
            time.sleep(0.05)
    seconds = time.perf_counter() - started
    grades = [handin["grade"] for handin in json.loads(report.read_text())["handins"]]
    assert grades == [100] * students
    report.unlink()
    return seconds, peak / 2**20


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for students, target in TARGET_SECONDS.items():
            write_download(file := Path(folder, "download.zip"), students)
            median = statistics.median(mark(file, students)[0] for _ in range(RUNS))
            print(
                f"Marking a class of {students}, on {cores()} cores:"
                f" {median:.2f} s{against(median < target, f'{target} s')}"
            )
        write_download(file, LARGE_CLASS, VENV_MB)
        seconds, megabytes = mark(file, LARGE_CLASS, watch_memory=True)
        print(
            f"Marking a class of {LARGE_CLASS}, with a {VENV_MB} MB .venv each: {seconds:.0f} s,"
            f" {megabytes:.0f} MB{against(megabytes < TARGET_MB, f'{TARGET_MB} MB')}"
        )


if __name__ == "__main__":
    main()
