"""A hand that somebody has typed in to have it rated, on the site or at the command line."""

from ..rules.cards import parse_scores
from ..rules.errors import BadInput, Refusal
from ..rules.hand import total
from ..rules.options import Rules
from ..rules.shoe import Counts, full_shoe, without
from ..rules.situations import CasinoSituation
from .scores import COMPLETES_BLACKJACK, SCORES

MAX_LENGTH = 2500  # A list of cards this long fits eight decks, with their suits and commas.


class TooFewCards(BadInput):
    """Nothing is wrong with the cards so far, but more are needed."""


def read_question(rules: Rules, hand: str, up: str, seen: str) -> CasinoSituation:
    """Read a hand, the House's up card and any other cards seen. Refuse what cannot be dealt."""
    if max(map(len, (hand, up, seen))) > MAX_LENGTH:
        raise Refusal("A list of cards can be at most %(most)s characters long.", most=MAX_LENGTH)
    yours, showing, others = map(parse_scores, (hand, up, seen))
    unseen = without(full_shoe(rules.decks), yours + showing + others)
    for score, most, left in zip(SCORES, full_shoe(rules.decks), unseen, strict=True):
        if left < 0:
            raise _too_many(score, decks=rules.decks, most=most, given=most - left)
    if (score := total(yours).score) >= 21:
        raise Refusal("A hand of %(total)s is finished, so it has no move to rate.", total=score)
    if len(yours) < 2 or not showing:
        raise TooFewCards("Give a hand of at least two cards and then the up card, like 10 6 K.")
    if len(showing) > 1:
        raise Refusal("The House shows one card, not %(given)s.", given=len(showing))
    if rules.peeks and not _has_hole_card(showing[0], unseen):
        raise Refusal("No card is left that could be the House's hole card, short of a blackjack.")
    return CasinoSituation(rules, yours, showing[0], unseen)


def _too_many(score: int, **counts: int) -> Refusal:
    if score == 1:
        return Refusal(
            "Too many aces: a %(decks)s-deck shoe has %(most)s, not %(given)s.", **counts
        )
    if score == 10:
        return Refusal(
            "Too many 10s and picture cards: a %(decks)s-deck shoe has %(most)s, not %(given)s.",
            **counts,
        )
    # Translators: the card is 2 to 9, as in "Too many 5s".
    return Refusal(
        "Too many %(card)ss: a %(decks)s-deck shoe has %(most)s, not %(given)s.",
        card=score,
        **counts,
    )


def _has_hole_card(up: int, unseen: Counts) -> bool:
    return any(left for score, left in enumerate(unseen, 1) if score != COMPLETES_BLACKJACK.get(up))
