"""Taking turns, so that a move counts once, and only at the table that the player saw."""

import zlib
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Press:
    """A move as it was sent."""

    move: str
    turn: int
    seen: str | None = None  # The page sends the seat's fingerprint. A program may leave it out.


class StaleTurn(Exception):
    """The press was meant for another turn, or for another game."""


class RepeatedPress(StaleTurn):
    """The press came from the same page as the seat's last one, which has counted."""


@dataclass(kw_only=True)
class Seat(ABC):
    turn: int = 0  # Each move at this seat adds one.
    last_press: Press | None = None
    shuffles: int = 0

    @abstractmethod
    def on_show(self) -> str:
        """Something on the page, and so no secret, that tells this game from any other."""

    @property
    def fingerprint(self) -> str:
        """A short digest of what is on show, which ties a press to this very game.

        Turns start again after "Forget me", so the turn alone could fit another game.
        """
        return f"{zlib.crc32(self.on_show().encode()):08x}"

    def awaits(self, press: Press) -> bool:
        return press.turn == self.turn and press.seen in (None, self.fingerprint)

    def has_just_taken(self, press: Press) -> bool:
        last = self.last_press
        return last is not None and press in (last, replace(last, seen=None))

    def take_turn(self, press: Press) -> None:
        if not self.awaits(press):
            last = self.last_press
            rival = last and self.has_just_taken(replace(press, move=last.move))
            raise RepeatedPress if rival else StaleTurn
        self.last_press = Press(press.move, press.turn, self.fingerprint)
        self.turn += 1

    def pass_turn(self) -> None:
        """Advance the turn without a move, so that any open page is out of date."""
        self.last_press = None
        self.turn += 1
