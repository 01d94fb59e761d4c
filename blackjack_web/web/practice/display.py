"""The practice table as its template sees it."""

from dataclasses import replace
from typing import NamedTuple

from ...player.model import Exam, Question
from ...player.practice import exam
from ...player.turns import Seat
from ...rules.chips import FIRST_BET
from ...rules.events import Event
from ...rules.hand import total
from ...rules.options import Rules
from ...rules.situations import CasinoSituation
from ..display import narration, wording
from ..display.hands import question_hands
from ..display.messages import _, ngettext
from ..display.ratings import rate
from ..display.table import ShownTable
from ..display.verdicts import verdict

COSTED_ROUNDS = 100


class ExamError(NamedTuple):
    what: str
    verdict: str


class ExamResult(NamedTuple):
    score: int
    headline: str
    cost: str  # This sentence says what the errors cost.
    errors: list[ExamError]


def shown_question(seat: Seat, question: Question | None, rules: Rules) -> ShownTable:
    """A table with one hand to answer, and with the coach's verdict once it is answered."""
    table = ShownTable(turn=seat.turn, fingerprint=seat.fingerprint, deal=seat.shuffles)
    if not question:
        return table
    seen = question.spot.situation(rules)
    house, hand = question_hands(question.up, question.hand, hole_card=rules.peeks)
    table = replace(table, house=house, hands=(hand,))
    if not question.answer:
        dealt = Event("deal", tuple(question.hand), total(seen.hand))
        story = narration.tell([dealt, Event("up-card", (question.up,))])
        return replace(table, story=story, moves=seen.moves, main=None)
    return replace(
        table,
        # Translators: The hand that was asked, such as "10, 6 (16) against 10".
        story=_("%(situation)s.", situation=wording.situation(seen)),
        verdict=verdict(seen, question.answer),
        ratings=rate(seen),
    )


def exam_result(sat: Exam, rules: Rules) -> ExamResult:
    errors = exam.errors(sat, rules)
    score = exam.HANDS - len(errors)
    headline = _("%(score)s of %(hands)s right.", score=score, hands=exam.HANDS)
    cost = ngettext(
        "As habits, these errors would cost %(chips)s chips in %(num)s round at a bet of %(bet)s.",
        "As habits, these errors would cost %(chips)s chips in %(num)s rounds at a bet of %(bet)s.",
        COSTED_ROUNDS,
        chips=wording.about(sum(map(exam.cost_per_round, errors)) * COSTED_ROUNDS * FIRST_BET),
        bet=FIRST_BET,
    )
    listed = [_exam_error(error.situation, error.move) for error in errors]
    return ExamResult(score, headline, cost if errors else _("No errors."), listed)


def _exam_error(seen: CasinoSituation, move: str) -> ExamError:
    situation, word = wording.situation(seen), wording.MOVE_WORDS[move].word
    # Translators: A hand and the player's wrong answer: "10, 6 (16) against 10: stand."
    what = _("%(situation)s: %(move)s.", situation=situation, move=word)
    return ExamError(what, verdict(seen, move).text)
