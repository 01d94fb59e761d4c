"""A finished round, played again from its seed."""

from random import Random

import pytest

from blackjack_web import Card, Rules, Suit
from blackjack_web.player import casino
from blackjack_web.player.model import Player
from blackjack_web.player.replay import hands_follow_from_seed
from blackjack_web.rules.shuffle import check_deal, seed_hash

from .play import at_casino, at_simple, casino_round


def cards_follow_from_seed(played):
    seed, skip = played.shuffle.seed, played.shuffle.skip
    return check_deal(seed, seed_hash(seed), played.dealt.cards, played.decks, skip) is None


@pytest.mark.parametrize("hole_card", ["peek", "none"])
def test_rounds_of_every_kind_follow_from_their_seeds(hole_card):
    player, random = Player(), Random(2)
    casino.change_rules(player, Rules(decks=1, split_aces="resplit", hole_card=hole_card))
    for hits in range(4):
        at_simple(player, f"deal {'hit ' * hits} stand")
    while player.rounds < 80:
        at_casino(player, random.choice(player.casino.game.legal_moves()), bet=5)
    moves = {made.move for played in player.history for made in played.decisions}
    assert moves >= {"hit", "stand", "double", "split", "surrender"}
    assert all(map(cards_follow_from_seed, player.history))
    assert all(map(hands_follow_from_seed, player.history))


@pytest.mark.parametrize("table", ["simple", "casino"])
@pytest.mark.parametrize("change", ["a card of yours", "a card of the House's", "a swap"])
def test_a_round_with_a_card_changed_does_not_follow_from_its_seed(table, change):
    player = at_simple(Player(), "deal stand") if table == "simple" else casino_round(Player())
    (played,) = player.history
    assert hands_follow_from_seed(played)
    house = played.house.cards
    yours = (played.hand if table == "simple" else played.hands[0].cards).cards
    if change == "a swap":
        house[0], yours[0] = yours[0], house[0]
    else:
        hand = yours if change == "a card of yours" else house
        hand[0] = Card(hand[0].rank, Suit(hand[0].suit % 4 + 1))  # the same score
    assert not hands_follow_from_seed(played)
