import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_web import BlackjackGame
from blackjack_web.rules.cards import DECK, parse_cards, unpack

from ..helpers import deck


class Bot:
    """Gives its answers in turn, then none, and notes every call."""

    def __init__(self, *answers):
        self.answers, self.calls = list(answers), []

    def set_game(self, game):
        self.game = game

    def display(self):
        self.calls.append(f"{len(self.game.house_cards)}-{len(self.game.your_cards)}")
        on_table = [*self.game.house_cards, *self.game.your_cards]
        self.all_cards = sorted([*on_table, *unpack(self.game.snapshot()["deck"])])

    def hit_me(self):
        self.calls.append("ask")
        return self.answers.pop(0) if self.answers else None

    def game_over(self):
        self.calls.append("over")


def play(bot, cards):
    game = BlackjackGame(bot, cards)
    game.start()
    game.play()
    game.end()
    return game


def test_the_house_draws_between_questions_and_each_card_is_displayed():
    play(bot := Bot(True, False), deck("2S 2H 3H 3C 2D 4C 3D 5C 4D"))
    assert bot.calls == ["2-2", "3-2", "ask", "3-3", "4-3", "ask", "5-3", "6-3", "over"]


def test_a_paused_round_has_no_end_and_resumes_at_the_same_question():
    game = play(Bot(), deck("2S 2H 3H 3C"))
    assert game.outcome is None
    assert str(game.house_cards).startswith("?\n2 of Hearts")
    assert game.score(game.house_cards) == game.house_cards.visible_score + 2
    BlackjackGame.restore(bot := Bot(), game.snapshot()).play()
    assert bot.calls == ["3-2", "ask"]


def test_the_end_may_be_repeated():
    game = play(bot := Bot(False), deck("10S 9H 10H 9C"))
    game.play()
    game.end()
    assert bot.calls == ["2-2", "ask", "over", "over"]
    assert game.outcome == ("lose", "tie")


def test_you_are_done_when_the_deck_runs_out():
    game = play(Bot(True, True), parse_cards("2S 2H 3H 3C 2D 4C"))
    assert (len(game.house_cards), len(game.your_cards)) == (3, 3)
    assert game.outcome == ("win", "higher")


def test_calls_out_of_order_name_the_cause():
    with pytest.raises(RuntimeError, match="start"):
        BlackjackGame(Bot()).play()
    with pytest.raises(RuntimeError, match="has been dealt"):
        play(Bot(), DECK).start()
    with pytest.raises(ValueError, match="needs 4 cards"):
        play(Bot(), DECK[:3])


@given(st.permutations(DECK), st.integers(0, 50))
def test_there_are_52_distinct_cards_at_all_times(cards, hits):
    class Counting(Bot):
        def display(self):
            super().display()
            assert self.all_cards == list(DECK)

    game = play(Counting(*[True] * hits, False), cards)
    dealt = game.dealing_order()
    assert dealt == cards[: len(dealt)]


@given(st.permutations(DECK), st.integers(0, 50))
def test_storing_at_every_question_gives_the_same_round(cards, hits):
    answers = [True] * hits + [False]
    straight, game = play(Bot(*answers), cards), play(Bot(), cards)
    for answer in answers:
        game = BlackjackGame.restore(Bot(answer), json.loads(json.dumps(game.snapshot())))
        game.play()
        game.end()
    assert game.snapshot() == straight.snapshot()
    assert game.outcome == straight.outcome is not None


@given(st.permutations(DECK), st.integers(0, 6))
def test_a_restored_game_knows_whether_the_house_has_stopped(cards, hits):
    game = play(Bot(*[True] * hits), cards)
    restored = BlackjackGame.restore(Bot(), game.snapshot())
    passes = [event.kind for event in game.events].count("house-stops")
    assert restored.house_stopped == game.house_stopped == passes
