"""What formats 1 to 4 did not store, worked out as far as it can be from what they did."""

from ...player.model import Player
from ...rules.chips import STARTING_BANKROLL

LAST_FORMAT = 4


def complete(player: Player) -> None:
    if player.staying:  # Making a one-time link was one of the things that set this.
        player.other_browsers = None
    # The ledger has the chips added before, and the bankroll after, each of the last 100 rounds.
    seat, ledger = player.casino, player.casino.ledger
    opening = seat.tally.rounds - len(ledger) + 1
    seat.best_bankroll = max(STARTING_BANKROLL, ledger[0][1])
    seat.run_began = None if opening else 0
    for number, (added, bankroll) in enumerate(ledger[1:], opening):
        if added:
            seat.best_bankroll, seat.run_began = STARTING_BANKROLL, number
        seat.best_bankroll = max(seat.best_bankroll, bankroll)
    if seat.chips_added:
        seat.begin_run(STARTING_BANKROLL)
