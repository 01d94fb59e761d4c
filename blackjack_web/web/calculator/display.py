"""The calculator's answer as its template sees it."""

from typing import Any

from ...odds.advice import taught_move
from ...odds.counting.counter import index_for
from ...odds.scores import COMPLETES_BLACKJACK, SCORES, may_run_out
from ...rules.situations import CasinoSituation
from ..display import wording
from ..display.counts import index_rule
from ..display.numbers import percent
from ..display.questions import question_fields, written
from ..display.ratings import rate

KEYS = [written([score]) for score in SCORES]


def answer_to(question: CasinoSituation) -> dict[str, Any]:
    """The template's arguments for a hand. Its moves' ratings have the best first."""
    ratings = [
        rated._replace(text=percent(float(rated.value), 2, plus=True)) for rated in rate(question)
    ]
    index, splits = index_for(question), question.splits_left
    hand = question.hand[:1] if splits else question.hand
    return {
        "situation": wording.situation(question),
        "seen": question_fields(question).get("seen"),
        "ratings": sorted(ratings, key=lambda rated: (not rated.best, -float(rated.value))),
        "chart_move": wording.MOVES[taught_move(question)].label(),
        "true_count": question.true_count,
        "index_rule": index_rule(index) if index else "",
        "has_peeked": question.rules.peeks and question.up in COMPLETES_BLACKJACK,
        "may_run_out": may_run_out(hand, question.up, question.unseen, splits),
    }
