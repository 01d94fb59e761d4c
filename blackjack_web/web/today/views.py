"""Today's ten, at `/today`."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from ...player.model import Player
from ...player.practice import today
from ...player.practice.drills import MOVES
from .. import current
from ..addresses import address_of
from ..display.messages import pgettext
from ..moves import TablePage, make_move
from ..notices import notice_for
from ..pages import Page
from .display import today_view

blueprint = Blueprint("today", __name__)


@blueprint.get("/today")
def table() -> str:
    return table_page().show()


@blueprint.post("/today")
def move() -> ResponseReturnValue:
    return make_move(TABLE_PAGE, play)


@blueprint.app_template_global()
def is_today_done() -> bool:
    return today.is_done(current.player().today, today.now().date())


def play(player: Player, move: str) -> None:
    if move == "deal":
        today.deal(player.today, today.now().date())
    else:
        today.answer(player, move, today.now().date())


def table_page() -> Page:
    seat = current.player().today
    return Page(
        "today/table.html",
        table=today_view(seat, today.now()),
        address=address_of("today.table"),
        notice=notice_for(seat, names={"deal": pgettext("press", "request for a hand")}),
    )


TABLE_PAGE = TablePage("today.table", table_page, lambda player: player.today, MOVES)
