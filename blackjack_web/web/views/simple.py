"""The Simple table, at `/`."""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, Response

from ...player import simple
from ...player.model import Player
from ...rules.shuffle import seed_hash
from ...rules.simple import MOVES
from ...rules.situations import SimpleSituation
from ..display import narration as story
from ..display import ratings as coaching
from ..moves import Table
from ..rendering import site
from ..web_ui import WebUI

pages = Blueprint("simple", __name__)


class SimpleTable(Table):
    name = "simple"
    actions = MOVES

    def apply(self, player: Player, action: str, form: Mapping[str, str]) -> None:
        ui = WebUI({"hit": True, "stand": False}.get(action))
        simple.move(player, action, ui, site().settings.dealer)

    def context(self, player: Player) -> dict[str, Any]:
        seat, ui = player.simple, WebUI()
        game, last = simple.resume(seat, ui), seat.judged
        ratings: tuple[coaching.Rating, ...] = ()
        if game and player.coach == "before" and not game.outcome:
            ratings = coaching.ratings(SimpleSituation.of(game))
        return ui.context | {
            "ratings": ratings,
            "story": story.tell(seat.story),
            "verdict": last and coaching.verdict(last.situation, last.move),
            "tally": seat.tally,
            "deal": seat.shuffles,
            "seed_hash": seat.shuffle and seed_hash(seat.shuffle.seed),
            "stacked": seat.shuffle and seat.shuffle.stacked,
        }


SIMPLE = SimpleTable()


@pages.route("/", methods=["GET", "POST"])
def table() -> Response:
    return SIMPLE.serve()
