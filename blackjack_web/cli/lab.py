"""`blackjack-web lab`: the Simple table as a programming exercise."""

import shutil
from pathlib import Path

import click

from ..lab.work import CLASSES, STARTER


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
