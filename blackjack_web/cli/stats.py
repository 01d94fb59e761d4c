"""`blackjack-web stats`: how the site is used."""

import json
from dataclasses import asdict
from datetime import timedelta
from importlib.metadata import version

import click

from ..settings import Settings
from ..storage.stats import gather
from ..storage.stores import open_store
from .progress import Progress


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one object.")
def stats(as_json: bool) -> None:
    """Count who is playing, and what the store holds."""
    from ..web.config import flask_config

    lifetime = flask_config({})["PERMANENT_SESSION_LIFETIME"]
    if isinstance(lifetime, int):
        lifetime = timedelta(seconds=lifetime)
    store = open_store(Settings.read({}), must_exist=True)
    items = Progress("Counting", store.items(with_archive=True), store.count())
    release, figures = version("blackjack-web"), asdict(gather(items, lifetime))
    if as_json:
        click.echo(json.dumps({"version": release, "store": str(store), **figures}))
        return
    for name, figure in figures.items():
        click.echo(f"{name:<16}{figure:>15,}")
    click.echo(f"{'version':<16}{release:>15}")
    click.echo(f"{'store':<16}{store}")
