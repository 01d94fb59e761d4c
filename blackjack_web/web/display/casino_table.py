"""The Casino table as its template sees it."""

from dataclasses import dataclass
from typing import NamedTuple

from ...odds.chart import chart
from ...player.model import CasinoSeat, CoachMode, Player, Tally
from ...rules.cards import DECK
from ...rules.casino import CasinoGame
from ...rules.chips import CHIP, MAX_BET, MIN_BET
from ...rules.events import Event
from ...rules.options import Rules
from ...rules.shoe import running_count, true_count
from ...rules.shuffle import seed_hash
from ...rules.situations import CasinoSituation
from . import narration, wording
from .hands import NO_HAND, HandView, lay_out
from .ratings import rate
from .table import Commitment, TableView
from .verdicts import hint, verdict

CHIP_VALUES = (MIN_BET, 10, 25, 100, MAX_BET)


class Chip(NamedTuple):
    value: int
    affordable: bool


class ShoeView(NamedTuple):
    size: int
    left: int
    spent: bool
    running_count: int
    true_count: float


@dataclass(frozen=True, kw_only=True)
class CasinoTable(TableView):
    active: int  # the hand in play, from 1
    rules: Rules
    bankroll: int
    insurance: int
    net: int
    bet: int  # the one that is offered, in whole chips
    chips: tuple[Chip, ...]
    shoe: ShoeView
    coach: CoachMode
    tally: Tally
    commitment: Commitment | None


def casino_table(player: Player) -> CasinoTable:
    seat, game, shoe = player.casino, player.casino.game, player.casino.game.shoe
    house, *hands = _casino_hands(game)
    moves, judged = game.legal_moves(), seat.judged if player.coach != "off" else None
    asked = CasinoSituation.of(game) if player.coach == "before" and game.in_round else None
    return CasinoTable(
        turn=seat.turn,
        deal=seat.tally.rounds + game.in_round,
        house=house,
        hands=tuple(hands),
        turned_before=next((card.place for card in house.cards[2:]), None),
        outcome=game.outcome,
        moves=moves,
        main="decline" if "decline" in moves else moves[0],
        ratings=rate(asked, game.bet) if asked else (),
        hint=hint(asked) if asked else "",
        story=_story(seat),
        verdict=verdict(judged.situation, judged.move, game.bet) if judged else None,
        active=game.active + 1,
        rules=game.rules,
        bankroll=game.bankroll,
        insurance=game.insurance,
        net=game.net,
        bet=min(game.bet, game.bankroll) // CHIP,
        chips=tuple(Chip(value, value * CHIP <= game.bankroll) for value in CHIP_VALUES),
        shoe=_shoe(game),
        coach=player.coach,
        tally=seat.tally,
        commitment=Commitment(seed_hash(shoe.seed), shoe.stacked) if shoe else None,
    )


def _story(seat: CasinoSeat) -> str:
    story = narration.tell(seat.story)
    if seat.story == [Event("new-rules")]:
        return f"{story} {wording.edge(chart(seat.game.rules).edge)}"
    return story


def _casino_hands(game: CasinoGame) -> list[HandView]:
    """The House's first, then the player's."""
    if not game.hands:
        return [NO_HAND, NO_HAND]
    active = game.hand if game.in_round else None
    return [
        HandView(lay_out(h.cards, h.places), h.total, h.stake, h is active, h.outcome)
        for h in (game.house, *game.hands)
    ]


def _shoe(game: CasinoGame) -> ShoeView:
    size, unseen = game.rules.decks * len(DECK), game.unseen()
    return ShoeView(
        size=size,
        left=game.shoe.left if game.shoe else size,
        spent=bool(game.shoe and not game.open_shoe),
        running_count=running_count(unseen),
        true_count=round(true_count(unseen), 1) + 0.0,  # never -0.0
    )
