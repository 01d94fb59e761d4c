"""A table's totals in History."""

from typing import NamedTuple

from ...player.model import Grades, Tally
from ...rules.chips import CHIP


class Totals(NamedTuple):
    tally: Tally
    grades: Grades

    @property
    def luck(self) -> int:
        """What the graded Casino rounds would have won without their mistakes' cost."""
        return self.grades.net + round(self.grades.cost * CHIP)
