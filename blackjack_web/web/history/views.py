"""The player's rounds, under `/history`."""

from functools import partial

from flask import Blueprint, Response, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...player import casino, history
from ...player.replay import hands_follow_from_seed
from ...player.rounds import CasinoRound
from ...player.traces import traces_of
from ...rules.errors import BadInput
from .. import current
from ..assets import find_folder
from ..display.deal_check import deal_check, read_noted_hash
from ..display.messages import _, explain
from ..display.rounds import decisions, shown_round
from ..redirects import back_to
from .display import Totals
from .export import rounds_csv
from .fixes import fixes
from .graph import bankroll_graph

blueprint = Blueprint("history", __name__)

ROUNDS_LISTED = 25


@blueprint.get("/history")
def summary() -> str:
    player = current.player_with_history()
    before = request.args.get("before", player.rounds + 1, type=int)
    earlier = [played for played in reversed(player.history) if played.number < before]
    at_casino = [played for played in player.history if isinstance(played, CasinoRound)]
    return render_template(
        "history/summary.html",
        fixes=[
            found for table in ("casino", "simple") if (found := fixes(player, table)).costliest
        ],
        simple=Totals(player.simple.tally, history.simple_grades(player)),
        casino=Totals(player.casino.tally, player.casino.grades),
        net=player.casino.net,
        graph=bankroll_graph(player.casino.ledger, player.casino.chips_added),
        listed=[shown_round(played) for played in earlier[:ROUNDS_LISTED]],
        has_older=len(earlier) > ROUNDS_LISTED,
        kept=[played.number for played in player.history],
        opening_bankroll=at_casino[0].bankroll - at_casino[0].net if at_casino else None,
    )


@blueprint.get("/history.csv")
def export() -> Response:
    rows = rounds_csv(current.player_with_history())
    download = {"Content-Disposition": 'attachment; filename="blackjack-history.csv"'}
    return Response(rows, mimetype="text/csv", headers=download)


@blueprint.get("/history/<int:number>")
def one_round(number: int, alert: str | None = None) -> ResponseReturnValue:
    player = current.player_with_history()
    played, table = history.find(player, number), player.casino.game.table
    noted, problem = read_noted_hash(request.args.get("hash", ""))
    follows = partial(hands_follow_from_seed, played)
    page = render_template(
        "round.html",
        all_rounds=url_for(".summary"),
        round=shown_round(played),
        decisions=decisions(played),
        numbers=[kept.number for kept in player.history],
        check=deal_check(played, noted, table, player.history, follows, player.simple.shuffle),
        alert=alert or problem,
    )
    return page, 400 if alert or problem else 200


@blueprint.get("/history/checker")
def checker() -> str:
    source = (find_folder("static") / "check_deal.py").read_text(encoding="utf-8")
    return render_template("history/checker.html", source=source)


@blueprint.post("/history/<int:number>/retire")
def retire(number: int) -> ResponseReturnValue:
    played = history.find(current.player_with_history(), number)
    try:
        current.update_player(lambda player: casino.retire_shoe(player, played))
    except BadInput as error:
        return one_round(number, alert=explain(error))
    return back_to(".one_round", number=number, _anchor="deal")


@blueprint.get("/history/forget")
def confirm_forget(alert: str | None = None) -> str:
    # Back can lead here after the player has played again.
    done = "done" in request.args and not current.has_game()
    return render_template("history/forget.html", done=done, alert=alert)


@blueprint.post("/history/forget")
def forget() -> ResponseReturnValue:
    if request.form.get("confirm") != "yes":
        return confirm_forget(alert=_("Nothing was deleted: confirm with the button.")), 400
    # Erase the names first: if the store fails, only the player's record knows where they are.
    for trace in traces_of(current.player()):
        if current.erase(trace):
            g.has_deleted_something = True  # The error page says so, if the store now fails.
    current.forget_player()
    return back_to(".confirm_forget", done=1)
