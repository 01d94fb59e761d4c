"""What `contest` and `lab check` share: their progress bar, and where their report goes."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import click

from ..classroom.formats import printable

json_option = click.option("--json", "as_json", is_flag=True, help="Report as one JSON object.")
csv_option = click.option("--csv", "as_csv", is_flag=True, help="Report as rows for a spreadsheet.")
output_option = click.option(
    "--output",
    type=click.Path(dir_okay=False, writable=True, readable=False, path_type=Path),
    help="Write the report to this file. A name that ends in .csv or .json chooses that form.",
)


@dataclass(frozen=True)
class Destination:
    """The form of a report, and the file for it if there is one."""

    form: str
    file: Path | None

    @classmethod
    def chosen(cls, as_json: bool, as_csv: bool, file: Path | None) -> Self:
        """Read the three options, so that a bad one is refused before the work and not after."""
        if as_json and as_csv:
            raise click.UsageError("Give --json or --csv, not both.")
        if file and not file.parent.is_dir():
            raise click.UsageError(f"There is no folder {file.parent} for --output.")
        by_name = {".json": "json", ".csv": "csv"}.get(file.suffix.lower() if file else "", "text")
        return cls("json" if as_json else "csv" if as_csv else by_name, file)

    def send(self, *, text: str, json: str, csv: str) -> None:
        """Print the chosen form, or else write it to the file and print the text."""
        # As UTF-8, which can spell every name, whatever the system's own encoding.
        report = {"text": text, "json": json, "csv": csv}[self.form].encode()
        if not self.file:
            click.echo(report, nl=False)
            return
        click.echo(text.encode(), nl=False)
        try:
            self.file.write_bytes(report)
        except OSError as error:
            raise click.UsageError(f"Cannot write {self.file}: {error.strerror}.") from None


def say_left_out(file: object, reason: str) -> None:
    click.echo(printable(f"Left out, as {reason}: {file}"), err=True)


@contextmanager
def progress_bar(label: str, length: int) -> Iterator[Callable[[int], None]]:
    """Give a function that moves the bar to a position. Only a terminal is shown the bar."""
    hidden = not sys.stderr.isatty()
    with click.progressbar(
        length=length, label=label, hidden=hidden, show_eta=False, file=sys.stderr
    ) as bar:
        yield lambda done: bar.update(done - bar.pos)
