"""Taking turns, so that a move counts once, and only at the table that the player saw."""

import zlib
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple


class Move(NamedTuple):
    """A move as it was sent."""

    action: str
    turn: int
    seen: str | None = None  # the seat's fingerprint then. A program may leave it out


class StaleTurn(Exception):
    """The move was meant for another turn, or for another game."""


class RepeatedMove(StaleTurn):
    """The move has been made: it is the seat's last."""


@dataclass(kw_only=True)
class Seat(ABC):
    turn: int = 0  # the number of moves made here
    last_move: Move | None = None
    shuffles: int = 0

    @abstractmethod
    def on_show(self) -> str:
        """Something on the page, and so no secret, that tells this game from any other."""

    @property
    def fingerprint(self) -> str:
        """Turns start again after "Forget me", so the turn alone could fit another game."""
        return f"{zlib.crc32(self.on_show().encode()):08x}"

    def awaits(self, move: Move) -> bool:
        return move.turn == self.turn and move.seen in (None, self.fingerprint)

    def has_just_made(self, move: Move) -> bool:
        last = self.last_move
        return last is not None and move in (last, last._replace(seen=None))

    def take_turn(self, move: Move) -> None:
        if not self.awaits(move):
            raise RepeatedMove if self.has_just_made(move) else StaleTurn
        self.last_move = move._replace(seen=self.fingerprint)
        self.turn += 1

    def pass_turn(self) -> None:
        """The table has changed without a move, so any page that shows it is out of date."""
        self.last_move = None
        self.turn += 1
