"""The indices that ship, and the counter's move."""

from random import Random

import pytest

from blackjack_web import CasinoSituation, Rules, basic_strategy, hi_lo, simulate
from blackjack_web.odds.advice import advise, mistake_cost, verdict_on
from blackjack_web.odds.chart import read_lines
from blackjack_web.odds.counting.counter import fair_moves
from blackjack_web.odds.counting.plays import indices
from blackjack_web.odds.counting.solved import COUNTS_FILE, line_name, solved
from blackjack_web.odds.counting.solver import solve_edge, solve_indices
from blackjack_web.odds.counting.worth import SOLVED_COUNTS
from blackjack_web.rules.options import all_rules
from blackjack_web.rules.shoe import PENETRATIONS
from scripts import counts

from ..helpers import cases

NO_SURRENDER = Rules(surrender="none")


def crossings(rules):
    return {str(index.play): index.crossing for index in indices(rules)}


def at(running, hand, up, left=156, rules=Rules(), **more):  # noqa: B008
    """With so many cards unseen, of which the small ones and the tens make this running count."""
    each = left // 13
    small = [each - (running + place) // 5 for place in range(5)]
    unseen = [each, *small, each, each, each, 4 * each]
    unseen[7] += left - sum(unseen)
    return CasinoSituation(rules, hand, up, tuple(unseen), **more)


def test_every_crossing_is_that_of_the_plain_recursion():
    for case in cases("hilo_crossings"):
        rules = Rules(int(case["decks"]), case["soft17"], hole_card=case["hole_card"])
        found = crossings(rules).get(f"{case['row']}/{case['up']}/{case['at_or_above']}")
        within = 0.2 if case["row"] == "pair-10" else 0.1
        expected = pytest.approx(float(case["crossing"]), abs=within) if case["crossing"] else None
        assert found == expected, case


@pytest.mark.parametrize(("decks", "published"), {1: 1.4, 2: 2.4, 4: 2.9, 6: 3.0, 8: 3.1}.items())
def test_insurance_crosses_where_it_is_published_to(decks, published):
    assert crossings(Rules(decks))["insurance/1/insure"] == pytest.approx(published, abs=0.05)


def test_the_plays_that_counters_learn_first_come_first():
    first = list(crossings(NO_SURRENDER))[:2]
    assert first == ["insurance/1/insure", "hard-16/10/stand"]


def test_a_play_that_the_rules_close_is_left_out():
    closed = crossings(Rules()).keys() - crossings(NO_SURRENDER._replace(double_on="9-11")).keys()
    assert {play.partition("/")[0] for play in closed} == {
        "hard-8",
        "soft-17",
        "soft-19",
        "hard-14",
        "hard-15",
        "hard-16",
    }
    assert len(closed) == 12


def test_solving_again_gives_what_ships():
    rules, place = Random(1).choice(all_rules()), SOLVED_COUNTS.index(5)
    assert solve_indices(rules) == list(indices(rules)), "run `make charts`"
    shipped = [int(solved(kind, rules)[place]) / 10_000 for kind in ("edges", "blackjacks")]
    assert solve_edge(rules, indices(rules), SOLVED_COUNTS[place]) == pytest.approx(
        shipped, abs=1e-4
    )
    assert counts.share_line(rules, 65).items() <= read_lines(COUNTS_FILE).items()


def test_the_file_holds_every_rule_set_and_nothing_else():
    kinds = ("indices", "edges", "blackjacks")
    names = {line_name(kind, rules) for kind in kinds for rules in all_rules()}
    names |= {
        line_name("shares", r, cut) for r in counts.rule_sets("shares") for cut in PENETRATIONS
    }
    assert names == set(read_lines(COUNTS_FILE))


@pytest.mark.parametrize(
    ("true_count", "hand", "up", "more", "expected"),
    [
        (4, (10, 9), 1, {"insuring": True}, "insure"),
        (3, (10, 9), 1, {"insuring": True}, "insure"),
        (2, (10, 9), 1, {"insuring": True}, "decline"),
        (2, (10, 4, 2), 10, {}, "stand"),
        (-2, (10, 4, 2), 10, {}, "hit"),
        (2, (10, 6), 10, {}, "surrender"),
        (2, (10, 6), 10, {"rules": NO_SURRENDER}, "stand"),
        (2, (10, 6), 10, {"hands": 2}, "stand"),
        (6, (10, 5), 10, {}, "surrender"),
        (-1, (10, 5), 10, {}, "hit"),
        (1, (1, 6), 2, {}, "double"),
        (1, (1, 4, 2), 2, {}, "hit"),
        (3, (1, 8), 4, {}, "double"),
        (4, (10, 6), 8, {}, "surrender"),
        (-1, (10, 6), 9, {}, "hit"),
        (9, (10, 5), 1, {}, "surrender"),
        (9, (10, 5), 1, {"rules": NO_SURRENDER}, "stand"),
        (6, (10, 10), 5, {}, "split"),
        (6, (10, 10), 5, {"spare_bets": 0}, "stand"),
        (-3, (10, 2), 4, {}, "hit"),
        (5, (5, 5), 10, {}, "double"),
        (5, (5, 3, 2), 10, {}, "hit"),
        (5, (8, 8), 10, {"rules": NO_SURRENDER}, "split"),
        (-5, (6, 6), 5, {}, "split"),
        (0, (7, 7), 10, {"rules": Rules(decks=1)}, "surrender"),
        (5, (1, 1), 6, {"rules": Rules(split_aces="resplit"), "hands": 2}, "split"),
    ],
)
def test_the_counters_move(true_count, hand, up, more, expected):
    seen = at(3 * true_count, hand, up, **more)
    assert (seen.true_count, hi_lo(seen)) == (true_count, expected)


def test_a_true_count_is_rounded_down():
    assert [at(running, (10, 6), 10, left=104).true_count for running in (-1, 0, 1, 2)] == [
        -1,
        0,
        0,
        1,
    ]


@pytest.mark.parametrize(
    ("running", "left", "fair"),
    [
        (6, 110, {"insure", "decline"}),  # 2.8, but 3 by two decks
        (5, 85, {"insure"}),
        (7, 120, {"insure", "decline"}),  # 3.0, but 2.8 by two and a half
        (6, 117, {"insure", "decline"}),  # midway between two estimates
        (6, 118, {"decline"}),
        (1, 12, {"insure", "decline"}),  # nobody judges that no deck is left
    ],
)
def test_the_move_for_the_nearest_half_deck_is_right_too(running, left, fair):
    seen = at(running, (10, 9), 1, left, insuring=True)
    assert fair_moves(seen) == fair
    assert {move for move in seen.moves if verdict_on(seen, move, "hi-lo") == "right"} == fair


def test_a_move_is_graded_by_the_standard_that_is_passed_in():
    seen = at(12, (10, 4, 2), 10)
    assert [verdict_on(seen, move) for move in ("hit", "stand")] == ["right", "better"]
    assert [verdict_on(seen, move, "hi-lo") for move in ("hit", "stand")] == ["mistake", "right"]
    assert 0 < mistake_cost(seen, "hit", "hi-lo") == advise(seen).gain("stand", over="hit")


def test_the_bot_makes_an_open_move_that_is_no_mistake_under_any_rules():
    departures = 0

    def graded(seen):
        nonlocal departures
        move = hi_lo(seen)
        assert verdict_on(seen, move, "hi-lo") == "right"
        departures += move != basic_strategy(seen)
        return move

    for seed, rules in enumerate(all_rules()[::7]):
        simulate(graded, table="casino", rounds=50, seed=seed, rules=rules, penetration=85)
    assert departures > 200


def test_the_bot_has_nothing_to_count_at_the_simple_table():
    results = [simulate(bot, table="simple", rounds=50, seed=1) for bot in (hi_lo, basic_strategy)]
    assert results[0] == results[1]
