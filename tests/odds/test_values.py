"""The solver against reference values; tests/cases/README.md credits their source."""

import math
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_web.odds import casino_values, house_edge, simple_values
from blackjack_web.odds.advice import advise
from blackjack_web.odds.casino import move_values
from blackjack_web.rules.cards import Card, Rank, Suit, pack
from blackjack_web.rules.casino import CasinoGame
from blackjack_web.rules.options import Rules
from blackjack_web.rules.shoe import Shoe
from blackjack_web.rules.situations import SimpleSituation

from ..helpers import cases

FULL = (24,) * 9 + (96,)


def numbers(text):
    return tuple(map(int, text.split()))


def solve(row, **options):
    cards = numbers(row["hand"]), int(row["up"]), numbers(row["unseen"])
    return casino_values(*cards, row["soft17"], row["double_after_split"] == "yes", **options)


def reference(row, move):
    """None for a move that is not open."""
    tolerance = 1e-6 if move == "split" else 1e-8
    return pytest.approx(float(row[move]), abs=tolerance) if row[move] else None


def test_casino_values_match_the_reference_even_under_threads():
    rows = cases("casino_moves")
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(solve, rows))
    assert len(rows) == 1342
    for row, values in zip(rows, answers, strict=True):
        for move in ("stand", "hit", "double", "split"):
            assert values.get(move) == reference(row, move), row
        assert values.get("surrender") == (-0.5 if row["double"] else None)


def test_values_under_the_variant_rules_match_the_reference():
    rows = cases("variant_moves")
    assert len(rows) == 320
    for row in rows:
        options = {name: row[name] for name in ("hole_card", "double_on", "split_aces")}
        values = solve(row, **options)
        for move in ("stand", "hit", "double", "surrender", "split"):
            assert values.get(move) == reference(row, move), row


@pytest.mark.parametrize(
    "row", cases("house_edges") + cases("variant_edges"), ids=lambda row: " ".join(row.values())
)
def test_house_edges_match_the_reference(row):
    edge = house_edge(**Rules().changed(row)._asdict())
    assert edge == pytest.approx(float(row["house_edge"]), abs=1e-6)


def test_simple_values_match_the_reference():
    rows = cases("simple_moves")
    assert len(rows) == 110
    for row in rows:
        cards = numbers(row["hand"]), numbers(row["house_showing"])
        expected = {move: float(row[move]) for move in ("stand", "hit")}
        assert simple_values(*cards, row["house_stopped"] == "yes") == pytest.approx(
            expected, abs=1e-8
        )


@pytest.mark.parametrize("splits", [1, 2, 3])
def test_a_split_is_worth_what_the_game_pays_over_every_order_of_the_shoe(splits):
    """Nines against a 7, from nines and tens. Every hand stands, and the House never draws."""
    cards = {score: Card(Rank(score), Suit.SPADES) for score in (7, 9, 10)}
    nets = []
    for rest in {order for order in product((9, 10), repeat=11) if order.count(9) == 4}:
        shoe = Shoe(8, b"", True, pack(cards[score] for score in (9, 7, 9, *rest)))
        game = CasinoGame()
        game.apply("deal", 10, lambda _, shoe=shoe: shoe)
        while game.in_round:
            again = "split" in game.legal_moves() and len(game.box.hands) <= splits
            game.apply("split" if again else "stand")
        nets.append(game.box.net / game.box.bet)
    values = casino_values((9, 9), 7, (0,) * 8 + (4, 7), splits_left=splits)
    assert values["split"] == pytest.approx(sum(nets) / len(nets), abs=1e-12)


def test_a_split_is_not_valued_as_if_a_blunder_had_to_follow():
    """Splitting every further pair of tens would be worth -0.216."""
    unseen = (*FULL[:8], 23, 94)
    assert casino_values((10, 10), 9, unseen)["split"] == pytest.approx(0.225, abs=5e-4)


@pytest.mark.parametrize("size", [1, 2, 5])
def test_the_moves_asked_for_are_rated_in_one_order_whatever_else_is_asked(size):
    every = casino_values((5, 5), 10, FULL)
    assert list(every) == ["stand", "hit", "double", "surrender", "split"]
    for moves in combinations(every, size):
        values = move_values(Rules(), (5, 5), 10, FULL, moves[::-1], splits_left=3)
        assert tuple(values) == moves
        assert values == pytest.approx({move: every[move] for move in moves}, abs=1e-12)


def test_no_hit_or_split_is_solved_unless_it_is_asked_for(monkeypatch):
    monkeypatch.delattr("blackjack_web.odds.casino.SolvedSplit")
    monkeypatch.delattr("blackjack_web.odds.hand.SolvedHand.best_returns")
    assert list(move_values(Rules(), (5, 5), 10, FULL, ["double"], splits_left=3)) == ["double"]


def test_insurance_pays_when_more_than_a_third_of_the_cards_are_tens():
    half_tens = (0,) * 8 + (5, 5)
    values = move_values(Rules(), (9, 9), 1, half_tens, ("insure", "decline"), splits_left=0)
    assert values == {"insure": 0.25, "decline": 0}


class Indexable:
    def __init__(self, number):
        self._number = number

    def __index__(self):
        return self._number


@pytest.mark.parametrize("kind", [np.uint8, Indexable])
def test_any_kind_of_integer_gives_the_values_of_a_plain_one(kind):
    def values(n):
        unseen = [n(24)] * 9 + [n(96)]
        casino = casino_values([n(9), n(9)], n(10), unseen, splits_left=n(1))
        return casino, simple_values([n(10), n(9)], [n(10)]), house_edge(decks=n(8))

    assert values(kind) == values(int)


def test_only_open_moves_are_rated():
    values = casino_values((8, 8), 6, FULL, surrender="none", can_double=False, splits_left=0)
    assert set(values) == {"stand", "hit"}


@given(
    st.one_of(
        st.integers(1, 10).map(lambda c: [c, c]),
        st.lists(st.integers(1, 7), min_size=2, max_size=3),
    ),
    st.integers(1, 10),
    st.lists(st.sampled_from([0, 0, 0, 0, 1, 1, 2, 9]), min_size=10, max_size=10),
    st.sampled_from(["peek", "none"]),
)
def test_a_thin_shoe_gives_possible_values(hand, up, unseen, hole_card):
    values = casino_values(hand, up, unseen, hole_card=hole_card, split_aces="resplit")
    for move, value in values.items():
        assert math.isfinite(value)
        assert abs(value) <= {"split": 8, "double": 2}.get(move, 1) + 1e-9


def test_a_shoe_of_only_tens_is_certain():
    values = casino_values((6, 5), 6, (0,) * 9 + (9,))
    assert values == pytest.approx({"stand": 1, "hit": 1, "double": 2, "surrender": -0.5})


def test_without_a_hole_card_a_certain_blackjack_takes_every_stake():
    values = casino_values((10, 10), 1, (0,) * 9 + (9,), hole_card="none")
    lost = {"stand": -1, "hit": -1, "double": -2, "surrender": -1, "split": -2}
    assert values == pytest.approx(lost)


def test_a_bust_hand_at_the_simple_table_cannot_win_and_the_tie_goes_to_stand():
    assert advise(SimpleSituation((10, 10, 5), (7,), True)) == ({"stand": 0, "hit": 0}, "stand")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: casino_values((10,), 6, FULL), "hand"),
        (lambda: casino_values((10, 6), 11, FULL), "up"),
        (lambda: casino_values((10, 6, 9), 6, FULL), "bust"),
        (lambda: casino_values((10, 6), 6, FULL[1:]), "unseen"),
        (lambda: casino_values((10, 6), 6, FULL, soft17="maybe"), "soft17"),
        (lambda: casino_values((10, 6), 6, FULL, hole_card="late"), "hole_card"),
        (lambda: casino_values((10, 6), 6, FULL, double_on="8-11"), "double_on"),
        (lambda: casino_values((10, 6), 6, FULL, split_aces="twice"), "split_aces"),
        (lambda: simple_values((2, 2, 2), (2, 2)), "too few cards that score 2"),
        (lambda: simple_values((10, 6), (2,), house_stopped=True), "No hidden card"),
        (lambda: house_edge(decks=3), "decks"),
        (lambda: house_edge(decks=[6]), "decks"),
    ],
)
def test_bad_arguments_are_named(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
