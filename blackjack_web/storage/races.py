"""Trying again when another request has stored its change first."""

import random
import time
from collections.abc import Iterator

ATTEMPTS = 40
PAUSE_SECONDS = 0.002  # The longest pause grows by this much with each lost race.


class LostRace(Exception):
    """Other requests stored theirs first, every time."""


def attempts() -> Iterator[int]:
    """Count the tries of a loop that loads, changes and saves, and leaves once it has saved.

    If the loop is still going after the last try, raise `LostRace`.
    """
    for lost in range(ATTEMPTS):
        yield lost
        time.sleep(random.uniform(0, lost * PAUSE_SECONDS))
    raise LostRace
