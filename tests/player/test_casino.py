"""What a move at the Casino does to a player."""

import pytest

from blackjack_web.odds import casino_values
from blackjack_web.odds.advice import taught_move
from blackjack_web.player import casino, history
from blackjack_web.player.model import Grades, Player, Spot, Tally
from blackjack_web.rules.errors import BadInput, IllegalMove
from blackjack_web.rules.options import Rules
from blackjack_web.rules.situations import CasinoSituation

from .play import at_casino, at_simple


def test_a_mistake_costs_the_charts_value_less_the_moves_in_chips():
    player = at_casino(Player(), "deal stand", "10S 10H 6S 9S", bet=25)
    values = casino_values((10, 6), 10, (24, 24, 24, 24, 24, 23, 24, 24, 24, 94))
    cost = pytest.approx(25 * (values["surrender"] - values["stand"]))
    assert player.casino.grades == Grades(rounds=1, decisions=1, mistakes=1, cost=cost, net=-2500)
    assert player.history[0].mistake_cost == cost
    assert player.practice.mistakes == [Spot((6, 10), 10)]


def test_beating_the_chart_costs_nothing_and_earns_nothing():
    player = at_casino(Player(), "deal hit stand", "7S 10H 5S 9S 4S")
    seen = player.casino.judged.situation
    values = casino_values(seen.hand, seen.up, seen.unseen)
    assert (taught_move(seen), values["stand"] > values["hit"]) == ("hit", True)
    assert [made.cost for made in player.history[0].decisions] == [0, 0]


def test_following_the_chart_is_never_marked_as_a_mistake():
    player = Player()
    casino.change_rules(player, Rules(decks=2))
    game = player.casino.game
    while player.rounds < 400:
        move = taught_move(CasinoSituation.of(game)) if game.in_round else "deal"
        at_casino(player, move, bet=5)
    assert player.casino.grades.decisions > 400
    assert (player.casino.grades.mistakes, player.practice.mistakes) == (0, [])


def test_a_round_counts_only_once_it_is_over():
    player = at_casino(Player(), "deal hit", "2S 6H 3S 10S 4S 10H")
    assert (player.casino.grades, player.rounds, player.history) == (Grades(), 0, [])
    assert at_casino(player, "stand").casino.tally == Tally(wins=1)
    assert (player.casino.grades.decisions, player.casino.decisions) == (2, [])


def test_fresh_chips_are_in_the_ledger_and_not_in_the_net():
    player = at_casino(Player(), "deal double rebuy", "6S 10H 5S 9S 2S 10S 10D 8S 9H", bet=498)
    at_casino(player, "deal stand")
    assert player.casino.ledger == [(0, 100_000), (0, 400), (99_600, 99_000)]
    assert (player.casino.net, player.history[-1].chips_added) == (-100_600, 99_600)


def test_a_closed_move_is_refused_before_its_bet_is_read():
    with pytest.raises(IllegalMove):
        at_casino(at_casino(Player(), "deal", "10S 10H 6S 9S"), "deal", bet="x")
    with pytest.raises(BadInput, match="Type a number"):
        at_casino(Player(), "deal", bet="x")


def test_rounds_are_numbered_over_both_tables_and_found_by_number():
    player = at_simple(at_casino(Player(), "deal stand", "10S 10H 9S 9H"), "deal stand")
    assert [history.find(player, number).table for number in (1, 2)] == ["casino", "simple"]
    del player.history[0]
    with pytest.raises(history.RoundNotKept):
        history.find(player, 1)


def test_a_seed_is_revealed_only_once_its_shoe_is_retired():
    player = Player()
    while not player.rounds:
        at_casino(player, player.casino.game.legal_moves()[0])
    (played,) = player.history
    assert history.revealed_seed(player.casino.game.table, played) is None
    casino.retire_shoe(player, played)
    assert history.revealed_seed(player.casino.game.table, played) == played.shuffle.seed.hex()
