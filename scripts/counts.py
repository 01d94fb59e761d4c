"""Solve what a counter needs for every rule set, and write it to blackjack_web/odds/counts.txt."""

from pathlib import Path

from blackjack_web.odds.counting.plays import PLAYS
from blackjack_web.odds.counting.solved import COUNTS_FILE, line_name, simplest
from blackjack_web.odds.counting.solver import solve_edge, solve_indices
from blackjack_web.odds.counting.typical import shares
from blackjack_web.odds.counting.worth import SOLVED_COUNTS, TRUE_COUNTS
from blackjack_web.rules.options import Rules, all_rules
from blackjack_web.rules.shoe import PENETRATIONS

FILE = Path(__file__).parents[1] / "blackjack_web" / "odds" / COUNTS_FILE

HEADER = f"""\
# Written by `make charts`. A line is named by its kind, and by the rules that it depends on.
# indices: each play's place in PLAYS and its crossing, the most valuable first.
# edges: in hundredths of a per cent, at the true counts {SOLVED_COUNTS}.
# They leave out the blackjacks that win, whose chances are given likewise.
# shares: by penetration, of the rounds at each true count from {TRUE_COUNTS[0]} up, @ their mean.
"""


def rule_sets(kind: str) -> list[Rules]:
    """One rule set for each line of that kind."""
    return list(dict.fromkeys(simplest(kind, rules) for rules in all_rules()))


def index_line(rules: Rules) -> dict[str, str]:
    entries = (f"{PLAYS.index(play)}={crossing}" for play, crossing in solve_indices(rules))
    return {line_name("indices", rules): " ".join(entries)}


def share_line(rules: Rules, penetration: int) -> dict[str, str]:
    entries = (f"{s.share:.5f}@{s.unrounded:.2f}" for s in shares(rules.decks, penetration))
    return {line_name("shares", rules, penetration): " ".join(entries)}


def edge_lines(tables: list[Rules]) -> dict[str, str]:
    """Solve the lines of edges.

    It goes a count at a time, because neighbouring rule sets share the slow part of the work.
    """
    indices = {rules: solve_indices(rules) for rules in tables}
    solved = [{r: solve_edge(r, indices[r], count) for r in tables} for count in SOLVED_COUNTS]
    return {
        line_name(kind, rules): " ".join(str(round(at[rules][part] * 10_000)) for at in solved)
        for part, kind in enumerate(("edges", "blackjacks"))
        for rules in tables
    }


if __name__ == "__main__":
    lines = edge_lines(rule_sets("edges"))
    for rules in rule_sets("indices"):
        lines |= index_line(rules)
    for rules in rule_sets("shares"):
        for penetration in PENETRATIONS:
            lines |= share_line(rules, penetration)
    text = "".join(f"{name}: {entries}\n" for name, entries in lines.items())
    FILE.write_text(HEADER + text, encoding="utf-8")
