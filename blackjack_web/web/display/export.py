"""The history as CSV. No cell looks to a spreadsheet like a formula, or like a time as 3:2 does."""

import csv
import io
from datetime import UTC, datetime

from ...player import history as rounds
from ...player.model import Player
from ...rules.cards import write_cards
from ...rules.chips import plain
from ...rules.shuffle import seed_hash

COLUMNS = (
    *("round", "ended_utc", "table", "outcome", "reason", "bet", "net", "bankroll"),
    *("your_cards", "house_cards", "decisions", "dealt", "decks", "skip", "seed_hash", "seed"),
)


def rounds_csv(player: Player) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    for played in rounds.recent(player):
        writer.writerow(
            [
                played.number,
                f"{datetime.fromtimestamp(played.ended, UTC):%Y-%m-%d %H:%M:%S}",
                played.table,
                *played.outcome,
                plain(played.bet),
                plain(played.net),
                plain(played.bankroll) if played.rules else "",
                " | ".join(write_cards(hand.cards) for hand in played.hands),
                write_cards(played.house),
                " ".join(decision.move for decision in played.decisions),
                write_cards(played.dealt),
                played.decks,
                played.shuffle.skip,
                seed_hash(played.shuffle.seed),
                rounds.revealed_seed(player, played),
            ]
        )
    return text.getvalue()
