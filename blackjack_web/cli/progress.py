"""A progress bar for the commands that go through a whole store."""

import sys
from collections.abc import Iterable, Iterator

import click

from ..storage.store import Item


class Progress:
    """Passes items on and counts them. Only a terminal is shown the bar."""

    def __init__(self, label: str, items: Iterable[Item], expected: int | None = None) -> None:
        self.players = self.total = self.last_player_expires = 0
        self._bar = click.progressbar(
            items,
            expected,
            label,
            hidden=not (sys.stderr and sys.stderr.isatty()),
            show_pos=expected is None,
            file=sys.stderr,
            update_min_steps=100,
        )

    def __iter__(self) -> Iterator[Item]:
        with self._bar as items:
            for item in items:
                if item.is_player:
                    self.players += 1
                    self.last_player_expires = max(self.last_player_expires, item.expires)
                self.total += 1
                yield item

    def __str__(self) -> str:
        return f"players: {self.players:,}, other records: {self.total - self.players:,}"
