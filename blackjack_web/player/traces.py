"""Where a player has been among other people, so that "Forget me" can reach every place."""

from .model import Player, Trace

KEPT_LEFT_BEHIND = 50


def traces_of(player: Player) -> list[Trace]:
    boards, tables = player.challenges, player.tables
    return [
        *player.left_behind,
        *(Trace("table", one, tables.tag) for one in tables.joined),
        *(Trace("board", one, boards.tag) for one in boards.seats | boards.entered),
    ]


def inherit(player: Player, traces: list[Trace]) -> list[Trace]:
    """Take over the traces of a game that is being left. Return those that there is no room for."""
    together = list(dict.fromkeys(player.left_behind + traces))
    player.left_behind = together[-KEPT_LEFT_BEHIND:]
    return together[:-KEPT_LEFT_BEHIND]
