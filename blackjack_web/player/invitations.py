"""What challenges and friends' tables share: a link, and a limit on making them."""

import secrets
import time

from ..rules.errors import Refusal

DAY = 24 * 60 * 60
MOST_A_DAY = 20
REPEAT_SECONDS = 10


def new_id(made: list[int], is_from_an_older_page: bool, too_many: Refusal) -> str | None:
    """Return the id for a new challenge or table, or None for a repeated press.

    `made` has the times at which the player made one within the last day, and gains this one.
    A press is a repeat if its page is older than the latest, and that was made seconds ago.
    """
    now = int(time.time())
    if is_from_an_older_page and made and made[-1] > now - REPEAT_SECONDS:
        return None
    made[:] = [then for then in made if then > now - DAY]
    if len(made) >= MOST_A_DAY:
        raise too_many
    made.append(now)
    return secrets.token_urlsafe(16)  # With 16 bytes, the id always ends in a letter.


def new_tag() -> str:
    """Make a tag, which marks what is a player's in a shared record. It is no password."""
    return secrets.token_urlsafe(12)
