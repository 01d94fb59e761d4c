"""The practice table as its template sees it."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from ...odds.chart import UP_CARDS, Row
from ...player.model import Exam, Question
from ...player.practice import exam
from ...player.practice.marks import ChartMarks, Mark
from ...player.practice.spots import Square
from ...player.practice.syllabus import calls
from ...player.turns import Seat
from ...rules.chips import FIRST_BET
from ...rules.events import Event
from ...rules.hand import total
from ...rules.options import Rules
from ...rules.situations import CasinoSituation
from ..display import narration, wording
from ..display.chart_rules import play_against, row_name, without_moves
from ..display.hands import question_hands
from ..display.messages import _, ngettext
from ..display.ratings import rate
from ..display.table import ShownTable
from ..display.verdicts import verdict


class ExamError(NamedTuple):
    what: str
    verdict: str


class ExamResult(NamedTuple):
    score: int
    headline: str
    cost: str  # This sentence says what the errors cost.
    errors: list[ExamError]


def shown_question(
    seat: Seat, question: Question | None, rules: Rules, hide_totals: bool = False
) -> ShownTable:
    """A table with one hand to answer, and with the coach's verdict once it is answered."""
    table = ShownTable(turn=seat.turn, fingerprint=seat.fingerprint, deal=seat.shuffles)
    if not question:
        return table
    seen = question.situation(rules)
    house, hand = (
        shown._replace(hides_total=hide_totals)
        for shown in question_hands(question.up, question.hand, hole_card=rules.peeks)
    )
    table = replace(table, house=house, hands=(hand,))
    if not question.answer:
        return replace(table, story=_story(question, hide_totals), moves=seen.moves, main=None)
    return replace(
        table,
        # Translators: The hand that was asked, such as "10, 6 (16) against 10".
        story=_("%(situation)s.", situation=wording.situation(seen)),
        verdict=verdict(seen, question.answer),
        ratings=rate(seen),
    )


def _story(question: Question, hide_totals: bool) -> str:
    dealt = Event("deal", tuple(question.hand), total(question.spot.hand))
    shows = [Event("up-card", (question.up,))]
    if question.twist == "insurance":
        shows.append(Event("insurance"))
    if not hide_totals:
        return narration.tell([dealt, *shows])
    yours = _("You are dealt %(cards)s.", cards=narration.particulars(dealt)["cards"])
    return f"{yours} {narration.tell(shows)}"


def changed_plays(marks: ChartMarks, rules: Rules) -> list[str]:
    """Name the plays that a change of rules has changed, and that are still to be asked."""
    changed = defaultdict(list)
    for square in sorted(marks.squares(Mark.CHANGED, calls(rules)), key=_in_the_charts_order):
        changed[_hand_name(square), square.move(rules)].append(square.up)
    return [
        _("%(hand)s: %(move)s.", hand=hand, move=play_against(move, ups))
        for (hand, move), ups in changed.items()
    ]


def _in_the_charts_order(square: Square) -> tuple[str, Row, int]:
    return square.form, square.row, UP_CARDS.index(square.up)


def _hand_name(square: Square) -> str:
    name = row_name(square.row)
    if square.form == "longer":
        return _("%(hand)s, with three cards or more", hand=name)
    return without_moves(name, ["double", "split"]) if square.twist else name


def exam_result(sat: Exam, rules: Rules) -> ExamResult:
    errors = exam.errors(sat, rules)
    score = exam.HANDS - len(errors)
    headline = _("%(score)s of %(hands)s right.", score=score, hands=exam.HANDS)
    cost = ngettext(
        "As a habit, this error would cost %(chips)s chips in 100 rounds at a bet of %(bet)s.",
        "As habits, these errors would cost %(chips)s chips in 100 rounds at a bet of %(bet)s.",
        len(errors),
        chips=wording.about(sum(map(exam.cost_per_round, errors)) * 100 * FIRST_BET),
        bet=FIRST_BET,
    )
    listed = [_exam_error(error.situation, error.move) for error in errors]
    return ExamResult(score, headline, cost if errors else _("No errors."), listed)


def _exam_error(seen: CasinoSituation, move: str) -> ExamError:
    situation, word = wording.situation(seen), wording.MOVE_WORDS[move].word
    # Translators: A wrong answer: "10, 6 (16) against 10: you chose to stand."
    what = _("%(situation)s: you chose to %(move)s.", situation=situation, move=word)
    return ExamError(what, verdict(seen, move).text)
