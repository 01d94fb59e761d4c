"""`blackjack-web backup` and `restore`: the whole store, to a file or a pipe and back."""

import os
import stat
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import click

from ..settings import Settings
from ..storage.backup import BadBackup, read, send, without_links, write
from ..storage.store import StoreUnavailable
from ..storage.stores import open_store
from .progress import Progress
from .temporary import require_a_temporary_folder

FILE = click.Path(allow_dash=True)  # The name stays a string, since a Path cannot tell - from ./-


@click.command()
@click.argument("file", type=FILE)
def backup(file: str) -> None:
    """Copy the store, while it is in use, to one private FILE. - is standard output."""
    if piped := file == "-":
        _require_a_redirection(sys.stdout)
    name = "standard output" if piped else file
    store = open_store(Settings.read({}), must_exist=True)
    with _failing_as(f"Cannot back up {store} to {name}"):
        items = Progress("Copying", without_links(store.items(with_archive=True)), store.count())
        if piped:
            _send_to_standard_output(items)
        else:
            write(Path(file), items)
    click.echo(f"Backed up {store} to {name} ({items}).", err=piped)


@click.command()
@click.argument("file", type=FILE)
@click.option("--replace", is_flag=True, help="Delete all that the store holds now.")
def restore(file: str, replace: bool) -> None:
    """Load a backup FILE into the store, of either kind. - is standard input."""
    if piped := file == "-":
        _require_a_redirection(sys.stdin)
    name = "standard input" if piped else file
    settings = Settings.read({})
    settings.refuse_to_pass_over_redis()
    with _failing_as(f"Cannot restore {name}"), _checked(file) as (source, checked):
        store = open_store(settings)
        has_players = any(item.is_player for item in store.items())
        if checked.last_player_expires <= time.time() and (checked.players or has_players):
            why = "All its players have expired" if checked.players else "It has no players"
            raise BadBackup(f"{why}, so {store} is left as it is.")
        if not replace:
            if has_players:
                raise BadBackup(f"{store} holds players. --replace would delete them.")
            store.check()
        alive = (item for item in without_links(read(source)) if item.expires > time.time())
        items = Progress("Restoring", alive, checked.total)
        with _failing_as(f"{store} is not fully restored, so run this again with --replace"):
            store.load(items, replace)
    expired = checked.total - items.total
    click.echo(f"Restored {name} into {store} ({items}, expired since: {expired:,}).")


def _require_a_redirection(stream: IO[str] | None) -> None:
    if stream is None or stream.isatty():
        raise click.ClickException("A backup is not text, so - needs a pipe or a redirection.")


def _send_to_standard_output(items: Progress) -> None:
    output = sys.stdout.fileno()
    if sys.platform != "win32" and stat.S_ISREG(os.fstat(output).st_mode):
        os.fchmod(output, 0o600)  # A shell's > makes a file that everyone can read.
    try:
        send(sys.stdout.buffer, items)
    except OSError:
        sys.stdout.close()  # Otherwise Python would try the rest again as it exits, and complain.
        raise


@contextmanager
def _checked(file: str) -> Iterator[tuple[IO[bytes], Progress]]:
    """Read a whole backup to check it, and then give it from its start, with what it holds.

    A pipe cannot be read twice, so it is copied to a private file.
    """
    with click.open_file(file, "rb") as source:
        items = Progress("Checking", without_links(read(source)))
        if source.seekable():
            start = source.tell()
            for _ in items:
                pass
            source.seek(start)
            yield source, items
        else:
            require_a_temporary_folder()
            with tempfile.TemporaryFile() as copy:
                send(copy, items)
                copy.seek(0)
                yield copy, items


@contextmanager
def _failing_as(failure: str) -> Iterator[None]:
    try:
        yield
    except (BadBackup, OSError, StoreUnavailable) as error:
        reason = getattr(error, "strerror", None) or error
        raise click.ClickException(f"{failure}: {reason}") from None
