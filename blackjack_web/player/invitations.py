"""What challenges and friends' tables share: a link, and a limit on making them."""

import secrets
import time

from ..rules.errors import BadInput

DAY = 24 * 60 * 60
MOST_A_DAY = 20
REPEAT_SECONDS = 10


def new_id(made: list[int], is_from_an_older_page: bool, too_many: str) -> str | None:
    """`made` has the time of each within the last day, and gains this one.

    A press on a page from before the last, which has only just been made, repeats it and gets none.
    """
    now = int(time.time())
    if is_from_an_older_page and made and made[-1] > now - REPEAT_SECONDS:
        return None
    made[:] = [then for then in made if then > now - DAY]
    if len(made) >= MOST_A_DAY:
        raise BadInput(too_many.format(MOST_A_DAY))
    made.append(now)
    return secrets.token_urlsafe(16)  # which ends in a letter


def new_tag() -> str:
    """Marks what is a player's in a record that others share. It opens nothing."""
    return secrets.token_urlsafe(12)
