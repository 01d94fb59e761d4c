"""How a site is used, as far as its store can tell."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from .codec import NewerFormat, Unreadable
from .players import lifetime_of, read_record
from .store import Item

TODAY = timedelta(hours=24)


@dataclass
class Stats:
    players: int = 0
    active_today: int = 0
    rounds: int = 0
    challenges: int = 0
    tables: int = 0
    unreadable: int = 0
    newer_format: int = 0


def gather(items: Iterable[Item], longest: timedelta) -> Stats:
    """Count what a store holds.

    Each write sets a player's expiry one lifetime ahead, so the expiry dates their last move.
    """
    stats, now = Stats(), time.time()
    for item in items:
        stats.challenges += item.key.startswith("challenge-")
        stats.tables += item.key.startswith("table-")
        if not item.is_player:
            continue
        stats.players += 1
        try:
            player = read_record(item.stored).player
        except NewerFormat:
            stats.newer_format += 1
        except Unreadable:
            stats.unreadable += 1
        else:
            idle = now - (item.expires - lifetime_of(player, longest).total_seconds())
            stats.active_today += idle < TODAY.total_seconds()
            stats.rounds += player.rounds
    return stats
