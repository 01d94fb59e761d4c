"""A round at the console that can be repeated."""

import pytest

from blackjack_web import BlackjackGame, SimpleUI

from .test_commands import run


def test_a_seed_deals_the_librarys_round_for_that_seed(capsys):
    BlackjackGame(SimpleUI(), seed=0).start()
    deal = capsys.readouterr().out
    assert run("console", "--seed=0", typed="n\n", STACKED_DECK="2C 3C").output.startswith(deal)
    assert not run("console", "--seed=1", typed="n\n").output.startswith(deal)


def test_the_cards_come_first_and_the_rest_repeat_too():
    first, second = (run("console", "--cards", "AD 7H, qh", typed="y\ny\nn\n") for _ in range(2))
    assert first.output.startswith("\nHouse holds:\n?\n7 of Hearts\nYou hold:\nQueen of Hearts\n")
    assert first.output == second.output


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--seed=1", "--cards=AD"], "not both"),
        (["--cards=AD 1X"], "Cannot read '1X'"),
        (["--cards=AD AD"], "AD is stacked 2 times"),
        (["--cards="], "Give the cards"),
    ],
)
def test_a_round_that_cannot_be_dealt_says_why(words, cause):
    result = run("console", *words)
    assert result.exit_code
    assert cause in result.stderr
