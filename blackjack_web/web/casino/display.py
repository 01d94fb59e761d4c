"""The Casino table as its template sees it."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...odds.chart import chart
from ...player.model import Coaching, CoachMode
from ...player.rounds import CasinoDecision
from ...player.turns import Seat
from ...rules.box import Box, hand_moves
from ...rules.events import Event
from ...rules.options import Rules
from ...rules.situations import PLENTY, CasinoSituation
from ...rules.table import Table
from ..display import narration, wording
from ..display.hands import NO_HAND, ShownHand, casino_hand
from ..display.messages import _, lazy, lazy_pgettext
from ..display.numbers import listed
from ..display.ratings import rate
from ..display.table import ShownTable
from ..display.verdicts import ShownVerdict, hint, verdict
from .shoe import ShownShoe, bet_hint, shown_shoe

COACH_OFF = Coaching()
LEGEND = lazy("Chips that a move wins on average. ★ is best.")

_STAKES = {
    "insure": lazy_pgettext("do not cover", "insurance"),
    "double": lazy_pgettext("do not cover", "a double"),
    "split": lazy_pgettext("do not cover", "a split"),
}


@dataclass(frozen=True, kw_only=True)
class ShownBox(ShownTable):
    rules: Rules
    bankroll: int
    insurance: int
    net: int
    surrendered: bool
    unaffordable: str  # This names the moves that the rules allow but the bankroll cannot cover.
    shoe: ShownShoe
    coach: CoachMode
    counting: bool  # A player who counts is held to Hi-Lo, not to the chart.


def shown_box(
    table: Table,
    box: Box,
    seat: Seat,
    *,
    moves: tuple[str, ...],
    deal: int,
    story: Sequence[Event],
    judged: CasinoDecision | None = None,
    coaching: Coaching = COACH_OFF,
) -> ShownBox:
    """A Casino table as one box's player sees it: alone, in a challenge or among friends.

    `moves` are open now, and `deal` is the number of the round. `story` is what the last move
    brought about, and `judged` is that move.
    """
    mode, standard, plan = coaching
    made = judged if mode != "off" else None
    in_play = table.in_round and bool(moves)
    asked = CasinoSituation.at(table) if mode == "before" and in_play else None
    advises_bet = (mode, standard) == ("before", "hi-lo") and "deal" in moves
    edge = f" {wording.edge(chart(table.rules).edge)}" if story == [Event("new-rules")] else ""
    house = casino_hand(table.house.cards, table.house.places) if table.house.cards else NO_HAND
    return ShownBox(
        turn=seat.turn,
        fingerprint=seat.fingerprint,
        deal=deal,
        house=house,
        hands=shown_hands(box, table.rules, in_play) or (NO_HAND,),
        turned_before=next((card.place for card in house.cards[2:]), None),
        outcome=None if table.in_round else box.outcome(table.house),
        moves=moves,
        main=moves[0] if moves and not in_play else None,
        legend=LEGEND() if mode == "before" else "",
        ratings=rate(asked, box.bet, standard) if asked else (),
        hint=hint(asked, standard) if asked else bet_hint(table, box, plan) if advises_bet else "",
        story=narration.tell(story) + edge,
        remarks=narration.remarks(story) + edge,
        verdict=_verdict(made, box, "stand" in moves) if made else None,
        active=box.active + 1,
        rules=table.rules,
        bankroll=box.bankroll,
        insurance=box.insurance,
        net=box.net,
        surrendered=any(hand.surrendered for hand in box.hands),
        unaffordable=_unaffordable(table, box, moves, story),
        shoe=shown_shoe(table),
        coach=mode,
        counting=standard == "hi-lo",
    )


def shown_hands(box: Box, rules: Rules, in_play: bool) -> tuple[ShownHand, ...]:
    return tuple(
        casino_hand(hand.cards, hand.places)
        .staked(hand.stake, hand.outcome, rules)
        ._replace(active=in_play and hand is box.hand)
        for hand in box.hands
    )


def _verdict(made: CasinoDecision, box: Box, is_asked: bool) -> ShownVerdict:
    """Judge the last move. After a split, name its hand, since another may be in play by now."""
    seen = made.situation
    shown = verdict(seen, made.move, box.bet, made.judged_by)
    if seen.hands == 1 or made.move == "split":
        return shown
    played = box.hands[: box.active if is_asked and made.move == "stand" else box.active + 1]
    alike = [n for n, hand in enumerate(played, 1) if hand.scores[: len(seen.hand)] == seen.hand]
    if not alike:
        return shown
    # Translators: This comes before the verdict on one of several hands: "Hand 1 (8, 9):".
    name = _(
        "Hand %(number)s (%(cards)s):", number=alike[-1], cards=wording.casino_cards(seen.hand)
    )
    return shown._replace(text=f"{name} {shown.text}")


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
