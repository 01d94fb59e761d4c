"""`blackjack-web lab`: the Simple table as a programming exercise."""

import shutil
import sys
from pathlib import Path

import click

from ..classroom.lab.work import CLASSES, STARTER
from ..settings import Settings
from .play import LOOPBACK, no_browser_option, open_table, port_option
from .progress import progress_bar
from .reports import Destination, csv_option, json_option, output_option, positive_number

SECONDS = 5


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
    "--timeout",
    type=positive_number,
    default=SECONDS,
    show_default=True,
    metavar="SECONDS",
    help="Time for each check.",
)
def check(
    paths: tuple[Path, ...], as_json: bool, as_csv: bool, output: Path | None, timeout: float
) -> None:
    """Check the work in this folder, or mark the hand-ins in each PATH.

    A PATH is a folder or a zip. It may be one hand-in, or hold those of a whole class.

    This is no sandbox. Hand-ins run as you, and can do whatever you can, so read them first.

    \b
    Example: blackjack-web lab check download.zip --output marks.csv
    """
    from ..classroom.lab import report
    from ..classroom.lab.checks import CHECKS
    from ..classroom.lab.handins import find_handins
    from ..classroom.lab.marking import mark_all

    destination = Destination.chosen(as_json, as_csv, output, inputs=paths)
    for path in paths:
        if path.suffix == ".py" and path.is_file():
            raise click.UsageError(f"Give the folder that {path} is in, and not the file.")
    handins = find_handins(
        paths or [Path()],
        lambda file: click.echo(f"Left out, as it is no hand-in: {file}", err=True),
    )
    with progress_bar("Checking", len(handins)) as progress:
        marks = mark_all(handins, timeout, progress)
    destination.send(
        text=report.as_text(marks), json=report.as_json(marks), csv=report.as_csv(marks)
    )
    sys.exit(0 if all(one.passed == len(CHECKS) for one in marks) else 1)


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
    from ..classroom.lab.folders import Unusable, open_folder
    from ..classroom.lab.handins import unpacked
    from ..classroom.lab.page import create_lab_app

    try:
        with unpacked(open_folder(folder)):
            pass
    except Unusable as error:
        raise click.ClickException(f"{folder.resolve()} cannot be played. {error}") from None
    app = create_lab_app(folder, Settings.read({}).stacked_deck)
    open_table(app, LOOPBACK, port, open_browser=not no_browser)
