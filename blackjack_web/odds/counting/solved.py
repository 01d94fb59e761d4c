"""What `make charts` has solved for counters, and left in counts.txt."""

from ...rules.options import CHOICES, Rules
from ..chart import read_lines

COUNTS_FILE = "counts.txt"

# Each kind of line depends on only some of the rules.
DEPENDS_ON = {
    "indices": ("decks", "soft17", "surrender", "hole_card"),
    "edges": tuple(name for name in CHOICES if name != "blackjack_pays"),
    "blackjacks": ("decks",),
    "shares": ("decks",),
}


def simplest(kind: str, rules: Rules) -> Rules:
    """These rules, with the default for each one that a line of that kind does not depend on."""
    return Rules(**{name: getattr(rules, name) for name in DEPENDS_ON[kind]})


def line_name(kind: str, rules: Rules, *more: int) -> str:
    written = rules.written()
    return " ".join([kind, *(written[name] for name in DEPENDS_ON[kind]), *map(str, more)])


def solved(kind: str, rules: Rules, *more: int) -> list[str]:
    return read_lines(COUNTS_FILE)[line_name(kind, rules, *more)].split()
