"""`blackjack-web contest`: a ranking of the bots that a class has handed in."""

import secrets
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from ..contest import report
from ..contest.ranking import rank
from ..contest.terms import Terms
from ..odds.simulation import TableName
from ..rules.errors import BadInput
from .reports import progress_bar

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
    type=click.FloatRange(0, min_open=True),
    metavar="SECONDS",
    help=f"Time for each entry.  [default: {SECONDS} for every {ROUNDS:,} rounds, and no less]",
)
@click.option("--json", "as_json", is_flag=True, help="Print one object.")
@click.option("--csv", "as_csv", is_flag=True, help="Print rows for a spreadsheet.")
def contest(
    paths: tuple[Path, ...],
    table: TableName,
    rounds: int,
    seed: int | None,
    timeout: float | None,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Rank students' bots on the same shuffles.

    Each PATH is a Python file or a folder of them. A file defines bot(seen), or just one function
    of one argument, or one class with the four UserInterface methods.

    This is no sandbox. Entries run as you, and can do whatever you can, so read them first.

    \b
    Example: blackjack-web contest handins --seed 1
    """
    from ..contest.play import helpers_among, hold

    if as_json and as_csv:
        raise click.UsageError("Give --json or --csv, not both.")
    files = list({file.resolve(): file for file in _files(paths)}.values())
    if not files:
        raise BadInput(f"There is no Python file in {', '.join(map(str, paths))}.")
    seed = secrets.randbelow(10**9) if seed is None else seed
    terms = Terms(table, rounds, seed, timeout or SECONDS * max(rounds / ROUNDS, 1))
    with progress_bar("Playing", (len(files) + 1) * rounds) as progress:
        results = hold(files, terms, progress)
    for helper in helpers_among(results):
        _leave_out(helper.file, "another file imports it")
        results.remove(helper)
    rows = rank(results, terms)
    write = report.as_json if as_json else report.as_csv if as_csv else report.as_text
    click.echo(write(rows, terms).encode(), nl=False)  # in UTF-8, which can spell every name


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    """List the files given, and the Python files in the folders given.

    Anything else in a folder is named on standard error, since it may be somebody's `bot.py.txt`.
    """
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        for file in sorted(path.iterdir()):
            if file.name.startswith((".", "__")):
                continue
            if file.suffix.lower() == ".py" and file.is_file():
                yield file
            else:
                _leave_out(file, "it is no .py file")


def _leave_out(file: Path | None, reason: str) -> None:
    click.echo(report.printable(f"Left out, as {reason}: {file}"), err=True)
