"""The one path of every move: load, check the turn, apply, store, redirect."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from flask import Response, request

from ..player.model import Player, StaleTurn
from ..rules.errors import BadInput, IllegalMove, quoted
from ..storage.players import LostRace
from .rendering import page, see_other
from .session import session, update_player

# Our script sends this header, and is spared the redirect.
SCRIPT_HEADER = "Blackjack-Script"

_TURN = re.compile(r"[0-9]{1,9}")


class Table(ABC):
    name: ClassVar[str]  # of its blueprint, its template and its seat
    actions: ClassVar[tuple[str, ...]]

    @abstractmethod
    def apply(self, player: Player, action: str, form: Mapping[str, str]) -> None:
        """Make one move, or raise `IllegalMove` or `BadInput`."""

    @abstractmethod
    def context(self, player: Player) -> dict[str, Any]:
        """What the template shows."""

    @property
    def endpoint(self) -> str:
        return f"{self.name}.table"

    def serve(self) -> Response:
        return self.change(self._move) if request.method == "POST" else self.show(session["player"])

    def show(self, player: Player, alert: str | None = None) -> Response:
        seat, context = player.seat(self.name), self.context(player)
        for rating in context["ratings"]:
            if rating.best and rating.move in context["moves"]:
                context["main"] = rating.move  # the brightest button must not argue with the coach
        return page(
            f"{self.name}.html",
            alert,
            typed=request.form if alert else {},
            turn=seat.turn,
            coach=player.coach,
            **context,
        )

    def change(self, change: Callable[[Player], object]) -> Response:
        """Store a change and answer with this table, or say why nothing was stored."""
        try:
            update_player(change)
        except BadInput as error:
            return self.show(session["player"], alert=str(error))
        except StaleTurn:
            notice = "stale" if session.record.version else "expired"
        except IllegalMove:
            notice = "closed"
        except LostRace:
            notice = "busy"
        else:
            return (
                self.show(session["player"])
                if SCRIPT_HEADER in request.headers
                else see_other(self.endpoint)
            )
        return see_other(self.endpoint, notice=notice)

    def _move(self, player: Player) -> None:
        form, seat = request.form, player.seat(self.name)
        action, turn = form.get("action", ""), form.get("turn", "")
        if action not in self.actions:
            raise BadInput(f"The action {quoted(action)} is not a move at this table.")
        if not _TURN.fullmatch(turn):
            raise BadInput("The move's turn is missing or garbled. Please try again.")
        seat.take_turn(int(turn))
        self.apply(player, action, form)
