"""What just happened, in sentences that work when read aloud."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from ...rules.chips import STARTING_BANKROLL
from ...rules.events import Event, Kind
from ...rules.hand import Total
from .numbers import chips, listed

_SENTENCES: dict[Kind, str] = {
    "shuffle": "The shoe is shuffled.",
    "reshuffle": "The shoe runs out, and the discards are shuffled in.",
    "deal": "You are dealt {cards}, making {total}.",
    "up-card": "The House shows {cards}.",
    "insurance": "Insure for half your bet?",
    "no-blackjack": "The House has no blackjack.",
    "insurance-lost": "The House has no blackjack, so your insurance is lost.",
    "insured": "You insure. That is settled when the House takes its second card.",
    "declined": "You decline insurance.",
    "hit": "You draw {cards}, making {total}.",
    "stand": "You stand on {score}.",
    "double": "You double and draw {cards}, making {total}.",
    "split": "You split.",
    "next-hand": "Hand {hand} has {cards}, making {total}.",
    "surrender": "You surrender.",
    "rebuy": f"You have {chips(STARTING_BANKROLL)} new chips.",
    "hole-card": "The House turns up {cards}, making {total}.",
    "house-draw": "The House draws {cards}, making {total}.",
    "house-shows": "The House draws {cards}, showing {score}.",
    "house-stops": "The House stands.",
    "new-rules": "The rules have changed, and the shoe is fresh.",
    "shoe-retired": "The shoe is retired, and its seed is in your history.",
}

# The second of two sentences about the House does not name it again.
_HOUSE_AGAIN: dict[Kind, str] = {
    "up-card": "It shows {cards}.",
    "no-blackjack": "It has no blackjack.",
    "insurance-lost": "It has no blackjack, so your insurance is lost.",
    "hole-card": "It turns up {cards}, making {total}.",
    "house-draw": "It draws {cards}, making {total}.",
    "house-shows": "It draws {cards}, showing {score}.",
    "house-stops": "It stands.",
}

# What the cards do not show for themselves, in as few words as will do.
_REMARKS: dict[Kind, str] = {
    "shuffle": "Cards shuffled.",
    "reshuffle": "Discards shuffled in.",
    "no-blackjack": "No House blackjack.",
    "insurance-lost": "Insurance lost.",
    "house-stops": "House stands.",
    "rebuy": _SENTENCES["rebuy"],
    "new-rules": _SENTENCES["new-rules"],
    "shoe-retired": _SENTENCES["shoe-retired"],
}


def remarks(events: Sequence[Event]) -> str:
    """Tell only the events that the cards do not show, such as a shuffle."""
    return " ".join(_REMARKS[event.kind] for event in events if event.kind in _REMARKS)


def tell(events: Sequence[Event]) -> str:
    sentences, of_house = [], False
    for event in _merged(events):
        again = of_house and event.kind in _HOUSE_AGAIN
        sentence = (_HOUSE_AGAIN if again else _SENTENCES)[event.kind]
        sentences.append(sentence.format(**particulars(event)))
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
    return {
        "cards": listed([f"the {card}" for card in event.cards]),
        "total": f"{total}: bust" if total.score > 21 else total,
        "score": total.score,
        "hand": event.hand,
    }
