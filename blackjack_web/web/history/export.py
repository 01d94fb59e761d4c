"""The history as CSV. No cell looks to a spreadsheet like a formula, or like a time as 3:2 does."""

from datetime import UTC, datetime

from ...player.history import revealed_seed
from ...player.model import Player
from ...player.rounds import Round, SimpleRound
from ...player.spreadsheet import write_csv
from ...rules.cards import write_cards
from ...rules.chips import plain
from ...rules.shuffle import seed_hash

COLUMNS = (
    *("round", "ended_utc", "table", "outcome", "reason", "bet", "net", "bankroll"),
    *("your_cards", "house_cards", "decisions", "dealt", "decks", "skip", "seed_hash", "seed"),
    *("chips_added", "mistake_cost", "bankroll_before", "cost_unit"),
)


def rounds_csv(player: Player) -> str:
    rows = [_cells(player, played) | _table_cells(played) for played in player.history]
    if first := next((row for row in rows if row["table"] == "casino"), None):
        # The first row's `bankroll_before` already includes any chips added before it.
        first["chips_added"] = plain(0)
    return write_csv(COLUMNS, rows, has_names=False)


def _cells(player: Player, played: Round) -> dict[str, object]:
    return {
        "round": played.number,
        "ended_utc": f"{datetime.fromtimestamp(played.ended, UTC):%Y-%m-%d %H:%M:%S}",
        "table": played.table,
        "outcome": played.outcome.result,
        "reason": played.outcome.reason,
        "house_cards": write_cards(played.house),
        "decisions": " ".join(decision.move for decision in played.decisions),
        "dealt": write_cards(played.dealt),
        "decks": played.decks,
        "skip": played.shuffle.skip,
        "seed_hash": seed_hash(played.shuffle.seed),
        "seed": revealed_seed(player.casino.game.table, played),
        "mistake_cost": f"{played.mistake_cost:.6f}",
    }


def _table_cells(played: Round) -> dict[str, str]:
    if isinstance(played, SimpleRound):
        no_chips = dict.fromkeys(("bet", "net", "chips_added"), plain(0))
        return no_chips | {"your_cards": write_cards(played.hand), "cost_unit": "wins"}
    return {
        "bet": plain(played.bet),
        "net": plain(played.net),
        "bankroll": plain(played.bankroll),
        "bankroll_before": plain(played.bankroll - played.net),
        "cost_unit": "chips",
        "chips_added": plain(played.chips_added),
        "your_cards": " | ".join(write_cards(hand.cards) for hand in played.hands),
    }
