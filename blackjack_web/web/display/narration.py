"""What just happened, in sentences that work when read aloud."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from ...rules.chips import CHIP, STARTING_BANKROLL
from ...rules.events import Event, Kind
from ...rules.hand import Total
from .messages import Message, _, lazy
from .numbers import listed
from .wording import card_name, hand_total

_SENTENCES: dict[Kind, Message] = {
    "shuffle": lazy("The shoe is shuffled."),
    "reshuffle": lazy("The shoe runs out, and the discards are shuffled in."),
    "deal": lazy("You are dealt %(cards)s, making %(total)s."),
    "up-card": lazy("The House shows %(cards)s."),
    "insurance": lazy("Insure for half your bet?"),
    "no-blackjack": lazy("The House has no blackjack."),
    "insurance-lost": lazy("The House has no blackjack, so your insurance is lost."),
    "insured": lazy("You insure. That is settled when the House takes its second card."),
    "declined": lazy("You decline insurance."),
    "hit": lazy("You draw %(cards)s, making %(total)s."),
    "stand": lazy("You stand on %(score)s."),
    "double": lazy("You double and draw %(cards)s, making %(total)s."),
    "split": lazy("You split."),
    "next-hand": lazy("Hand %(hand)s has %(cards)s, making %(total)s."),
    "surrender": lazy("You surrender."),
    "rebuy": lazy("You have %(chips)s new chips.", chips=STARTING_BANKROLL // CHIP),
    "hole-card": lazy("The House turns up %(cards)s, making %(total)s."),
    "house-draw": lazy("The House draws %(cards)s, making %(total)s."),
    "house-shows": lazy("The House draws %(cards)s, showing %(score)s."),
    "house-stops": lazy("The House stands."),
    "new-rules": lazy("The rules have changed, and the shoe is fresh."),
    "shoe-retired": lazy("The shoe is retired, and its seed is in your history."),
}

# The second of two sentences about the House does not name it again.
_HOUSE_AGAIN: dict[Kind, Message] = {
    # Translators: "It" is the House, in this sentence and in the others that begin so.
    "up-card": lazy("It shows %(cards)s."),
    "no-blackjack": lazy("It has no blackjack."),
    "insurance-lost": lazy("It has no blackjack, so your insurance is lost."),
    "hole-card": lazy("It turns up %(cards)s, making %(total)s."),
    "house-draw": lazy("It draws %(cards)s, making %(total)s."),
    "house-shows": lazy("It draws %(cards)s, showing %(score)s."),
    "house-stops": lazy("It stands."),
}

# A remark says what the cards do not show for themselves, in as few words as will do.
_REMARKS: dict[Kind, Message] = {
    "shuffle": lazy("Cards shuffled."),
    "reshuffle": lazy("Discards shuffled in."),
    "no-blackjack": lazy("No House blackjack."),
    "insurance-lost": lazy("Insurance lost."),
    "house-stops": lazy("House stands."),
    "rebuy": _SENTENCES["rebuy"],
    "new-rules": _SENTENCES["new-rules"],
    "shoe-retired": _SENTENCES["shoe-retired"],
}


def remarks(events: Sequence[Event]) -> str:
    """Tell only the events that the cards do not show, such as a shuffle."""
    return " ".join(_REMARKS[event.kind]() for event in events if event.kind in _REMARKS)


def tell(events: Sequence[Event]) -> str:
    sentences, of_house = [], False
    for event in _merged(events):
        again = of_house and event.kind in _HOUSE_AGAIN
        sentence = (_HOUSE_AGAIN if again else _SENTENCES)[event.kind]
        sentences.append(sentence(**particulars(event)))
        of_house = event.kind in _HOUSE_AGAIN
    return " ".join(sentences)


def _merged(events: Sequence[Event]) -> Iterator[Event]:
    """Join the House's draws in a row into one event, so that they make one sentence."""
    for kind, group in groupby(events, key=lambda event: event.kind):
        run = list(group)
        if kind in ("house-draw", "house-shows"):
            yield replace(run[-1], cards=tuple(card for event in run for card in event.cards))
        else:
            yield from run


def particulars(event: Event) -> dict[str, object]:
    """The values for the placeholders in an event's sentence."""
    total = event.total or Total(0)
    # Translators: a card that is dealt or drawn. Leave out an article that depends on the card.
    cards = [_("the %(card)s", card=card_name(card)) for card in event.cards]
    return {
        "cards": listed(cards),
        "total": _("%(score)s: bust", score=total.score) if total.score > 21 else hand_total(total),
        "score": total.score,
        "hand": event.hand,
    }
