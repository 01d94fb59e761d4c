"""Whoever plays by what the pages show is never told of a mistake.

The reader here knows only the index card, the chart, and the Count panel or the tray.
"""

import re
from math import floor
from random import Random

import pytest

from blackjack_web import CasinoGame, CasinoSituation
from blackjack_web.odds.advice import follows
from blackjack_web.odds.chart import chart_move
from blackjack_web.odds.counting.plays import indices
from blackjack_web.rules.hand import total
from blackjack_web.rules.options import all_rules
from blackjack_web.web.casino.shoe import shown_shoe
from blackjack_web.web.counting.display import index_row
from blackjack_web.web.display.numbers import signed


def read(number):
    return float(number.replace("\N{MINUS SIGN}", "-"))


def by_the_panel(shoe):
    return floor(read(signed(shoe.true_count, 1)))


def by_the_tray(shoe):
    held = re.search(r"about ([\d.]+) of", shoe.tray.description)
    decks_left = shoe.tray.decks - (float(held[1]) if held else 0)
    return floor(shoe.running_count / max(decks_left, 0.5))


def move_on_the_card(card, seen, true_count):
    """Follow the index card as its own notes say to."""

    def by_chart(moves):
        return chart_move(seen.rules, seen.hand, seen.up, moves)

    (score, soft), up = total(seen.hand), "A" if seen.up == 1 else seen.up
    names = [f"{'Soft ' if soft else ''}{score} against {up}"]
    if seen.insuring:
        names = ["Insurance"]
    elif {"split", "hit"} <= set(seen.moves):
        like_its_total = by_chart(seen.moves) == by_chart(set(seen.moves) - {"split"})
        names = [f"{seen.hand[0]}, {seen.hand[0]} against {up}", *names * like_its_total]
    rows = [row for row in card if row.name in names and row.above in seen.moves]
    moves = {row.above: row.above if true_count >= read(row.start) else row.below for row in rows}
    if "surrender" in moves:
        surrenders = moves.pop("surrender") == "surrender"
        return "surrender" if surrenders else next(iter(moves.values()), "hit")
    if moves and by_chart(seen.moves) != "surrender":
        return next(iter(moves.values()))
    return by_chart(seen.moves)


@pytest.mark.parametrize("true_count_of", [by_the_panel, by_the_tray])
def test_the_move_that_the_pages_give_is_always_right(true_count_of):
    departures = 0
    for seed, rules in enumerate(Random(0).sample(all_rules(), 40)):
        game = CasinoGame(rules, seed=seed, penetration=85)
        card = [index_row(index) for index in indices(rules)]
        for _ in range(400):
            game.box.bankroll = 100_000
            game.apply("deal")
            while game.in_round:
                seen = CasinoSituation.of(game)
                move = move_on_the_card(card, seen, true_count_of(shown_shoe(game.table)))
                assert follows(seen, move, "hi-lo"), (seen, move)
                departures += not follows(seen, move, "chart")
                game.apply(move)
    assert departures > 500
