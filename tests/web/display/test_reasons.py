import pytest

from blackjack_web.odds.advice import mistake_cost
from blackjack_web.player.model import Spot
from blackjack_web.player.practice.spots import OPENINGS
from blackjack_web.rules.options import PRESETS, Rules
from blackjack_web.rules.situations import CasinoSituation
from blackjack_web.web.display.reasons import reason

from ...odds import oracle


@pytest.mark.parametrize(
    ("hand", "up", "mistake", "why"),
    [
        ((10, 3), 6, "hit", "A House that shows 6 busts 42 times in 100, so let it take the risk."),
        ((10, 4), 7, "stand", "Standing on 14 wins only if the House busts: with 7, 26 times"),
        ((10, 2), 2, "stand", f"Only {100 * 95 / 309:.0f} cards in 100 would bust your 12."),
        ((10, 7), 9, "hit", f"Only {100 * 96 / 309:.0f} cards in 100 would improve your 17."),
        ((1, 8), 9, "hit", f"Only {100 * 47 / 309:.0f} cards in 100 would improve your soft 19."),
        ((1, 6), 7, "stand", "One card cannot bust your soft 17, and may improve it."),
        ((1, 6), 5, "hit", "One card cannot bust you, and a House that shows 5 busts 42 times"),
        ((6, 5), 6, "hit", "With one more card you win more often than you lose"),
        ((5, 4), 9, "double", "A double gets only one card"),
        ((8, 8), 7, "hit", "A hand that starts on 8 does better than your 16."),
        ((9, 9), 6, "stand", "Each half of this pair wins on average"),
        ((10, 10), 6, "split", "Your 20 does better than two hands that each start on 10."),
        ((10, 10), 6, "surrender", "Surrender is for the worst hands"),
    ],
)
def test_each_kind_of_mistake_has_its_reason(hand, up, mistake, why):
    assert reason(Spot(hand, up).situation(Rules()), mistake).startswith(why)


def test_the_losses_beside_surrender_are_those_of_playing_every_card_out():
    shoe = (4, 5, 5, 6, 7, 8, 9, 10, 10, 10, 10, 10)
    seen = CasinoSituation(Rules(), (10, 6), 9, tuple(map(shoe.count, range(1, 11))))
    standing = oracle.Casino(Rules(), 9).stand((10, 6), shoe)
    assert reason(seen, "stand") == (
        f"Surrender loses 50.0% of the bet on average, and standing {-standing:.1%}."
    )


def test_a_number_follows_the_rules_in_force():
    assert "busts 44 times" in reason(Spot((10, 3), 6).situation(Rules(soft17="hit")), "hit")


@pytest.mark.parametrize("rules", [Rules(), PRESETS["europe"]])
def test_no_mistake_from_a_full_shoe_lacks_a_reason(rules):
    for spot, *_ in list(OPENINGS.values())[::3]:
        seen = spot.situation(rules)
        assert all(reason(seen, move) for move in seen.moves if mistake_cost(seen, move))
