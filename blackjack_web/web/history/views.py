"""The player's rounds, under `/history`."""

from contextlib import suppress
from functools import partial

from flask import Blueprint, Response, g, request, url_for
from flask.typing import ResponseReturnValue

from ...player import casino, history
from ...player.replay import hands_follow_from_seed
from ...player.traces import traces_of
from ...rules.errors import BadInput
from ...storage.codec import NewerFormat
from ...storage.store import StoreUnavailable
from .. import current
from ..assets import find_folder
from ..display.deal_check import deal_check, read_noted_hash
from ..display.messages import _
from ..display.rounds import decisions, round_view
from ..pages import Page, back_to
from . import display
from .export import rounds_csv

blueprint = Blueprint("history", __name__)


@blueprint.get("/history")
def summary() -> str:
    view = display.summary(current.player_with_history())
    return Page("history/summary.html", summary=view).show()


@blueprint.get("/history.csv")
def export() -> Response:
    rows = rounds_csv(current.player_with_history())
    download = {"Content-Disposition": 'attachment; filename="blackjack-history.csv"'}
    return Response(rows, mimetype="text/csv", headers=download)


@blueprint.post("/history/grade")
def grade() -> ResponseReturnValue:
    """Lead to the totals. This route stays for programs; every decision is graded without it."""
    return back_to(".summary", _anchor="totals")


@blueprint.get("/history/<int:number>")
def one_round(number: int) -> ResponseReturnValue:
    try:
        noted = read_noted_hash(request.args.get("hash", ""))
    except BadInput as error:
        return round_page(number).refuse(error)
    return round_page(number, noted).show()


@blueprint.get("/history/checker")
def checker() -> str:
    source = (find_folder("static") / "check_deal.py").read_text(encoding="utf-8")
    return Page("history/checker.html", source=source).show()


@blueprint.post("/history/<int:number>/retire")
def retire(number: int) -> ResponseReturnValue:
    try:
        current.update_player(lambda player: casino.retire_shoe(player, number), with_history=True)
    except BadInput as error:
        return round_page(number).refuse(error)
    return back_to(".one_round", number=number, _anchor="deal")


@blueprint.get("/history/forget")
def confirm_forget() -> str:
    # Back can lead here after the player has played again.
    done = "done" in request.args and not current.has_game()
    return Page("history/forget.html", done=done).show()


@blueprint.post("/history/forget")
def forget() -> ResponseReturnValue:
    if request.form.get("confirm") != "yes":
        page = Page("history/forget.html", done=False)
        return page.refuse(_("Nothing was deleted: confirm with the button."))
    traces = traces_of(current.player())
    for trace in traces:  # first, since only the player knows where they have been
        if current.erase(trace):
            g.has_deleted_something = True  # for the error page, if the store now fails
    current.forget_player()
    with suppress(StoreUnavailable, NewerFormat):
        for trace in traces:  # and again, for a name that was on its way
            current.erase(trace)
    return back_to(".confirm_forget", done=1)


def round_page(number: int, noted: str | None = None) -> Page:
    player = current.player_with_history()
    played, table = history.find(player, number), player.casino.game.table
    follows = partial(hands_follow_from_seed, played)
    return Page(
        "history/round.html",
        round=round_view(played),
        decisions=decisions(played),
        neighbours=display.neighbours(player, number),
        check=deal_check(played, noted, table, player.history, follows, player.simple.shuffle),
        round_url=partial(url_for, ".one_round"),
    )
