"""What `contest` and `lab check` share: their progress bar, and where their report goes."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click


@contextmanager
def progress_bar(label: str, length: int) -> Iterator[Callable[[int], None]]:
    """Give a function that moves the bar to a position. Only a terminal is shown the bar."""
    hidden = not sys.stderr.isatty()
    with click.progressbar(
        length=length, label=label, hidden=hidden, show_eta=False, file=sys.stderr
    ) as bar:
        yield lambda done: bar.update(done - bar.pos)
