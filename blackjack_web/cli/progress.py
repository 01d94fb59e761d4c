"""A progress bar for the commands that go through a whole store."""

import sys
from collections.abc import Iterable, Iterator

import click

from ..storage.store import Entry


class Progress:
    """Passes entries on and counts them. Only a terminal is shown the bar."""

    def __init__(self, label: str, entries: Iterable[Entry], expected: int | None = None) -> None:
        self.players = self.total = 0
        self._bar = click.progressbar(
            entries,
            expected,
            label,
            hidden=not (sys.stderr and sys.stderr.isatty()),
            show_pos=expected is None,
            file=sys.stderr,
            update_min_steps=100,
        )

    def __iter__(self) -> Iterator[Entry]:
        with self._bar as entries:
            for entry in entries:
                self.players += entry.is_player
                self.total += 1
                yield entry

    def __str__(self) -> str:
        return f"players: {self.players:,}, other records: {self.total - self.players:,}"
