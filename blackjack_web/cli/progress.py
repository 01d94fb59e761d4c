"""The commands' progress bar. Only a terminal is shown it."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import count

import click

from ..storage.store import Item


@contextmanager
def progress_bar(label: str, length: int | None) -> Iterator[Callable[[int], None]]:
    """Give a function that moves the bar to a position. With no `length`, the bar only counts."""
    with click.progressbar(
        count(),
        length,
        label,
        hidden=not (sys.stderr and sys.stderr.isatty()),
        show_eta=False,
        show_pos=length is None,
        file=sys.stderr,
    ) as bar:
        yield lambda done: bar.update(done - bar.pos)


class Progress:
    """Passes a store's items on, and counts them on a progress bar."""

    def __init__(self, label: str, items: Iterable[Item], expected: int | None = None) -> None:
        self._label, self._items, self._expected = label, items, expected
        self.players = self.total = self.last_player_expires = 0

    def __iter__(self) -> Iterator[Item]:
        with progress_bar(self._label, self._expected) as move_to:
            for item in self._items:
                if item.is_player:
                    self.players += 1
                    self.last_player_expires = max(self.last_player_expires, item.expires)
                self.total += 1
                if self.total % 100 == 0:
                    move_to(self.total)
                yield item
            move_to(self.total)

    def __str__(self) -> str:
        return f"players: {self.players:,}, other records: {self.total - self.players:,}"
