"""The terms that every entry plays under, and the result that each one gets."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...odds.simulation import TableName


@dataclass(frozen=True)
class Terms:
    table: TableName
    rounds: int
    seed: int
    timeout: float  # in seconds


@dataclass(frozen=True)
class Result:
    """How one entry did, or how the mark did. The mark is `basic_strategy`, the bot to beat."""

    file: Path | None  # which the mark does not have
    gains: Sequence[float] = ()  # one for each round, unless it failed
    error: str | None = None
    note: str | None = None  # what the teacher should know of an entry that played

    @property
    def name(self) -> str:
        return self.file.stem if self.file else "basic_strategy"
