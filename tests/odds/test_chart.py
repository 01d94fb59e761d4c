"""The charts that ship, and the move that they give."""

from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

from blackjack_web.odds.chart import UP_CARDS, chart, chart_move
from blackjack_web.odds.chart_solver import solve_chart
from blackjack_web.odds.scores import SCORES
from blackjack_web.rules.hand import is_pair, total
from blackjack_web.rules.options import Rules, all_rules
from scripts import charts

SAMPLE = Random(0).sample(all_rules(), 6)
EUROPE = Rules(surrender="none", hole_card="none", double_on="9-11", split_aces="resplit")


def each(rule_sets):
    return pytest.mark.parametrize("rules", rule_sets, ids=lambda rules: " ".join(map(str, rules)))


@each(SAMPLE)
def test_solving_again_gives_the_chart_that_ships(rules):
    *grids, edge = solve_chart(rules)
    assert chart(rules) == (*grids, pytest.approx(edge, abs=1e-12)), "run `make charts`"


def test_the_file_holds_every_rule_set_and_nothing_else():
    read = {rules: chart(rules) for rules in all_rules()}
    assert charts.write_charts(read).splitlines() == charts.FILE.read_text().splitlines()


def test_every_chart_is_whole_and_names_only_moves_that_its_rules_allow():
    for rules in all_rules():
        hard, soft, pairs, _ = chart(rules)
        rows = [((key // 2, key - key // 2), hard[key], set()) for key in range(4, 21)]
        rows += [((1, key - 11), soft[key], set()) for key in range(12, 21)]
        rows += [((key, key), pairs[key], {"split"}) for key in SCORES]
        assert len(rows) == len(hard) + len(soft) + len(pairs)
        for hand, cells, split in rows:
            assert len(cells) == len(UP_CARDS)
            for move, fallback in set(cells):
                assert move != "double" or rules.may_double(hand)
                assert move != "surrender" or rules.surrender == "late"
                last_resort = fallback if move in ("double", "surrender") else move
                assert last_resort in {"hit", "stand"} | split


def test_a_chart_for_rules_that_are_not_offered_is_refused():
    with pytest.raises(ValueError, match="double_on"):
        chart(Rules(double_on="8-11"))


@pytest.mark.parametrize(
    ("rules", "hand", "up", "moves", "expected"),
    [
        (Rules(), (10, 6), 10, "hit stand double surrender", "surrender"),
        (Rules(), (10, 4, 2), 10, "hit stand", "hit"),
        (Rules(), (1, 7), 6, "hit stand double", "double"),
        (Rules(), (1, 3, 4), 6, "hit stand", "stand"),
        (Rules(), (1, 7, 5), 6, "hit stand", "stand"),
        (Rules(), (1, 5, 5), 6, "hit stand", "stand"),
        (Rules(), (8, 8), 7, "hit stand split", "split"),
        (Rules(), (8, 8), 7, "hit stand", "hit"),
        (Rules(), (8, 8), 6, "hit stand", "stand"),
        (Rules(), (10, 10), 1, "insure decline", "decline"),
        (Rules(soft17="hit"), (8, 8), 1, "hit stand split surrender", "surrender"),
        (Rules(soft17="hit"), (8, 8), 1, "hit stand split", "split"),
        (Rules(), (6, 5), 10, "hit stand double", "double"),
        (EUROPE, (6, 5), 10, "hit stand double", "hit"),
        (EUROPE, (8, 8), 10, "hit stand split", "hit"),
        (EUROPE, (1, 1), 1, "hit stand split", "hit"),
        (EUROPE, (1, 1), 1, "stand split", "split"),
        (EUROPE, (1, 1), 10, "stand split", "split"),
    ],
)
def test_the_charts_move(rules, hand, up, moves, expected):
    assert chart_move(rules, hand, up, moves.split()) == expected


def sets_of_moves(hand):
    """Every way that the rules and the bankroll might leave moves open to a hand that may hit."""
    optional = ["double", "surrender"] if len(hand) == 2 else []
    if is_pair(hand):
        optional.append("split")
    return [{"hit", "stand", *more} for size in range(4) for more in combinations(optional, size)]


@each([Rules(), EUROPE, *SAMPLE])
def test_the_charts_move_is_open_and_is_what_the_cell_shows(rules):
    hard, soft, pairs, _ = chart(rules)
    hands = [hand for size in (2, 3, 4) for hand in combinations_with_replacement(SCORES, size)]
    for hand in [hand for hand in hands if total(hand).score < 21]:
        by_total = (soft if total(hand).soft else hard)[total(hand).score]
        for moves in sets_of_moves(hand):
            row = pairs[hand[0]] if "split" in moves else by_total
            for up, cell in zip(UP_CARDS, row, strict=True):
                shown = cell.move if cell.move in moves else cell.fallback
                assert shown in moves
                assert chart_move(rules, hand, up, moves) == shown
