"""The Casino table as its template sees it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from ...odds.chart import chart
from ...player.model import CasinoSeat, Coaching, CoachMode, Tally
from ...player.rounds import CasinoDecision
from ...rules.box import Box, hand_moves
from ...rules.events import Event
from ...rules.options import Rules
from ...rules.situations import PLENTY, CasinoSituation
from ...rules.table import Table
from ..display import narration, wording
from ..display.hands import NO_HAND, HandView, casino_hand
from ..display.messages import lazy, lazy_pgettext
from ..display.numbers import listed
from ..display.ratings import rate
from ..display.table import Commitment, TableView
from ..display.verdicts import hint, verdict
from .shoe import ShoeView, bet_hint, shoe_view

LEGEND = lazy("Chips that a move wins on average. ★ is best.")

_STAKES = {
    "insure": lazy_pgettext("do not cover", "insurance"),
    "double": lazy_pgettext("do not cover", "a double"),
    "split": lazy_pgettext("do not cover", "a split"),
}


@dataclass(frozen=True, kw_only=True)
class CasinoView(TableView):
    rules: Rules
    bankroll: int
    insurance: int
    net: int
    surrendered: bool
    unaffordable: str  # the stakes that the rules offer now, and the bankroll does not cover
    shoe: ShoeView
    coach: CoachMode
    counting: bool  # whether the player is held to Hi-Lo
    tally: Tally | None = None
    commitment: Commitment | None = None


def casino_view(seat: CasinoSeat, coaching: Coaching) -> CasinoView:
    table, moves = seat.game.table, seat.game.legal_moves()
    view = box_view(table, seat.game.box, moves, seat.story, seat.judged, coaching)
    return view(
        turn=seat.turn,
        fingerprint=seat.fingerprint,
        deal=seat.tally.rounds + table.in_round,
        tally=seat.tally,
        commitment=Commitment.to(table.shoe, in_use=bool(table.open_shoe)),
    )


def box_view(
    table: Table,
    box: Box,
    moves: tuple[str, ...],
    story: Sequence[Event],
    judged: CasinoDecision | None,
    coaching: Coaching,
) -> partial[CasinoView]:
    """Begin the view of one box. The Casino, a challenge and a party each add what is their own.

    `moves` are open now, `story` is what the last move brought about, and `judged` is that move.
    """
    mode, standard, plan = coaching
    made = judged if mode != "off" else None
    in_play = table.in_round and bool(moves)
    asked = CasinoSituation.at(table) if mode == "before" and in_play else None
    advises_bet = (mode, standard) == ("before", "hi-lo") and "deal" in moves
    edge = f" {wording.edge(chart(table.rules).edge)}" if story == [Event("new-rules")] else ""
    house = casino_hand(table.house.cards, table.house.places) if table.house.cards else NO_HAND
    return partial(
        CasinoView,
        house=house,
        hands=hand_views(box, table.rules, in_play) or (NO_HAND,),
        turned_before=next((card.place for card in house.cards[2:]), None),
        outcome=None if table.in_round else box.outcome(table.house),
        moves=moves,
        main=moves[0] if moves and not in_play else None,
        legend=LEGEND() if mode == "before" else "",
        ratings=rate(asked, box.bet, standard) if asked else (),
        hint=hint(asked, standard) if asked else bet_hint(table, box, plan) if advises_bet else "",
        story=narration.tell(story) + edge,
        remarks=narration.remarks(story) + edge,
        verdict=verdict(made.situation, made.move, box.bet, made.judged_by) if made else None,
        active=box.active + 1,
        rules=table.rules,
        bankroll=box.bankroll,
        insurance=box.insurance,
        net=box.net,
        surrendered=any(hand.surrendered for hand in box.hands),
        unaffordable=_unaffordable(table, box, moves, story),
        shoe=shoe_view(table),
        coach=mode,
        counting=standard == "hi-lo",
    )


def hand_views(box: Box, rules: Rules, in_play: bool) -> tuple[HandView, ...]:
    return tuple(
        casino_hand(hand.cards, hand.places)
        .staked(hand.stake, hand.outcome, rules)
        ._replace(active=in_play and hand is box.hand)
        for hand in box.hands
    )


def _unaffordable(table: Table, box: Box, moves: Sequence[str], story: Sequence[Event]) -> str:
    closed = []
    just_dealt = any(event.kind == "deal" for event in story)
    is_offered = table.phase == "insure" and box.can_insure
    if just_dealt and table.house.scores[0] == 1 and not is_offered:
        closed.append("insure")
    if "stand" in moves:
        offered = hand_moves(table.rules, box.hand.scores, len(box.hands), PLENTY)
        closed += [move for move in offered if move not in moves]
    return listed([_STAKES[move] for move in closed], "or")
