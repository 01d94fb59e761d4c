"""How a site is used, as far as its store can tell."""

import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from .codec import NewerFormat, Unreadable
from .players import lifetime_of, read_record
from .shared import Challenges, Parties, read_party
from .store import Item

NOW, TODAY = timedelta(minutes=15), timedelta(hours=24)

Moves = list[tuple[str, float]]  # Each item is a player's tag or key, and when they moved.


@dataclass
class Stats:
    players: int = 0
    active_now: int = 0
    active_today: int = 0
    rounds: int = 0
    challenges: int = 0
    challenge_rounds: int = 0
    tables: int = 0
    table_rounds: int = 0
    unreadable: int = 0
    newer_format: int = 0
    bytes: int = 0


def gather(items: Iterable[Item], longest: timedelta) -> Stats:
    """Count what a store holds. `longest` is how long a regular player is kept."""
    stats = Stats()
    moves: Moves = []
    for item in items:
        stats.bytes += len(item.stored.record) + len(item.stored.archive or b"")
        stats.challenges += item.key.startswith(Challenges.PREFIX)
        if item.is_player:
            moves += _count_player(stats, item, longest)
        elif item.key.startswith(Parties.PREFIX):
            moves += _count_party(stats, item)
    stats.active_now, stats.active_today = _active(moves, NOW), _active(moves, TODAY)
    return stats


def _count_player(stats: Stats, item: Item, longest: timedelta) -> Moves:
    """Count a player, and date their last move: each write sets their expiry a lifetime ahead."""
    stats.players += 1
    try:
        player = read_record(item.stored).player
    except NewerFormat:
        stats.newer_format += 1
    except Unreadable:
        stats.unreadable += 1
    else:
        stats.rounds += player.rounds
        stats.challenge_rounds += sum(len(s.rounds) for s in player.challenges.seats.values())
        moved = item.expires - lifetime_of(player, longest).total_seconds()
        return [(player.tables.tag or item.key, moved)]
    return []


def _count_party(stats: Stats, item: Item) -> Moves:
    """Count a party, and date the moves made there, which leave the players' records alone."""
    stats.tables += 1
    with suppress(NewerFormat, Unreadable):
        party = read_party(item.stored)
        stats.table_rounds += party.deals
        return [(one.tag, party.changed) for one in party.friends if one.is_here and one.tag]
    return []


def _active(moves: Moves, within: timedelta) -> int:
    since = time.time() - within.total_seconds()
    return len({who for who, when in moves if when > since})
