"""What friends' tables change in a player."""

from ...rules.errors import Refusal
from ..invitations import MOST_A_DAY, new_id, new_tag
from ..model import Player

KEPT_TABLES = 30


def open_table(player: Player, seen: str | None = None) -> str:
    """Return the id for a new table.

    `seen` is the player's latest table when the page was shown. If they have opened another just
    now, this is a second press, and gets that one's id.
    """
    mine = player.tables
    too_many = Refusal(
        "You can open %(most)s tables in 24 hours. Try again later.", most=MOST_A_DAY
    )
    if table_id := new_id(mine.made, seen not in (None, mine.latest), too_many):
        mine.latest = table_id
    return mine.latest


def join(player: Player, table_id: str, name: str) -> list[str]:
    """Note the table and the name with the player.

    Return the ids of any older tables that no longer fit in their list, which must forget them.
    """
    mine = player.tables
    joined = [*(one for one in mine.joined if one != table_id), table_id]
    mine.tag, mine.joined, player.name = mine.tag or new_tag(), joined[-KEPT_TABLES:], name
    player.stay()
    return joined[:-KEPT_TABLES]
