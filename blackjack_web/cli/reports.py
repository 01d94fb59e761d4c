"""What `contest` and `lab check` share: their options, and where their report goes."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import click

_FORMS = {".json": "json", ".csv": "csv", ".txt": "text", "": "text"}

# Each of our reports begins in one of these ways.
_OUR_REPORTS = re.compile(
    r"""
    \ufeff"name","passed","total","error", | \ufeff"rank","name","mean",
    | \{\n\ \ "handins":\ \[ | \{\n\ \ "table":\ "\w+",\n\ \ "rounds":
    | The\ (share\ of|gain\ per\ bet\ over)\ [\d,]+\ rounds
    | \ +(grade\ +)?all\ +card\ +pile\ +game\ +ui
    | card\n\ \ (pass|FAIL) | .*\ could\ not\ be\ checked\.
    """,
    re.VERBOSE,
)

json_option = click.option("--json", "as_json", is_flag=True, help="Report as one JSON object.")
csv_option = click.option("--csv", "as_csv", is_flag=True, help="Report as rows for a spreadsheet.")
output_option = click.option(
    "--output",
    type=click.Path(dir_okay=False, writable=True, readable=False, path_type=Path),
    help="Write the report to this file. Its name ends in .csv, .json or .txt, for that form.",
)


def positive_number(typed: str) -> float:
    """Read an option's value. Click's own `FloatRange` lets `nan` through."""
    if not 0 < (number := click.FLOAT(typed)) < math.inf:
        raise click.BadParameter(f"{typed} is not a number above 0.")
    return float(number)


@dataclass(frozen=True)
class Destination:
    """The form of a report, and the file for it if there is one."""

    form: str
    file: Path | None

    @classmethod
    def chosen(cls, as_json: bool, as_csv: bool, file: Path | None, inputs: Iterable[Path]) -> Self:
        """Read the three options, so that a bad one is refused before the work and not after."""
        if as_json and as_csv:
            raise click.UsageError("Give --json or --csv, not both.")
        if file:
            if file.resolve() in map(Path.resolve, inputs):
                raise click.UsageError(f"--output would replace {file}, which this command needs.")
            if file.suffix.lower() not in _FORMS:
                raise click.UsageError(
                    f"--output cannot write a {file.suffix} file."
                    " Give a name that ends in .csv, .json or .txt."
                )
            if not file.parent.is_dir():
                raise click.UsageError(f"There is no folder {file.parent} for --output.")
            refuse_to_replace(file)
        by_name = _FORMS[file.suffix.lower()] if file else "text"
        return cls("json" if as_json else "csv" if as_csv else by_name, file)

    def send(self, *, text: str, json: str, csv: str) -> None:
        """Print the chosen form, or else write it to the file and print the text.

        Both are in UTF-8, which can spell every name, whatever the system's own encoding.
        """
        report = {"text": text, "json": json, "csv": csv}[self.form].encode()
        click.echo(text.encode() if self.file else report, nl=False)
        if self.file:
            write_file(self.file, report)


def refuse_to_replace(file: Path) -> None:
    """Stop the command if a file is there that holds anything but a report of ours."""
    try:
        if not file.is_file():
            return
        with file.open("rb") as opened:
            start = opened.read(1000).decode(errors="replace")
    except OSError as error:
        raise click.UsageError(f"Cannot write {file}: {error.strerror}.") from None
    if start and not _OUR_REPORTS.match(start):
        raise click.UsageError(f"{file} is there already, and is no report of ours to replace.")


def write_file(file: Path, content: bytes) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    except OSError as error:
        raise click.UsageError(f"Cannot write {file}: {error.strerror}.") from None
