import pytest

from blackjack_web.odds.busts import house_bust_chance
from blackjack_web.rules.options import PRESETS


def busts(cards, shoe, rules):
    """Draw the House's cards one by one. After a peek, its second makes no blackjack."""
    is_soft = 1 in cards and sum(cards) <= 11
    score = sum(cards) + 10 * is_soft
    if score > 17 or (score == 17 and not (is_soft and rules.soft17 == "hit")):
        return score > 21
    ruled_out = {(1,): 10, (10,): 1}.get(cards) if rules.hole_card == "peek" else None
    left = {card: count for card, count in shoe.items() if count and card != ruled_out}
    ways = (n * busts((*cards, card), shoe | {card: n - 1}, rules) for card, n in left.items())
    return sum(ways) / sum(left.values())


@pytest.mark.parametrize("preset", ["classic", "reno", "uk"])
def test_the_chance_of_a_bust_is_that_of_drawing_card_by_card(preset):
    rules = PRESETS[preset]
    for up in (1, 4, 6, 7, 10):
        shoe = {n: rules.decks * (16 if n == 10 else 4) - (n == up) for n in range(1, 11)}
        assert house_bust_chance(rules, up) == pytest.approx(busts((up,), shoe, rules))
