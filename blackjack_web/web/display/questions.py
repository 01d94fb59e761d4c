"""A decision as the query that asks the hand calculator about it."""

from collections.abc import Iterable

from ...rules.situations import CasinoSituation
from .wording import casino_cards


def question_fields(seen: CasinoSituation) -> dict[str, str]:
    """The query's fields. It names every rule, since whoever opens it has rules of their own."""
    cards = {"hand": seen.hand, "up": (seen.up,), "seen": _others_seen(seen)}
    return {name: written(cards[name]) for name in cards if cards[name]} | seen.rules.written()


def _others_seen(seen: CasinoSituation) -> tuple[int, ...]:
    """The cards that have left the shoe, beside the hand and the up card."""
    before = CasinoSituation.off_the_top(seen.rules, seen.hand, seen.up).unseen
    gone = (was - left for was, left in zip(before, seen.unseen, strict=True))
    return tuple(score for score, times in enumerate(gone, 1) for _ in range(times))


def written(scores: Iterable[int]) -> str:
    """Write cards as they are typed into the calculator, such as `A 10`."""
    return " ".join(casino_cards([score]) for score in scores)
