"""Drills, at `/practice`."""

from typing import cast, get_args

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from ...player.model import Player, PracticeDrillName, Spot
from ...player.practice import drills
from ...player.practice.spots import can_be_dealt
from ...rules.cards import parse_scores
from ...rules.errors import Refusal, quoted
from ...rules.hand import total
from ...rules.options import Rules
from .. import current
from ..display.messages import pgettext
from ..moves import TablePage, change_at, make_move
from ..notices import notice_for
from ..pages import Page
from .display import exam_result, practice_view

blueprint = Blueprint("practice", __name__)


@blueprint.get("/practice")
def table() -> str:
    return table_page().show()


@blueprint.post("/practice")
def move() -> ResponseReturnValue:
    return make_move(TABLE_PAGE, play)


@blueprint.post("/practice/drill")
def drill() -> ResponseReturnValue:
    """Deal a drill's hand for a button in History, which cannot know practice's turn."""
    return change_at(TABLE_PAGE, deal_out_of_turn)


@blueprint.get("/practice/test")
def last_test() -> str:
    player = current.player()
    exam = player.practice.finished_exam
    return Page("practice/test.html", result=exam and exam_result(exam, player.rules)).show()


def deal_out_of_turn(player: Player) -> None:
    player.practice.pass_turn()
    play(player, "deal")


def play(player: Player, move: str) -> None:
    if move == "deal":
        drills.deal(player, _posted_drill(), current.dealer(), _posted_spot(player.rules))
    else:
        drills.answer(player, move, current.dealer())


def table_page() -> Page:
    player = current.player()
    view = practice_view(player)
    names = {"deal": pgettext("press", "request for a hand")}
    if "drill" in request.args:
        names = {"deal": pgettext("press", "choice of drill")}
    return Page("practice/table.html", table=view, notice=notice_for(player.practice, names=names))


TABLE_PAGE = TablePage("practice.table", table_page, lambda player: player.practice, drills.MOVES)


def _posted_drill() -> PracticeDrillName | None:
    drill, drills = request.form.get("drill"), get_args(PracticeDrillName)
    if drill is not None and drill not in drills:
        raise Refusal(
            "The field %(field)s cannot be %(typed)s. Choose from %(choices)s.",
            field="drill",
            typed=quoted(drill),
            choices=", ".join(drills),
        )
    return cast(PracticeDrillName | None, drill)


def _posted_spot(rules: Rules) -> Spot | None:
    """Read the hand that History asks to drill: its cards, and then the House's."""
    if not (text := request.form.get("spot")):
        return None
    *hand, up = parse_scores(text) or (0,)
    spot = Spot(tuple(sorted(hand)), up)
    if len(hand) < 2 or total(hand).score >= 21 or not can_be_dealt(spot, rules):
        raise Refusal("Practice cannot deal %(cards)s under your rules.", cards=quoted(text))
    return spot
