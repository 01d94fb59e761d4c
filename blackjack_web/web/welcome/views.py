"""`/play`, which leads to a table, and the pages that show how to play there."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from .. import current
from ..redirects import back_to
from .display import Examples

blueprint = Blueprint("welcome", __name__)


@blueprint.get("/play")
def play() -> ResponseReturnValue:
    """Go to the table that this player last played alone. A newcomer gets the Casino."""
    player = current.player_with_history()
    # An older record has no `last_table`, so fall back on its history.
    last_finished = player.history[-1].table if player.history else "casino"
    return back_to(f"{player.last_table or last_finished}.table")


@blueprint.get("/how-to-play")
def simple() -> str:
    return render_template("welcome/simple.html", examples=Examples(ace_may_score_11=False))


@blueprint.get("/casino/how-to-play")
def casino() -> str:
    examples, rules = Examples(ace_may_score_11=True), current.player().rules
    return render_template("welcome/casino.html", examples=examples, rules=rules)
