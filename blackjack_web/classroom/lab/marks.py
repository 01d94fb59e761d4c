"""How a hand-in did, and the grade that this gives."""

from dataclasses import dataclass, field
from typing import Literal

from .checks import CHECKS, STAGES
from .handins import Handin

_EARNING = {check.name for check in CHECKS if check.earns}


@dataclass(frozen=True)
class CheckResult:
    """How one check went. Its fields are those of the JSON."""

    stage: str
    name: str
    result: Literal["pass", "fail", "skip"]
    message: str = ""
    printed: str = ""


@dataclass(frozen=True)
class Marks:
    """A result for every check, or else the `error` that prevented them.

    `stand_ins` names, for a stage, the student's files in whose place it had ours.
    """

    handin: Handin
    results: list[CheckResult] = field(default_factory=list)
    stand_ins: dict[str, list[str]] = field(default_factory=dict)
    error: str | None = None

    def count(self, result: str, stage: str | None = None) -> int:
        return sum(one.result == result and stage in (None, one.stage) for one in self.results)

    @property
    def is_perfect(self) -> bool:
        return self.count("pass") == len(CHECKS)

    @property
    def grade(self) -> int | None:
        """From 0 to 100, with an equal part for each stage. Unchecked work has no grade."""
        if self.error:
            return None
        return round(100 * sum(self._share(stage.name) for stage in STAGES) / len(STAGES))

    def _share(self, stage: str) -> float:
        counted = [
            one.result
            for one in self.results
            if one.stage == stage and (one.name in _EARNING or one.result == "fail")
        ]
        return counted.count("pass") / len(counted)
