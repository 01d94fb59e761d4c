"""`blackjack-web contest`: a ranking of the bots that a class has handed in."""

import secrets
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from ..classroom.clutter import is_clutter
from ..classroom.contest import report
from ..classroom.contest.ranking import rank
from ..classroom.contest.terms import Terms
from ..classroom.formats import printable
from ..odds.simulation import TableName
from ..rules.errors import BadInput
from .progress import progress_bar
from .reports import Destination, csv_option, json_option, output_option, positive_number

ROUNDS, SECONDS = 10_000, 30


@click.command()
@click.argument(
    "paths", nargs=-1, required=True, metavar="PATH...", type=click.Path(True, path_type=Path)
)
@click.option(
    "--table",
    type=click.Choice(["simple", "casino"]),
    default="simple",
    show_default=True,
    help="Where they play.",
)
@click.option(
    "--rounds",
    type=click.IntRange(2, 1_000_000),
    default=ROUNDS,
    show_default=True,
    help="Rounds for each entry.",
)
@click.option("--seed", type=int, help="Without it, one is chosen and printed.")
@click.option(
    "--timeout",
    type=positive_number,
    metavar="SECONDS",
    help=f"CPU time for each entry.  [default: {SECONDS} for every {ROUNDS:,} rounds, and no less]",
)
@json_option
@csv_option
@output_option
def contest(
    paths: tuple[Path, ...],
    table: TableName,
    rounds: int,
    seed: int | None,
    timeout: float | None,
    as_json: bool,
    as_csv: bool,
    output: Path | None,
) -> None:
    """Rank students' bots on the same shuffles.

    Each PATH is a Python file or a folder of them. A file defines bot(seen), or just one function
    of one argument, or one class with the four UserInterface methods.

    This is no sandbox. Entries run as you, and can do whatever you can, so read them first.

    \b
    Example: blackjack-web contest handins --seed 1
    """
    from ..classroom.contest.play import helpers_among, hold

    destination = Destination.chosen(as_json, as_csv, output, inputs=paths)
    files = list({file.resolve(): file for file in _files(paths)}.values())
    if not files:
        raise BadInput(f"There is no Python file in {', '.join(map(str, paths))}.")
    seed = secrets.randbelow(10**9) if seed is None else seed
    terms = Terms(table, rounds, seed, timeout or SECONDS * max(rounds / ROUNDS, 1))
    with progress_bar("Playing", (len(files) + 1) * rounds) as progress:
        results = hold(files, terms, progress)
    for helper in helpers_among(results):
        _say_left_out(helper.file, "another file imports it")
        results.remove(helper)
    rows = rank(results, terms)
    destination.send(
        text=report.as_text(rows, terms),
        json=report.as_json(rows, terms),
        csv=report.as_csv(rows, terms),
    )


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    """List the files given, and the Python files in and below the folders given.

    Anything else in a folder is named on standard error, since it may be somebody's `bot.py.txt`.
    """
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        for file in sorted(path.iterdir()):
            if is_clutter(file.name) or file.name.startswith("__"):
                continue
            if file.is_dir() and not file.is_symlink():
                yield from _files([file])
            elif file.suffix.lower() == ".py" and file.is_file():
                yield file
            else:
                _say_left_out(file, "it is no .py file")


def _say_left_out(file: object, reason: str) -> None:
    click.echo(printable(f"Left out, as {reason}: {file}"), err=True)
