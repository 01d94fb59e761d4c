from collections import Counter

import pytest

from blackjack_web import Card, CardPile, Rank, Suit
from blackjack_web.rules.cards import DECK, pack, parse_cards, unpack
from blackjack_web.rules.shuffle import check_deal, fresh_cards, seed_hash, shuffled

from ..helpers import SEED


def test_cards_are_ordered_by_rank_then_suit():
    assert sorted(parse_cards("AC 2S KH 2C 2H 2D")) == parse_cards("2C 2D 2H 2S KH AC")
    assert (Rank.TWO, Rank.ACE) == (2, 14)


def test_the_side_that_is_up_changes_only_the_name():
    up, down = Card(Rank.QUEEN, Suit.HEARTS), Card(Rank.QUEEN, Suit.HEARTS, face_up=False)
    assert up == down == Card.parse("qh")
    assert hash(up) == hash(down)
    assert (str(up), str(down)) == ("Queen of Hearts", "?")


@pytest.mark.parametrize("text", ["", "Q", "1H", "11S", "QX", "QHH"])
def test_what_is_no_card_is_named(text):
    with pytest.raises(ValueError, match=f"Cannot read '{text}'"):
        Card.parse(text)


def test_a_pile_gives_up_each_card_once_and_then_says_that_it_is_empty():
    pile = CardPile(DECK)
    assert sorted(pile.remove_random() for _ in range(52)) == list(DECK)
    with pytest.raises(IndexError, match="empty pile"):
        pile.remove_random()


def test_packing_keeps_each_card_and_its_side():
    cards = [card.turned(side) for card in DECK for side in (True, False)]
    assert [(c, c.face_up) for c in unpack(pack(cards))] == [(c, c.face_up) for c in cards]


def chi_square(counts, cells):
    expected = counts.total() / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_every_card_is_equally_likely_in_every_place():
    shuffles = (fresh_cards(n.to_bytes(32)) for n in range(5200))
    counts = Counter(pair for cards in shuffles for pair in enumerate(cards))
    assert 2350 < chi_square(counts, 52 * 52) < 2950  # the mean is 2,652, give or take 74


def test_every_order_is_equally_likely():
    counts = Counter(tuple(shuffled(DECK[:4], n.to_bytes(32))) for n in range(24_000))
    assert chi_square(counts, 24) < 49.7  # passed once in a thousand, with 23 degrees of freedom


def test_a_seed_gives_the_same_order_in_every_release():
    assert " ".join(card.code for card in fresh_cards(SEED)[:6]) == "KC AD 2D 7S 10C QC"


def test_stacked_cards_are_moved_and_not_added():
    cards = fresh_cards(SEED, 2, parse_cards("AS AS AS 2H"))
    assert cards[:3] == parse_cards("AS AS 2H")
    assert sorted(cards) == sorted(DECK * 2)


def test_a_round_cannot_claim_cards_beyond_the_shoe():
    cards = fresh_cards(SEED)
    assert check_deal(SEED, seed_hash(SEED), cards) is None
    assert "does not hold" in check_deal(SEED, seed_hash(SEED), [*cards, cards[0]])
