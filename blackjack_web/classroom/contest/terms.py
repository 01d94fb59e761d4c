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
    cpu_seconds: float


@dataclass(frozen=True)
class EntryResult:
    """How one entry did, or how the mark did. The mark is `basic_strategy`, the bot to beat."""

    file: Path | None  # The mark has no file.
    gains: Sequence[float] = ()  # There is one for each round, unless the entry failed.
    error: str | None = None
    note: str | None = None

    @property
    def name(self) -> str:
        return self.file.stem if self.file else "basic_strategy"
