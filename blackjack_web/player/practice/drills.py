"""A player at practice: one Casino hand at a time, with no stake."""

from random import Random

from ...odds.advice import mistake_cost
from ...rules.cards import CardPile
from ...rules.errors import IllegalMove
from ...rules.options import Rules
from ..drill_cards import cards_scoring
from ..model import Player, PracticeDrillName, PracticeSeat, Question, Spot
from ..shuffler import Shuffler
from . import marks
from .exam import new_exam
from .spots import OPENINGS, Square, can_be_dealt

MOVES = ("deal", "hit", "stand", "double", "split", "surrender")
MAX_MISTAKES = 50
MISTAKE_SHARE = 0.4  # This share of a drill's hands repeats a mistake, if there is one.

_ROW_KINDS = {"hard": "hard", "soft": "soft", "pairs": "pair"}


def deal(
    player: Player, drill: PracticeDrillName | None, shuffler: Shuffler, spot: Spot | None = None
) -> None:
    """Ask the next question: about `spot` if one is given, and otherwise from the drill.

    With no `drill`, the last one goes on.
    """
    seat, random = player.practice, Random(shuffler.next_seed("practice", player.practice))
    seat.drill = drill or seat.drill
    if seat.drill == "test":
        if not seat.exam or seat.exam.finished:
            seat.earlier_exam, seat.exam = seat.exam, new_exam(player.rules, random)
        spot = seat.exam.spots[len(seat.exam.answers)]
    if not spot and (stack := shuffler.take_stack(seat)):
        first, up, second, *_ = stack
        seat.question = Question(CardPile([first, second]), up)
        return
    spot = spot or _next_spot(seat, player.rules, random)
    seat.question = question_about(spot, player.rules, random) if spot else None


def answer(player: Player, move: str, shuffler: Shuffler) -> None:
    seat, question = player.practice, player.practice.question
    if not question or question.answer or move not in question.spot.situation(player.rules).moves:
        raise IllegalMove
    player.stay()
    if seat.drill != "test" or not seat.exam:
        question.answer = move
        _grade(player, question.spot, move)
        return
    seat.exam.answers.append(move)
    if not seat.exam.finished:
        deal(player, "test", shuffler)
        return
    seat.question = None
    for spot, given in zip(seat.exam.spots, seat.exam.answers, strict=True):
        _grade(player, spot, given)


def remember(seat: PracticeSeat, spot: Spot) -> None:
    seat.mistakes = [*_other_mistakes(seat, spot), spot][-MAX_MISTAKES:]


def open_mistakes(seat: PracticeSeat, rules: Rules) -> list[Spot]:
    return [spot for spot in seat.mistakes if can_be_dealt(spot, rules)]


def change_rules(seat: PracticeSeat, old: Rules, new: Rules) -> None:
    """Set aside what was asked or learnt under rules that no longer hold."""
    if seat.question or seat.exam:
        seat.pass_turn()
    seat.question = seat.exam = seat.earlier_exam = None
    marks.forget_changed_cells(seat, old, new)


def _grade(player: Player, spot: Spot, move: str) -> None:
    seat, right = player.practice, not mistake_cost(spot.situation(player.rules), move)
    seat.answered += 1
    seat.right += right
    if right:
        seat.mistakes = _other_mistakes(seat, spot)
    else:
        remember(seat, spot)
    if len(spot.hand) == 2:  # The chart describes only two-card hands.
        marks.set_mark(seat, Square.of(spot), marks.RIGHT if right else marks.WRONG)


def _other_mistakes(seat: PracticeSeat, spot: Spot) -> list[Spot]:
    return [other for other in seat.mistakes if other != spot]


def _next_spot(seat: PracticeSeat, rules: Rules, random: Random) -> Spot | None:
    """Choose the drill's next hand. There is none if "My mistakes" has run out."""

    def in_drill(square: Square) -> bool:
        return seat.drill not in _ROW_KINDS or square.row.kind == _ROW_KINDS[seat.drill]

    missed = [spot for spot in open_mistakes(seat, rules) if in_drill(Square.of(spot))]
    if missed and (seat.drill == "mistakes" or random.random() < MISTAKE_SHARE):
        return random.choice(missed)
    if seat.drill == "mistakes":
        return None
    return random.choice(OPENINGS[random.choice(list(filter(in_drill, OPENINGS)))])


def question_about(spot: Spot, rules: Rules, random: Random) -> Question:
    """Choose real cards for a spot's scores."""
    scores = spot.up, *random.sample(spot.hand, len(spot.hand))
    up, *hand = cards_scoring(scores, rules.decks, random)
    return Question(CardPile(hand), up)
