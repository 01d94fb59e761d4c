"""`blackjack-web lab`: the Simple table as a programming exercise."""

import shutil
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..classroom.faults import Mishap
from ..classroom.formats import for_terminal, printable
from ..classroom.lab.work import CLASSES, STARTER
from ..settings import Settings
from .play import LOOPBACK, no_browser_option, open_table, port_option
from .progress import progress_bar
from .reports import (
    Destination,
    csv_option,
    json_option,
    output_option,
    positive_number,
    refuse_to_replace,
    write_file,
)

if TYPE_CHECKING:
    from ..classroom.lab.gradebook import Gradebook
    from ..classroom.lab.marks import Marks

CPU_SECONDS = 5


@click.group()
def lab() -> None:
    """Write the Simple table's classes yourself, or mark a class that has."""


@lab.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def new(folder: Path) -> None:
    """Write the starter's files into DIR. Nothing is overwritten."""
    names = ["README.md", *(f"{module}.py" for module in CLASSES)]
    try:
        if there := [name for name in names if (folder / name).exists()]:
            raise click.ClickException(
                f"{folder / there[0]} is there already, so nothing was written. Give a new folder."
            )
        folder.mkdir(parents=True, exist_ok=True)
        for name in names:
            shutil.copyfile(STARTER / name, folder / name)
    except OSError as error:
        raise click.ClickException(f"Cannot write to {folder}: {error.strerror}.") from None
    click.echo(f"The starter is written. Begin by reading {folder / 'README.md'}")


@lab.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...", type=click.Path(True, path_type=Path))
@json_option
@csv_option
@output_option
@click.option(
    "--feedback",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write each student's own report into this folder.",
)
@click.option(
    "--gradebook",
    "export",
    type=click.Path(True, dir_okay=False, path_type=Path),
    help="Your course site's CSV export. A copy with the grades is written beside it.",
)
@click.option("--column", metavar="NAME", help="The gradebook's column for this lab.")
@click.option(
    "--out-of",
    type=positive_number,
    metavar="N",
    help="The points for a full grade.  [default: what the gradebook says, or else 100]",
)
@click.option(
    "--timeout",
    type=positive_number,
    default=CPU_SECONDS,
    show_default=True,
    metavar="SECONDS",
    help="CPU time for each check.",
)
def check(
    paths: tuple[Path, ...],
    as_json: bool,
    as_csv: bool,
    output: Path | None,
    feedback: Path | None,
    export: Path | None,
    column: str | None,
    out_of: float | None,
    timeout: float,
) -> None:
    """Check the work in this folder, or mark the hand-ins in each PATH.

    A PATH is a folder or a zip. It may be one hand-in, or a course site's download of a class.

    This is no sandbox. Hand-ins run as you, and can do whatever you can, so read them first.

    \b
    Example: blackjack-web lab check download.zip --feedback feedback
                 --gradebook grades.csv --column "Lab 3"
    """
    from ..classroom.lab import report

    gradebook = _read_gradebook(export, column, out_of)
    gradebook_files = [export, gradebook.marked_file] if export and gradebook else []
    destination = Destination.chosen(as_json, as_csv, output, inputs=[*paths, *gradebook_files])
    not_handed_in = [*gradebook_files, *filter(None, [output, feedback])]
    all_marks = _mark(paths or [Path()], not_handed_in, timeout)
    destination.send(
        text=report.as_text(all_marks), json=report.as_json(all_marks), csv=report.as_csv(all_marks)
    )
    if feedback:
        _write_feedback(feedback, report.as_feedback(all_marks))
    if gradebook:
        filled, lines = gradebook.fill(all_marks)
        write_file(gradebook.marked_file, filled)
        click.echo(for_terminal(lines).encode(), nl=False, err=True)
    sys.exit(0 if all(marks.is_perfect for marks in all_marks) else 1)


def _read_gradebook(
    export: Path | None, column: str | None, out_of: float | None
) -> "Gradebook | None":
    from ..classroom.lab.gradebook import BadGradebook, Gradebook

    if not (export or column or out_of):
        return None
    if not (export and column):
        raise click.UsageError("To fill in a gradebook, give both --gradebook and --column.")
    try:
        return Gradebook(export, column, out_of)
    except BadGradebook as error:
        raise click.UsageError(printable(str(error))) from None


def _mark(paths: Sequence[Path], leave_out: Sequence[Path], cpu_seconds: float) -> "list[Marks]":
    from ..classroom.lab.download import DownloadReader
    from ..classroom.lab.handins import find_handins
    from ..classroom.lab.marking import mark_all
    from ..classroom.lab.sites import read_name
    from ..classroom.referee import scratch_folder

    for path in paths:
        if path.suffix == ".py" and path.is_file() and not read_name(path.name):
            raise click.UsageError(f"Give the folder that {path} is in, and not the file.")
    try:
        with scratch_folder() as scratch:
            handins = find_handins(paths, DownloadReader(scratch, leave_out))
            with progress_bar("Checking", len(handins)) as progress:
                return mark_all(handins, cpu_seconds, progress)
    except Mishap as error:
        raise click.ClickException(str(error)) from None


def _write_feedback(folder: Path, reports: Mapping[str, str]) -> None:
    for name in reports:
        refuse_to_replace(folder / name)
    for name, text in reports.items():
        write_file(folder / name, text.encode())
    click.echo(f"{folder} has a report for each hand-in.", err=True)


@lab.command()
@click.argument(
    "folder", default=".", metavar="[DIR]", type=click.Path(True, file_okay=False, path_type=Path)
)
@port_option
@no_browser_option
def play(folder: Path, port: int, no_browser: bool) -> None:
    """Play your own classes in a browser.

    They are read from DIR, or else from this folder, each time that the page is loaded.
    """
    from ..classroom.lab.download import Unusable
    from ..classroom.lab.page import create_lab_app
    from ..classroom.lab.replay import work_in

    try:
        with work_in(folder):
            pass
    except (Unusable, Mishap) as error:
        raise click.ClickException(f"{folder.resolve()} cannot be played. {error}") from None
    app = create_lab_app(folder, Settings.read({}).stacked_deck)
    open_table(app, LOOPBACK, port, open_browser=not no_browser)
