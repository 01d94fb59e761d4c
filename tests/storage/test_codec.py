"""Whatever a player does, storing them and loading them again changes nothing."""

from dataclasses import dataclass

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack_web import WebUI
from blackjack_web.player import casino, simple
from blackjack_web.player.model import Player, Tally
from blackjack_web.player.practice import drills
from blackjack_web.player.shuffler import Shuffler
from blackjack_web.rules.cards import parse_cards
from blackjack_web.storage.codec import decode, encode

from ..helpers import contents
from ..rules.test_casino import ALL_RULES, STACKS


def assert_unchanged_by_storing(*values):
    assert [contents(decode(encode(one), type(one))) for one in values] == [*map(contents, values)]


@settings(max_examples=40)
@given(
    st.sampled_from(ALL_RULES),
    st.sampled_from(STACKS),
    st.sampled_from(["pairs", "test"]),
    st.randoms(use_true_random=True),
)
def test_nothing_is_lost_or_changed(rules, stack, drill, random):
    player = Player(coach="after")
    shuffler = Shuffler(stacked_shoe=tuple(parse_cards(stack)), seed=str(random.random()))
    casino.change_rules(player, rules)
    for _ in range(12):
        game = player.casino.game
        bet = min(random.choice([5, 25, 500]), game.box.bankroll // 100)
        casino.play(player, random.choice(game.legal_moves()), str(bet), shuffler)

        round_ = simple.resume(player.simple, WebUI())
        action = random.choice(round_.legal_moves()) if round_ else "deal"
        simple.play(player, action, WebUI({"hit": True, "stand": False}.get(action)), shuffler)

        if (asked := player.practice.question) and not asked.answer:
            drills.answer(player, random.choice(asked.spot.situation(rules).moves), shuffler)
        else:
            drills.deal(player, drill, shuffler)
        assert_unchanged_by_storing(player, *player.history)


def test_a_new_field_takes_its_default():
    @dataclass
    class LaterTally(Tally):
        blackjacks: int = 7

    assert decode(encode(Tally(1, 2, 3)), LaterTally) == LaterTally(1, 2, 3, 7)


def test_a_value_that_cannot_be_stored_is_refused_by_its_type():
    with pytest.raises(TypeError, match="complex cannot be stored"):
        encode({"own": 1j})
