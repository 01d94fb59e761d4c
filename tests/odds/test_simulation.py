"""Bots at the real tables. Every run has a seed, so none of these can fail by chance."""

import gc
import math
import statistics
from itertools import islice

import numpy as np
import pytest

from blackjack_web import CasinoGame, CasinoSituation, Rules, basic_strategy, hi_lo, simulate
from blackjack_web.odds import house_edge
from blackjack_web.odds.simulation import casino_rounds

each_table = pytest.mark.parametrize("table", ["simple", "casino"])


def hit_below(limit):
    def bot(seen):
        if "decline" in seen.moves:
            return "decline"
        return "hit" if sum(seen.hand) < limit else "stand"

    return bot


def shown_to(bot, **arguments):
    shown = []
    simulate(lambda seen: shown.append(seen) or bot(seen), seed=1, **arguments)
    return shown


def test_hitting_below_17_wins_its_exact_share():
    result = simulate(hit_below(17), table="simple", rounds=30_000, seed=1)
    assert result.mean == pytest.approx(0.402502923657, abs=3 * result.standard_error)


def test_basic_strategy_loses_about_the_house_edge():
    rules = Rules(decks=8, blackjack_pays="6:5", soft17="hit")
    result = simulate(basic_strategy, table="casino", rounds=40_000, seed=1, rules=rules)
    edge = house_edge(**rules._asdict())
    assert result.mean == pytest.approx(-edge, abs=3 * result.standard_error)


def test_always_surrendering_loses_its_exact_share_of_first_rounds():
    def give_up(seen):
        return "decline" if "decline" in seen.moves else "surrender"

    blackjack = 2 * 4 * 16 / (52 * 51)
    both = blackjack * 2 * 3 * 15 / (50 * 49)
    yours = the_houses = blackjack - both
    exact = 1.5 * yours - the_houses - 0.5 * (1 - yours - the_houses - both)
    games = (CasinoGame(Rules(decks=1), seed=seed) for seed in range(8000))
    gains = [next(casino_rounds(give_up, game)) for game in games]
    error = statistics.stdev(gains) / math.sqrt(len(gains))
    assert statistics.fmean(gains) == pytest.approx(exact, abs=3 * error)


def test_the_result_is_that_of_a_game_played_by_hand():
    game, gains = CasinoGame(Rules(decks=2), seed="demo"), []
    for _ in range(300):
        game.apply("deal", bet=5)
        while game.in_round:
            game.apply(basic_strategy(CasinoSituation.of(game)))
        gains.append(game.gain / 5)
    result = simulate(basic_strategy, table="casino", rounds=300, seed="demo", rules=game.rules)
    assert result.mean == pytest.approx(statistics.fmean(gains))
    assert result.standard_error == pytest.approx(statistics.stdev(gains) / math.sqrt(300))


@each_table
def test_numpys_integers_give_the_result_of_the_equal_ints(table):
    plain = simulate(basic_strategy, table=table, rounds=50, seed=3)
    assert simulate(basic_strategy, table=table, rounds=np.int32(50), seed=np.int64(3)) == plain


def test_bets_are_asked_for_with_the_count_of_the_shoe_that_will_deal():
    game, counts, gains = CasinoGame(Rules(decks=2), seed=1, penetration=50), [], []
    for _ in range(200):
        unseen = game.table.unseen()
        running = unseen[0] + unseen[9] - sum(unseen[1:6])
        counts.append(running * 52 // sum(unseen) if sum(unseen) >= 52 else 0)
        game.apply("deal", bet=5)
        while game.in_round:
            game.apply(hi_lo(CasinoSituation.of(game)))
        gains.append(max(counts[-1], 0) * game.gain / 5)
    asked = []
    result = simulate(
        hi_lo,
        table="casino",
        rounds=200,
        seed=1,
        rules=game.rules,
        penetration=np.int64(50),
        bets=lambda count: asked.append(count) or np.maximum(count, 0),
    )
    assert asked == counts
    assert result.mean == pytest.approx(statistics.fmean(gains))


def test_one_round_tells_nothing_of_the_error():
    assert simulate(basic_strategy, table="simple", rounds=1).standard_error == math.inf


def test_a_bot_that_loses_a_fortune_can_still_double():
    shown = shown_to(hit_below(22), table="casino", rounds=500)
    openings = [seen for seen in shown if "surrender" in seen.moves]
    assert len(openings) > 400
    assert all("double" in seen.moves for seen in openings)


def test_every_bot_is_dealt_the_same_simple_hands():
    def openings(bot):
        return [seen for seen in shown_to(bot, table="simple", rounds=50) if len(seen.hand) == 2]

    assert openings(hit_below(0)) == openings(hit_below(99))
    assert len(set(openings(hit_below(0)))) > 40


def test_every_bot_is_dealt_from_the_same_shoes_however_fast_it_uses_them():
    def shoes(bot):
        game = CasinoGame(Rules(decks=1), seed=1)
        return list(
            dict.fromkeys(game.table.shoe.order for _ in islice(casino_rounds(bot, game), 60))
        )

    slow, fast = shoes(hit_below(0)), shoes(hit_below(21))
    assert 5 < len(slow) < len(fast)
    assert slow == fast[: len(slow)]


@each_table
def test_a_bot_can_reach_nothing_but_small_numbers_and_the_names_of_rules(table):
    reached = shown_to(basic_strategy, table=table, rounds=50)
    for thing in reached:
        if isinstance(thing, tuple):
            reached += [held for held in gc.get_referents(thing) if held is not type(thing)]
        else:
            assert thing in Rules() or thing in range(6 * 16 + 1)


@each_table
def test_both_tables_name_the_cards_and_moves_alike(table):
    for seen in shown_to(hit_below(17), table=table, rounds=20):
        assert {*seen.hand, *seen.house_showing} <= set(range(1, 11))
        assert seen.house_showing
        assert {"stand", "decline"} & set(seen.moves)


@pytest.mark.parametrize("answer", [None, True, "double", "Hit", ["hit"]], ids=str)
def test_an_illegal_answer_names_the_round_and_the_open_moves(answer):
    answers = iter(["stand", "stand", answer])
    with pytest.raises(RuntimeError) as refusal:
        simulate(lambda _: next(answers), table="simple", rounds=5)
    assert str(refusal.value).startswith(f"In round 3 the bot answered {answer!r}")
    assert str(refusal.value).endswith("The open moves were 'hit', 'stand'.")


def test_a_bot_that_has_not_heard_of_insurance_is_told():
    with pytest.raises(RuntimeError, match=r"In round \d+ .* were 'insure', 'decline'"):
        simulate(lambda _: "stand", table="casino", rounds=500, seed=1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"table": "Casino"}, "table must be 'simple' or 'casino', not 'Casino'"),
        ({"rounds": 0}, "rounds must be an int of at least 1, not 0"),
        ({"rounds": 1e5}, "rounds must be an int"),
        ({"rules": Rules(decks=5)}, "decks cannot be 5"),
        ({"table": "simple", "rules": Rules()}, "rules are for the Casino table"),
        ({"penetration": 0.75}, "penetration cannot be 0.75. Choose from 50, 55, 60"),
        ({"penetration": 0}, "penetration cannot be 0"),
        ({"table": "simple", "penetration": 75}, "penetration and bets are for the Casino"),
        ({"table": "simple", "bets": abs}, "penetration and bets are for the Casino"),
        ({"bets": lambda _: -1}, "At a true count of 0, bets gave -1"),
        ({"bets": lambda _: None}, "bets gave None"),
        ({"bets": lambda _: math.nan}, "bets gave nan"),
    ],
)
def test_a_bad_argument_is_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        simulate(basic_strategy, **{"table": "casino", "rounds": 10} | arguments)
