"""A player in the course: eight steps of pictures and hands, on practice's record and scheduler."""

from functools import lru_cache
from itertools import chain
from random import Random
from typing import NamedTuple

from ..rules.options import Rules
from . import casino
from .model import CourseSeat, Player
from .practice import drills, exam, scheduler
from .practice.marks import ChartMarks, is_new_day
from .practice.syllabus import Call, calls
from .shuffler import Shuffler

MOVES = (*drills.MOVES, "insure", "decline")
A_DAYS_WORK = 15 * 60  # The unit is seconds.

# Most tables are no worse than this one, so its chart is a safe one to learn.
USUAL_RULES = Rules(soft17="hit", surrender="none")

# Each step opens with these pictures. Each is a macro in templates/learn/pictures.html.
# The name of the picture on show is stored, so a name must stay in its step.
PICTURES = {
    1: ("aim", "scores", "hit_or_stand", "house", "blackjack", "soft_and_hard", "dealer"),
    2: ("your_casino",),
    3: ("up_cards", "surrender", "high_totals", "double", "low_totals"),
    4: ("split", "plain_pairs", "other_pairs"),
    5: ("low_soft", "high_soft"),
    6: ("longer", "longer_totals", "closed_split", "insurance", "even_money"),
    7: ("buying_in", "sign", "signals", "touching", "six_to_five", "side_bets", "hour", "limit"),
    8: ("test",),
}
CASINO_STEP, LONGER_STEP, TEST_STEP = 2, 6, 8
_STEP_OF_ROW = {"hard": 3, "pair": 4, "soft": 5}


class StepProgress(NamedTuple):
    number: int
    share: float  # This much of the step is done, from 0 to 1.

    @property
    def is_done(self) -> bool:
        return self.share == 1


def pictures_of(step: int, rules: Rules) -> list[str]:
    # Only where blackjack pays 3 to 2 does insuring it come to even money.
    applies = {"surrender": rules.surrender == "late", "even_money": rules.blackjack_pays == "3:2"}
    return [name for name in PICTURES[step] if applies.get(name, True)]


@lru_cache(maxsize=128)
def calls_of(step: int, rules: Rules) -> tuple[Call, ...]:
    return tuple(call for call in calls(rules) if _step_of(call) == step)


def _step_of(call: Call) -> int:
    return _STEP_OF_ROW[call[0].row.kind] if call[0].form == "first" else LONGER_STEP


def progress(player: Player) -> list[StepProgress]:
    marks = ChartMarks(player.practice)

    def share(step: int) -> float:
        if own := calls_of(step, player.rules):
            return marks.known(own) / len(own)
        return has_passed(player) if step == TEST_STEP else step in player.course.read

    return [StepProgress(step, share(step)) for step in PICTURES]


def has_passed(player: Player) -> bool:
    latest = player.practice.finished_exam
    return latest is not None and not exam.errors(latest, player.rules)


def is_ready(player: Player) -> bool:
    return all(map(ChartMarks(player.practice).knows, calls(player.rules))) and has_passed(player)


def has_done_a_days_work(player: Player) -> bool:
    return player.practice.seconds_today >= A_DAYS_WORK and not is_new_day(player.practice)


def is_in_test(seat: CourseSeat) -> bool:
    return seat.step == TEST_STEP and seat.exam is not None


def step_with_work(player: Player) -> int | None:
    """The step that Continue leads to, or None if nothing more is needed today.

    What is new comes first, from the present step on. The test waits until nothing is owed.
    """
    seat, marks, rules = player.course, ChartMarks(player.practice), player.rules
    steps = sorted(range(1, TEST_STEP), key=lambda step: step < seat.step)
    new = (step for step in steps if step not in seat.read or marks.not_met(calls_of(step, rules)))
    owing = (step for step in steps if marks.owed(calls_of(step, rules)))
    return next(chain(new, owing), None) or (None if has_passed(player) else TEST_STEP)


def rules_on_offer(player: Player) -> Rules:
    """The rules that Continue takes at "Your casino": the player's own, if they have chosen any."""
    has_chosen = CASINO_STEP in player.course.read or player.rules != Rules()
    return player.rules if has_chosen or player.casino.game.in_round else USUAL_RULES


def open_step(player: Player, step: int) -> None:
    seat = player.course
    seat.step, seat.picture, seat.question = step, PICTURES[step][0], None


def go_on(player: Player, shuffler: Shuffler, chosen: Rules) -> None:
    """Bring the next picture or hand. At "Your casino", first take the `chosen` rules."""
    seat = player.course
    random = Random(shuffler.next_seed("learn", seat))
    is_overview = not seat.picture and not seat.question
    if seat.picture:
        # A round in play forbids a change of rules, but must not hold up the course.
        if seat.step == CASINO_STEP and chosen != player.rules:
            casino.change_rules(player, chosen)
        _turn_the_page(player, random)
        if seat.picture:
            return
    if seat.exam and is_in_test(seat):
        seat.question = exam.next_question(seat.exam, player.rules, random)
    elif seat.is_break_due and not is_overview:
        seat.question, seat.is_break_due = None, False
    else:
        _bring_work(player, random)


def answer(player: Player, move: str, shuffler: Shuffler) -> None:
    seat, in_test, before = player.course, is_in_test(player.course), _reasons_to_stop(player)
    drills.take_answer(player, seat, move, in_test)
    seat.is_break_due |= bool(_reasons_to_stop(player) - before)
    if in_test and seat.exam and seat.exam.finished:
        seat.exam, seat.is_break_due = None, False
    elif in_test:
        go_on(player, shuffler, player.rules)


def _reasons_to_stop(player: Player) -> set[str]:
    """The overview comes up when one of these arises."""
    reasons = {"time": has_done_a_days_work(player), "no work": not step_with_work(player)}
    return {reason for reason in reasons if reasons[reason]}


def _turn_the_page(player: Player, random: Random) -> None:
    """Go to the step's next picture. After the last there is none, and the step has been read."""
    seat = player.course
    order = PICTURES[seat.step]
    later = order[order.index(seat.picture) + 1 :]
    seat.picture = next((one for one in pictures_of(seat.step, player.rules) if one in later), None)
    if not seat.picture:
        seat.read = sorted({*seat.read, seat.step})
        player.stay()
        if seat.step == TEST_STEP and not seat.exam:
            seat.exam = exam.new_exam(player.rules, random)


def _bring_work(player: Player, random: Random) -> None:
    seat, rules, step = player.course, player.rules, step_with_work(player)
    seat.is_break_due = False
    if step and (step not in seat.read or step == TEST_STEP):
        open_step(player, step)
        return
    among = list(calls(rules))
    if step:  # What is owed from the other steps that have been read is mixed in.
        others = [call for call in among if _step_of(call) in {*seat.read} - {step}]
        seat.step, among = step, [*calls_of(step, rules), *ChartMarks(player.practice).owed(others)]
    seat.question = scheduler.next_question(player.practice, among, rules, random)
