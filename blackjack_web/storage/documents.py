"""The one way in which anything stored changes: read, change, swap, and again after a lost race."""

import random
import time
from collections.abc import Callable
from typing import TypeVar

ATTEMPTS = 40
PAUSE_SECONDS = 0.002  # at most, and that much longer after each lost race

Document = TypeVar("Document")
T = TypeVar("T")


class LostRace(Exception):
    """Other requests stored theirs first, every time."""


def update(
    document: Document,
    change: Callable[[Document], T],
    swap: Callable[[Document], bool],
    read_again: Callable[[], Document],
) -> tuple[Document, T]:
    """Change a document and store it, starting again from the store after each lost race.

    Return the stored document and the result of `change`. If `change` raises, nothing is stored.
    """
    for lost in range(ATTEMPTS):
        result = change(document)
        if swap(document):
            return document, result
        time.sleep(random.uniform(0, lost * PAUSE_SECONDS))
        document = read_again()
    raise LostRace
