"""A player's seat at the counting drills."""

from dataclasses import dataclass, field
from random import Random
from typing import Literal

from ...rules.errors import IllegalMove
from ...rules.options import Rules
from ..turns import Seat
from .questions import CountingDrill, DeckDrill, IndexDrill, RunningDrill, TrueDrill

CountingDrillName = Literal["running", "true", "indices", "deck"]

MOVES = ("deal", "answer", "hit", "stand", "double", "split", "surrender", "insure", "decline")


@dataclass(kw_only=True)
class CountingSeat(Seat):
    chosen: CountingDrillName | None = None  # No drill is chosen until the first deal.
    running: RunningDrill = field(default_factory=RunningDrill)
    deck: DeckDrill = field(default_factory=DeckDrill)
    true: TrueDrill = field(default_factory=TrueDrill)
    indices: IndexDrill = field(default_factory=IndexDrill)

    @property
    def drill(self) -> CountingDrill:
        drill: CountingDrill = getattr(self, self.chosen or "running")
        return drill

    @property
    def is_asking(self) -> bool:
        return bool(self.chosen) and self.drill.was_right is None

    def on_show(self) -> str:
        return self.drill.on_show()

    def deal(self, name: CountingDrillName | None, rules: Rules, seed: bytes) -> None:
        """Deal a question of the named drill, or else of the last one chosen.

        A question that was left open is not counted.
        """
        self.chosen = name or self.chosen or "running"
        self.drill.deal(rules, Random(seed))
        self.drill.was_right = None

    def answer(self, move: str, typed: str) -> None:
        if not self.is_asking:
            raise IllegalMove
        drill = self.drill
        drill.was_right = drill.grade(move, typed)
        drill.answered += 1
        drill.right += drill.was_right
