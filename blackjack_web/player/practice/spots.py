"""Which hands practice can deal, and the cell of the chart that each belongs to."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import Any, Literal, NamedTuple

from ...odds.advice import advise, taught_move
from ...odds.chart import UP_CARDS, Row, chart, chart_move
from ...odds.scores import COMPLETES_BLACKJACK, SCORES
from ...rules.hand import is_pair, total
from ...rules.options import Rules
from ...rules.shoe import full_shoe
from ...rules.situations import CasinoSituation
from ..model import Spot, Twist

MOST_CARDS = 4  # Practice makes up no longer hand than this.


class Square(NamedTuple):
    """A cell of the chart, and the form in which it is asked.

    The forms are the `first` two cards, a `longer` hand, a pair with `no-chips` for a second bet,
    and the offer of `insurance`.
    """

    row: Row
    up: int
    form: Literal["first", "longer"] | Twist = "first"

    @classmethod
    def of(cls, spot: Spot) -> "Square":
        form: Literal["first", "longer"] = "first" if len(spot.hand) == 2 else "longer"
        return cls(Row.of(spot.hand, may_split=is_pair(spot.hand)), spot.up, form)

    @classmethod
    def asked_in(cls, seen: CasinoSituation) -> "Square":
        """The square that teaches a decision at any table, where the usual move may be closed."""
        if seen.insuring:
            return INSURANCE[min(most for most in INSURANCE if most >= total(seen.hand).score)]
        usual = cls.of(Spot(seen.hand, seen.up))
        if chart(seen.rules).cell(usual.row, usual.up).move in seen.moves:
            return usual
        return usual._replace(form="no-chips" if is_pair(seen.hand) else "longer")

    @property
    def twist(self) -> Twist | None:
        return None if self.form in ("first", "longer") else self.form

    @property
    def line(self) -> str:
        """A name for the square's row in its form, such as `hard-16` or `longer-hard-16`."""
        return str(self.row) if self.form == "first" else f"{self.form}-{self.row}"

    def move(self, rules: Rules) -> str:
        """The chart's move here."""
        if self.twist:
            spot = Spot(self.row.two_card_hands()[0], self.up)
            return taught_move(spot.situation(rules, self.twist))
        move, fallback = chart(rules).cell(self.row, self.up)
        return move if self.form == "first" else fallback or move


@cache
def squares_in(line: str) -> list[Square]:
    """The squares whose `line` this is, in the order of their up cards."""
    parts: list[Any] = line.rsplit("-", 2)
    *form, kind, key = parts
    return [Square(Row(kind, int(key)), up, *form) for up in UP_CARDS]


# Insurance is the same with any hand. It has several squares, since a guess is right half the time.
# Each stands for the totals up to its own, and the last is "even money".
INSURANCE = {
    16: Square(Row("hard", 16), 1, "insurance"),
    19: Square(Row("hard", 19), 1, "insurance"),
    20: Square(Row("pair", 10), 1, "insurance"),
    21: Square(Row("soft", 21), 1, "insurance"),
}


def _openings() -> dict[Square, list[Spot]]:
    openings = defaultdict(list)
    for hand in combinations_with_replacement(SCORES, 2):
        for spot in (Spot(hand, up) for up in UP_CARDS if total(hand).score < 21):
            openings[Square.of(spot)].append(spot)
    return dict(openings)


# Each cell lists its two-card hands. Hard 4, hard 20 and soft 12 have none: those are pairs.
OPENINGS = _openings()


def hands_in(square: Square, rules: Rules) -> dict[Spot, float]:
    """The square's hands, each with the chance that a round brings it to a player of the chart."""
    form = "first" if square.twist else square.form
    return _hands_against(square.up, rules).get(Square(square.row, square.up, form), {})


@lru_cache(maxsize=4 * len(UP_CARDS))
def _hands_against(up: int, rules: Rules) -> dict[Square, dict[Spot, float]]:
    """Deal every hand from a full shoe, card by card, for as long as it would take another.

    A hand that arises only where a double or a split is closed has a chance of 0.
    """
    found: dict[Square, dict[Spot, float]] = defaultdict(dict)
    shoe = full_shoe(rules.decks)
    drawing: dict[tuple[int, ...], float] = {(): shoe[up - 1] / sum(shoe)}
    for _ in range(MOST_CARDS):
        dealt, drawing = _with_another_card(drawing, up, rules), {}
        for hand, chance in dealt.items():
            if len(hand) == 1:
                drawing[hand] = chance
                continue
            spot = Spot(hand, up)
            seen = spot.situation(rules)
            found[Square.of(spot)][spot] = chance * _chance_of_passing_the_peek(seen)
            if would_draw(hand, up, rules):
                drawing[hand] = chance if taught_move(seen) == "hit" else 0.0
    return dict(found)


def _with_another_card(
    hands: dict[tuple[int, ...], float], up: int, rules: Rules
) -> dict[tuple[int, ...], float]:
    longer: dict[tuple[int, ...], float] = defaultdict(float)
    for hand, chance in hands.items():
        unseen = Spot(hand, up).situation(rules).unseen
        for card in SCORES[: 21 - sum(hand)]:
            if unseen[card - 1]:
                longer[tuple(sorted((*hand, card)))] += chance * unseen[card - 1] / sum(unseen)
    return longer


def _chance_of_passing_the_peek(seen: CasinoSituation) -> float:
    if not seen.rules.peeks or seen.up not in COMPLETES_BLACKJACK:
        return 1
    return 1 - seen.unseen[COMPLETES_BLACKJACK[seen.up] - 1] / sum(seen.unseen)


def would_draw(hand: Sequence[int], up: int, rules: Rules) -> bool:
    """Whether the chart takes a card, if the only other choice is to stand."""
    return chart_move(rules, hand, up, ("hit", "stand")) == "hit"


def can_be_dealt(spot: Spot, rules: Rules) -> bool:
    """Whether the shoe holds the spot's cards. One deck cannot deal five aces."""
    return min(spot.situation(rules).unseen) >= 0


def bears_out_the_chart(seen: CasinoSituation) -> bool:
    """Whether no move beats the chart's with these very cards."""
    advice = advise(seen)
    return not advice.gain(advice.best, over=taught_move(seen))


def spot_for(seen: CasinoSituation, rules: Rules) -> Spot | None:
    """The hand to practise after a mistake at the table, if practice would teach the same move.

    It may not: there a double, a split or a surrender can be open that was not at the table.
    """
    spot = Spot(tuple(sorted(seen.hand)), seen.up)
    if seen.insuring or not can_be_dealt(spot, rules):
        return None
    return spot if taught_move(spot.situation(rules)) == taught_move(seen) else None


def is_borderline(square: Square, rules: Rules) -> bool:
    """Whether a neighbouring cell has another move. Those are the cells that people get wrong."""
    grid, column = chart(rules).grid(square.row.kind), UP_CARDS.index(square.up)
    cells = grid[square.row.key]
    beside = cells[max(column - 1, 0) : column + 2]
    above_and_below = [grid.get(square.row.key + step, cells)[column] for step in (-1, 1)]
    return any(cell.move != cells[column].move for cell in beside + above_and_below)
