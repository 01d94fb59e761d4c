"""What the benchmarks' reports share."""

from collections.abc import Sequence


def percentile(samples: Sequence[float], percent: int) -> float:
    return sorted(samples)[min(len(samples) * percent // 100, len(samples) - 1)]


def against(met: bool, target: str) -> str:
    return f" [target {target}: {'met' if met else 'MISSED'}]"
