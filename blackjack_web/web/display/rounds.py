"""A finished round as its templates see it, in the history, in a challenge or among friends."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from itertools import count
from typing import NamedTuple

from ...player.rounds import CasinoRound, Round, SimpleRound
from ...rules.hand import Total
from ...rules.options import Rules
from ...rules.outcome import Outcome
from ...rules.situations import CasinoSituation, Situation
from . import wording
from .hands import ShownHand, casino_hand, lay_out
from .questions import question_fields
from .ratings import Rating, rate
from .verdicts import ShownVerdict, verdict


@dataclass(frozen=True, kw_only=True)
class ShownRound:
    number: int
    table: str
    ended: datetime
    house: ShownHand
    hands: tuple[ShownHand, ...]
    outcome: Outcome
    mistakes: int
    mistake_cost: float
    # Only a Casino round sets the remaining fields.
    rules: Rules | None = None
    insurance: int = 0
    net: int | None = None
    surrendered: bool = False


class ShownDecision(NamedTuple):
    situation: str
    move: str
    verdict: ShownVerdict
    ratings: tuple[Rating, ...]
    question: dict[str, str]  # This query opens the hand in the calculator, if that can rate it.


def shown_round(played: Round, places: Iterator[int] | None = None) -> ShownRound:
    """`places` numbers the cards. Rounds that are shown on one page must share it."""
    places = places or count()
    shown = partial(
        ShownRound,
        number=played.number,
        table=played.table,
        ended=datetime.fromtimestamp(played.ended, UTC),
        outcome=played.outcome,
        mistakes=sum(bool(made.cost) for made in played.decisions),
        mistake_cost=played.mistake_cost,
    )
    if isinstance(played, SimpleRound):
        return shown(
            house=ShownHand(lay_out(played.house, places), Total(played.house.visible_score)),
            hands=(ShownHand(lay_out(played.hand, places), Total(played.hand.visible_score)),),
        )
    return shown(
        house=casino_hand(played.house, places),
        hands=tuple(
            casino_hand(hand.cards, places).staked(hand.stake, hand.outcome, played.rules)
            for hand in played.hands
        ),
        rules=played.rules,
        insurance=played.insurance,
        net=played.net,
        surrendered=any(made.move == "surrender" for made in played.decisions),
    )


def decisions(played: Round) -> list[ShownDecision]:
    bet = played.bet if isinstance(played, CasinoRound) else 0
    return [
        ShownDecision(
            wording.situation(made.situation),
            made.move,
            verdict(made.situation, made.move, bet, made.judged_by),
            rate(made.situation, bet, made.judged_by),
            _question(made.situation),
        )
        for made in played.decisions
    ]


def _question(seen: Situation) -> dict[str, str]:
    return question_fields(seen) if isinstance(seen, CasinoSituation) and not seen.insuring else {}
