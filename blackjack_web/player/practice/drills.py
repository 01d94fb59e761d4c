"""A player at practice: one Casino hand at a time, with no stake."""

from random import Random

from ...rules.cards import CardPile
from ...rules.errors import IllegalMove
from ...rules.options import Rules
from ..model import Player, PracticeDrillName, PracticeSeat, Question, QuestionSeat, Spot
from ..shuffler import Shuffler
from . import exam, marks, scheduler
from .marks import ChartMarks, Mark
from .spots import Square
from .syllabus import Call, calls

MOVES = ("deal", "hit", "stand", "double", "split", "surrender")

_ROW_KINDS = {"hard": "hard", "soft": "soft", "pairs": "pair"}


def deal(
    player: Player, drill: PracticeDrillName | None, shuffler: Shuffler, spot: Spot | None = None
) -> None:
    """Ask the next question: about `spot` if one is given, and otherwise from the drill.

    With no `drill`, the last one goes on.
    """
    seat, rules = player.practice, player.rules
    random = Random(shuffler.next_seed("practice", seat))
    seat.drill = drill or seat.drill
    if seat.drill == "test":
        if not seat.exam or seat.exam.finished:
            seat.earlier_exam, seat.exam = seat.finished_exam, exam.new_exam(rules, random)
        seat.question = exam.next_question(seat.exam, rules, random)
    elif spot:
        seat.question = scheduler.question_about(spot, rules, random)
    elif stack := shuffler.take_stack(seat):
        first, up, second, *_ = stack
        seat.question = Question(CardPile([first, second]), up)
    elif seat.drill == "mistakes":
        missed = open_mistakes(seat, rules)
        missed.sort(key=lambda square: square.line in seat.recent)
        seat.question = scheduler.first_question(seat, missed, rules, random)
    else:
        seat.question = scheduler.next_question(seat, _calls_of(seat.drill, rules), rules, random)


def answer(player: Player, move: str, shuffler: Shuffler) -> None:
    seat = player.practice
    in_test = seat.drill == "test"
    take_answer(player, seat, move, in_test)
    if in_test and seat.exam and not seat.exam.finished:
        deal(player, "test", shuffler)


def take_answer(player: Player, seat: QuestionSeat, move: str, in_test: bool) -> None:
    """Answer the seat's question. A test keeps its answers unmarked until the last."""
    question = seat.question
    if not question or question.answer or move not in question.situation(player.rules).moves:
        raise IllegalMove
    player.stay()
    marks.clock_in(player.practice)
    if in_test and seat.exam:
        seat.exam.answers.append(move)
        seat.question = None
        if seat.exam.finished:
            exam.hand_in(player.practice, seat.exam, player.rules)
    else:
        question.answer = move
        marks.grade(player.practice, question.situation(player.rules), move)


def open_mistakes(seat: PracticeSeat, rules: Rules) -> list[Square]:
    """The square of each kept mistake, the latest first, and then any other that is missed."""
    kept = [Square.of(spot) for spot in reversed(seat.mistakes)]
    missed = ChartMarks(seat).squares(Mark.MISSED, _calls_of("mistakes", rules))
    return kept + [square for square in missed if square not in kept]


def change_rules(player: Player, old: Rules) -> None:
    """Set aside what was being asked under the old rules. A finished test stays."""
    if old == player.rules:
        return
    for seat in (player.practice, player.course):
        if seat.question or seat.exam:
            seat.pass_turn()
        seat.question = None
        if seat.exam and not seat.exam.finished:
            seat.exam = None
    if latest := player.practice.finished_exam:
        latest.rules = latest.rules or old
    marks.change_rules(player.practice, old, player.rules)
    if ChartMarks(player.practice).squares(Mark.CHANGED, calls(player.rules)):
        player.course.is_break_due = True  # The course's overview names the plays.


def _calls_of(drill: PracticeDrillName, rules: Rules) -> list[Call]:
    """A drill's decisions. None has a twist, which programs that play practice do not expect."""
    kind = _ROW_KINDS.get(drill)
    return [call for call in calls(rules) if not call[0].twist and kind in (None, call[0].row.kind)]
