"""Drills, at `/practice`: one Casino hand at a time, with no stake."""

from collections.abc import Mapping
from itertools import count
from typing import Any, cast, get_args

from flask import Blueprint, Response

from ...odds.advice import advise
from ...player import practice as drills
from ...player.model import Drill, Player
from ...rules.errors import BadInput, quoted
from ...rules.events import Event
from ...rules.hand import total
from ..display import narration as story
from ..display import ratings as coaching
from ..display import wording as words
from ..display.hands import BACK, NO_HAND, HandView, placed
from ..moves import Table
from ..rendering import site

pages = Blueprint("practice", __name__)


class PracticeTable(Table):
    name = "practice"
    actions = ("deal", "hit", "stand", "double", "split", "surrender")

    def apply(self, player: Player, action: str, form: Mapping[str, str]) -> None:
        if action == "deal":
            self._deal(player, form.get("drill", player.practice.drill))
        else:
            drills.answer(player, action)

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
            "story": "",
            "verdict": "",
            "tally": {"graded": seat.answered, "best": seat.right},
        }
        if seat.drill == "mistakes" and not context["mistakes"]:
            context["story"] = "You have no mistakes to put right. Choose another drill."
        if question := seat.question:
            situation = question.situation(rules)
            yours = Event("deal", tuple(question.hand), total(situation.hand))
            context["story"] = story.tell([yours, Event("up-card", (question.up,))])
            context.update(
                house=HandView((*placed([question.up], [1]), (BACK, 3)), total([situation.up])),
                hands=(HandView(placed(question.hand, count(0, 2)), total(situation.hand)),),
            )
            if question.answer:
                hand, up = words.casino_hand(situation.hand), words.casino_cards([situation.up])
                context["story"] = f"{hand} against {up}."
                context["verdict"] = coaching.verdict(situation, question.answer)
                right = not advise(situation).cost(question.answer)
                context.update(
                    answer=question.answer, right=right, ratings=coaching.ratings(situation)
                )
            else:
                context.update(moves=situation.moves, main="hit")
        return context

    def _deal(self, player: Player, drill: str) -> None:
        if drill not in get_args(Drill):
            raise BadInput(f"The drill is hard, soft, pairs or mistakes, not {quoted(drill)}.")
        drills.deal(player, cast(Drill, drill), site().settings.dealer)


PRACTICE = PracticeTable()


@pages.route("/practice", methods=["GET", "POST"])
def table() -> Response:
    return PRACTICE.serve()
