"""The coach's switch, at `/coach`."""

from typing import cast, get_args

from flask import Blueprint, Response, request

from ...player.model import CoachMode, Player
from ...rules.errors import BadInput, quoted
from .casino import CASINO
from .simple import SIMPLE

pages = Blueprint("coach", __name__)

_TABLES = {table.name: table for table in (SIMPLE, CASINO)}


@pages.post("/coach")
def switch() -> Response:
    mode, name = request.form.get("mode", ""), request.form.get("table") or SIMPLE.name

    def change(player: Player) -> None:
        if mode not in get_args(CoachMode):
            raise BadInput(f"The coach's mode is off, after or before, not {quoted(mode)}.")
        if name not in _TABLES:
            raise BadInput(f"The table is simple or casino, not {quoted(name)}.")
        player.coach = cast(CoachMode, mode)

    return _TABLES.get(name, SIMPLE).change(change)
