"""The player's rounds, under `/history`."""

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...player import casino, grading, history
from ...rules.errors import BadInput
from ..display import history as display
from ..display.export import rounds_csv
from ..session import forget_player, player_with_history, session, update_player

pages = Blueprint("history", __name__)


@pages.get("/history")
def summary() -> str:
    return render_template("history.html", summary=display.summary(player_with_history()))


@pages.get("/history.csv")
def export() -> Response:
    download = {"Content-Disposition": 'attachment; filename="blackjack-history.csv"'}
    return Response(rounds_csv(player_with_history()), mimetype="text/csv", headers=download)


@pages.post("/history/grade")
def grade() -> ResponseReturnValue:
    update_player(grading.grade_the_rest, with_history=True)
    return redirect(url_for(".summary", _anchor="totals"), 303)


@pages.get("/history/<int:number>")
def one_round(number: int, alert: str | None = None) -> str:
    player = player_with_history()
    played = history.find(player, number)
    return render_template(
        "round.html",
        round=display.round_view(played),
        decisions=display.decisions(played),
        check=display.deal_check(player, played),
        alert=alert,
    )


@pages.post("/history/<int:number>/retire")
def retire(number: int) -> ResponseReturnValue:
    try:
        update_player(lambda player: casino.retire_shoe(player, number), with_history=True)
    except BadInput as error:
        return one_round(number, alert=str(error)), 400
    return redirect(url_for(".one_round", number=number, _anchor="deal"), 303)


@pages.get("/history/forget")
def confirm_forget(alert: str | None = None) -> str:
    # Back can lead here after the player has played again.
    done = "done" in request.args and not session.record.version
    return render_template("forget.html", done=done, alert=alert)


@pages.post("/history/forget")
def forget() -> ResponseReturnValue:
    if request.form.get("confirm") != "yes":
        return confirm_forget(alert="Nothing was deleted: confirm with the button."), 400
    forget_player()
    return redirect(url_for(".confirm_forget", done=1), 303)
