import csv

import pytest

from blackjack_web.player.challenges.board import Board, Entry, Score
from blackjack_web.rules.errors import Refusal
from blackjack_web.web.challenges.display import standings
from blackjack_web.web.challenges.export import board_csv


def board_of(**scores):
    board = Board()
    for name, (cost, net) in scores.items():
        board.add(Entry(f"tag of {name}", name, [], Score(net, mistakes=int(cost > 0), cost=cost)))
    return board


def test_a_board_ranks_by_the_cost_of_mistakes_and_then_by_chips():
    board = board_of(lucky=(0.5, 9000), unlucky=(0.0, -9000), best=(0.0, 100), worst=(0.6, 0))
    assert [entry.name for entry in board.ranked()] == ["best", "unlucky", "lucky", "worst"]


def test_a_players_first_entry_stands_and_its_number_is_never_reused():
    board = board_of(first=(0, 0), second=(0, 0))
    board.add(Entry("tag of first", "again", [], Score(1, 0, 0.0)))
    board.forget("tag of second")
    board.add(Entry("another", "third", [], Score(0, 0, 0.0)))
    assert [(entry.number, entry.name) for entry in board.entries] == [(1, "first"), (3, "third")]


def test_a_board_holds_500():
    board = board_of(**dict.fromkeys(map(str, range(500)), (0, 0)))
    assert len(standings(board, "")) == 500
    with pytest.raises(Refusal, match="it holds 500 entries"):
        board.add(Entry("late", "Late", [], Score(0, 0, 0.0)))


def test_rows_that_look_equal_share_a_place():
    board = board_of(a=(0.121, 0), b=(0.118, 0), richer=(0.124, 100))
    assert [(row.label, row.place) for row in standings(board, "")] == [
        ("richer", 1),
        ("a", 2),
        ("b", 2),
    ]


def test_names_that_could_be_mistaken_get_their_numbers():
    names = ["Sam", "sam\u200b", "You", "House", "Sam #1", "Al", "Max", "\u041c\u0430\u0445"]
    labels = board_of(**dict.fromkeys(names, (0, 0))).labels().values()
    numbers = [label.removeprefix(name) for name, label in zip(names, labels, strict=True)]
    assert numbers == [" #1", " #2", " #3", " #4", " #5", "", " #7", " #8"]


def test_the_csv_has_every_name_as_text():
    formulas = ["=1+1", "+SUM(A1)", "@x", "-2", "007", "May 5", "true"]
    board = board_of(**dict.fromkeys([*formulas, 'Zoë "a;=1", b'], (1.005, -750)))
    rows = list(csv.DictReader(board_csv(board).splitlines()))
    assert [row["name"] for row in rows] == [*(f"'{name}" for name in formulas), 'Zoë "a;=1", b']
    assert [*rows[0].values()] == ["1", "'=1+1", "1", "1.00", "-7.50"]
