"""Drills, at `/practice`: one Casino hand at a time, with no stake."""

from collections.abc import Mapping
from itertools import count
from typing import Any, cast, get_args

from flask import Blueprint, Response

from ...player import practice as drills
from ...player.model import Drill, Player, PracticeSeat
from ...rules.errors import BadInput, IllegalMove, quoted
from ...rules.events import Event
from ...rules.hand import total
from ..display import narration as story
from ..display import ratings as coaching
from ..display import wording as words
from ..display.hands import BACK, NO_HAND, HandView, placed
from ..moves import Table

pages = Blueprint("practice", __name__)


class PracticeTable(Table):
    name = "practice"
    actions = ("deal", "hit", "stand", "double", "split", "surrender")

    def apply(self, player: Player, action: str, form: Mapping[str, str]) -> None:
        if action == "deal":
            self._deal(player, form.get("drill", player.practice.drill))
        else:
            self._answer(player.practice, action)

    def context(self, player: Player) -> dict[str, Any]:
        seat, rules = player.practice, player.casino.game.rules
        context: dict[str, Any] = {
            "house": NO_HAND,
            "hands": (NO_HAND,),
            "deal": seat.shuffles,
            "outcome": None,
            "moves": ("deal",),
            "main": "deal",
            "ratings": (),
            "rules": rules,
            "drill": seat.drill,
            "mistakes": len(drills.open_mistakes(seat, rules)),
            "answer": None,
        }
        if question := seat.question:
            situation = question.situation
            context.update(
                house=HandView((*placed(question.up, [1]), (BACK, 3)), total([situation.up])),
                hands=(HandView(placed(question.cards, count(0, 2)), total(situation.hand)),),
            )
            if question.answer:
                right = not coaching.advise(situation).cost(question.answer)
                context.update(
                    answer=question.answer, right=right, ratings=coaching.ratings(situation)
                )
            else:
                context.update(moves=situation.moves, main="hit")
        return context

    def _deal(self, player: Player, drill: str) -> None:
        if drill not in get_args(Drill):
            raise BadInput(f"The drill is hard, soft, pairs or mistakes, not {quoted(drill)}.")
        seat = player.practice
        seat.drill = cast(Drill, drill)
        seat.question = drills.next_question(seat, player.casino.game.rules, self.next_seed(player))
        if question := seat.question:
            yours = Event("deal", tuple(question.cards), total(question.situation.hand))
            seat.story = story.tell([yours, Event("up-card", tuple(question.up))])
        else:
            seat.story = "You have no mistakes to put right. Choose another drill."

    def _answer(self, seat: PracticeSeat, move: str) -> None:
        question = seat.question
        if not question or question.answer or move not in question.situation.moves:
            raise IllegalMove
        question.answer = move
        seat.tally.graded += 1
        if coaching.advise(question.situation).cost(move):
            drills.remember(seat, question.situation)
        else:
            seat.tally.best += 1
            drills.put_right(seat, question.situation)
        hand, up = words.casino_hand(question.situation.hand), [question.situation.up]
        seat.story = f"{hand} against {words.casino_cards(up)}."
        seat.verdict = coaching.verdict(question.situation, move)


PRACTICE = PracticeTable()


@pages.route("/practice", methods=["GET", "POST"])
def table() -> Response:
    return PRACTICE.serve()
