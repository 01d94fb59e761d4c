"""`/play`, which leads to a table, and the pages that show how to play there."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from .. import current
from ..redirects import back_to
from .display import Examples

blueprint = Blueprint("welcome", __name__)


@blueprint.get("/play")
def play() -> ResponseReturnValue:
    """Go to where this player last played alone. A newcomer gets the Casino."""
    player = current.player_with_history()
    # An older record has no `last_table`, so fall back on its history.
    last_finished = player.history[-1].table if player.history else "casino"
    return back_to(f"{player.last_table or last_finished}.table")


@blueprint.get("/how-to-play")
def simple() -> str:
    return _lesson("welcome/simple.html", Examples(ace_may_score_11=False))


@blueprint.get("/casino/how-to-play")
def casino() -> str:
    return _lesson("welcome/casino.html", Examples(ace_may_score_11=True))


def _lesson(template: str, examples: Examples) -> str:
    player = current.player()
    return render_template(
        template, examples=examples, rules=player.rules, simple_turn=player.simple.turn
    )
