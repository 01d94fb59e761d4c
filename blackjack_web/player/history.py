"""The player's history of finished rounds."""

import time

from ..storage.format import decode_round, encode_round
from ..web.display import ratings as coaching
from .model import Player, Round, Seat


def finish(player: Player, seat: Seat, played: Round) -> None:
    """Count a round that has just ended, and keep it with the seat's decisions."""
    tally = seat.tally
    tally.wins += played.outcome.result == "win"
    tally.losses += played.outcome.result == "lose"
    tally.pushes += played.outcome.result == "push"
    tally.net += played.net
    played.number, played.ended = player.rounds, int(time.time())
    played.decisions, seat.decisions = seat.decisions, []
    player.history.append(encode_round(played))


def recent(player: Player) -> list[Round]:
    """Oldest first. The player must have been loaded `with_history`."""
    return [decode_round(entry) for entry in player.history]


def grade_the_rest(player: Player) -> None:
    for index, played in enumerate(recent(player)):
        seat = player.casino if played.rules else player.simple
        for decision in played.decisions:
            if decision.cost is None:
                coaching.grade(player, seat, decision, played.bet)
        player.history[index] = encode_round(played)


def shoe_in_use(player: Player, played: Round) -> bool:
    """Whether the shuffle that dealt this round can deal more cards."""
    shoe = player.casino.game.open_shoe
    return shoe is not None and shoe.seed == played.shuffle.seed


def revealed_seed(player: Player, played: Round) -> str | None:
    """The only way by which a seed leaves the server: once it can deal no more cards."""
    if played.shuffle.stacked or shoe_in_use(player, played):
        return None
    return played.shuffle.seed.hex()
