"""The practice table as its template sees it."""

from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from ...player.model import Exam, Player, PracticeDrillName, Question
from ...player.practice import drills, exam
from ...rules.chips import FIRST_BET
from ...rules.events import Event
from ...rules.hand import total
from ...rules.options import Rules
from ...rules.situations import CasinoSituation
from ..display import narration, wording
from ..display.hands import question_hands
from ..display.messages import _, ngettext
from ..display.ratings import rate
from ..display.table import TableView
from ..display.verdicts import verdict

COSTED_ROUNDS = 100


class ExamError(NamedTuple):
    what: str
    verdict: str


class ExamResult(NamedTuple):
    score: int
    headline: str
    cost: str  # of its errors, as a sentence
    errors: list[ExamError]


@dataclass(frozen=True, kw_only=True)
class QuestionView(TableView):
    """A table that asks for the right move in one hand at a time."""

    rules: Rules
    answer: str | None = None


V = TypeVar("V", bound=QuestionView)


@dataclass(frozen=True, kw_only=True)
class PracticeView(QuestionView):
    drill: PracticeDrillName
    answered: int
    right: int
    mistakes: int
    has_finished_exam: bool
    exam_hands: int = exam.HANDS
    exam_hand: int | None = None  # the one being asked, from 1
    exam_result: ExamResult | None = None


def practice_view(player: Player) -> PracticeView:
    seat = player.practice
    mistakes = len(drills.open_mistakes(seat, player.rules))
    table = PracticeView(
        turn=seat.turn,
        fingerprint=seat.fingerprint,
        deal=seat.shuffles,
        rules=player.rules,
        drill=seat.drill,
        answered=seat.answered,
        right=seat.right,
        mistakes=mistakes,
        has_finished_exam=seat.finished_exam is not None,
    )
    if seat.drill == "mistakes" and not mistakes:
        table = replace(table, moves=(), main=None)
    if seat.drill == "test" and seat.exam:
        table = _with_exam(table, seat.exam)
    return with_question(table, seat.question) if seat.question else table


def with_question(table: V, question: Question) -> V:
    """Lay a hand on the table, with the coach's verdict once it is answered."""
    seen = question.spot.situation(table.rules)
    house, hand = question_hands(question.up, question.hand, hole_card=table.rules.peeks)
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
        answer=question.answer,
    )


def _with_exam(table: PracticeView, sat: Exam) -> PracticeView:
    if not sat.finished:
        return replace(table, exam_hand=len(sat.answers) + 1)
    return replace(table, exam_result=exam_result(sat, table.rules))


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
