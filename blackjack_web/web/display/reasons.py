"""One plain reason why the chart's move beats a mistake at the Casino.

A count of cards or of busts is from a full shoe, so that it is the same each time it is met.
"""

from collections.abc import Container

from ...odds.advice import advise, taught_move
from ...odds.busts import house_bust_chance
from ...odds.scores import SCORES
from ...rules.hand import total
from ...rules.situations import CasinoSituation
from .chart_rules import up_card
from .messages import _
from .numbers import percent
from .wording import MOVE_WORDS, hand_total

WEAK_UP_CARDS = range(2, 7)


def reason(seen: CasinoSituation, mistake: str) -> str:
    """Say why the chart's move is worth more than the `mistake`, which must be worth less."""
    if seen.insuring:
        return _(
            "Insurance gains only if over a third of unseen cards score 10."
            " Here %(tens)s of %(unseen)s did.",
            tens=seen.unseen[-1],
            unseen=sum(seen.unseen),
        )
    taught, values = taught_move(seen), advise(seen).values
    if taught == "surrender" or (mistake == "surrender" and values[taught] < 0):
        played_on = mistake if taught == "surrender" else taught
        return _(
            "Surrender loses %(half)s of the bet on average, and %(doing)s %(loss)s.",
            doing=MOVE_WORDS[played_on].doing,
            loss=percent(-values[played_on], 1),
            half=percent(-values["surrender"], 1),
        )
    if mistake == "surrender":
        return _("Surrender is for the worst hands, and this one wins on average.")
    if "split" in (taught, mistake):
        return _about_splitting(seen, taught, values)
    if taught == "double":
        return _to_double(seen, values["double"])
    if (taught, mistake) == ("hit", "double"):
        return _("A double gets only one card, and this hand does not earn a second bet.")
    return _to_hit(seen) if taught == "hit" else _to_stand(seen)


def _about_splitting(seen: CasinoSituation, taught: str, values: dict[str, float]) -> str:
    names = {"total": hand_total(total(seen.hand)), "card": up_card(seen.hand[0])}
    if taught != "split":
        return _("Your %(total)s does better than two hands that each start on %(card)s.", **names)
    as_one_hand = max(value for move, value in values.items() if move != "split")
    if values["split"] / 2 > as_one_hand:
        return _("A hand that starts on %(card)s does better than your %(total)s.", **names)
    if values["split"] > as_one_hand:
        return _("Each half of this pair wins on average, so two hands win more than one.")
    return ""  # In a strange shoe, a third move may be better than either.


def _to_double(seen: CasinoSituation, gain: float) -> str:
    if total(seen.hand).soft and seen.up in WEAK_UP_CARDS:
        return _(
            "One card cannot bust you, and a House that shows %(up)s busts %(times)s times in 100.",
            up=up_card(seen.up),
            times=_house_busts(seen),
        )
    if gain > 0:
        return _("With one more card you win more often than you lose, which earns a second bet.")
    return ""  # In a strange shoe, doubling may only be the lesser loss.


def _to_hit(seen: CasinoSituation) -> str:
    held = total(seen.hand)
    if held.soft or held.score <= 11:
        return _("One card cannot bust your %(total)s, and may improve it.", total=hand_total(held))
    if seen.up in WEAK_UP_CARDS:
        return _(
            "Only %(cards)s cards in 100 would bust your %(total)s.",
            cards=_cards_in_100(seen, range(22, 32)),
            total=held.score,
        )
    return _(
        "Standing on %(total)s wins only if the House busts: with %(up)s, %(times)s times in 100.",
        total=held.score,
        up=up_card(seen.up),
        times=_house_busts(seen),
    )


def _to_stand(seen: CasinoSituation) -> str:
    held = total(seen.hand)
    if held.score < 17 and seen.up in WEAK_UP_CARDS:
        return _(
            "A House that shows %(up)s busts %(times)s times in 100, so let it take the risk.",
            up=up_card(seen.up),
            times=_house_busts(seen),
        )
    return _(
        "Only %(cards)s cards in 100 would improve your %(total)s.",
        cards=_cards_in_100(seen, range(held.score + 1, 22)),
        total=hand_total(held),
    )


def _house_busts(seen: CasinoSituation) -> int:
    return round(100 * house_bust_chance(seen.rules, seen.up))


def _cards_in_100(seen: CasinoSituation, totals: Container[int]) -> int:
    """How many cards in 100 would bring the hand to one of these totals."""
    shoe = CasinoSituation.off_the_top(seen.rules, seen.hand, seen.up).unseen
    found = sum(shoe[card - 1] for card in SCORES if total((*seen.hand, card)).score in totals)
    return round(100 * found / sum(shoe))
