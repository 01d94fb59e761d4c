"""Sentences about the others at a table. Each name is in a <bdi>, as it may run right to left."""

from collections.abc import Sequence

from markupsafe import Markup, escape

from ...player.tables.friend import Deed, Friend, Happening
from ...rules.events import Kind
from ..display import narration
from ..display.numbers import listed

_THEIR_CARDS: dict[Kind, str] = {
    "deal": "{name} is dealt {cards}, making {total}.",
    "insurance": "{name} is offered insurance.",
    "insurance-lost": "{name} loses the insurance.",
    "insured": "{name} insures.",
    "declined": "{name} declines insurance.",
    "hit": "{name} draws {cards}, making {total}.",
    "stand": "{name} stands on {score}.",
    "double": "{name} doubles and draws {cards}, making {total}.",
    "split": "{name} splits.",
    "next-hand": "{name} has {cards} in hand {hand}, making {total}.",
    "surrender": "{name} surrenders.",
    "rebuy": "{name} takes new chips.",
}
# The eye can see the cards, and has room for one short line.
_THEIR_MOVES: dict[Kind, str] = {
    "hit": "{name} hits: {score}.",
    "stand": _THEIR_CARDS["stand"],
    "double": "{name} doubles: {score}.",
    "split": _THEIR_CARDS["split"],
    "surrender": _THEIR_CARDS["surrender"],
    "rebuy": _THEIR_CARDS["rebuy"],
}
_THEIR_DEEDS: dict[Deed, str] = {
    "join": "{name} sits down.",
    "leave": "{name} leaves.",
    "unseated": "{name} was away, and has lost the seat.",
    "return": "{name} is back.",
    "bet": "{name} bets {bet}.",
    "withdraw": "{name} takes the bet back.",
    "skipped": "The table plays on without {name}.",
}
_YOUR_DEEDS: dict[Deed, str] = {
    "join": "You sit down.",
    "leave": "You leave your seat.",
    "return": "You are back.",
    "bet": "You bet {bet}.",
    "withdraw": "You take your bet back.",
}
_WAITING = {
    "bet": "Waiting for {} to bet.",
    "insure": "Waiting for {} to decide on insurance.",
    "play": "Waiting for {} to play.",
}


def name_of(name: str, is_computer: bool = False) -> Markup:
    """A name as HTML, or a stand-in for one that the table has forgotten."""
    return Markup(f"<bdi>{escape(name or ('Computer' if is_computer else 'Someone'))}</bdi>")


def waiting_for(names: Sequence[str], phase: str) -> Markup:
    return _about(names, _WAITING[phase])


def play_on_without(names: Sequence[str]) -> Markup:
    return _about(names, "Play on without {}")


def log(happenings: Sequence[Happening], me: Friend) -> list[tuple[int, Markup]]:
    """The numbered lines that tell this reader what has happened.

    Someone with a seat hears of their own cards and the House's in their story instead.
    """
    lines = ((one.number, _line(one, me)) for one in happenings)
    return [(number, Markup(line)) for number, line in lines if line]


def latest(happenings: Sequence[Happening], me: Friend) -> Markup:
    """The last thing that anyone but the House did, in short, unless the cards say it all."""
    if not (last := next((one for one in reversed(happenings) if one.who), None)):
        return Markup()
    if last.deed != "cards":
        return Markup(_line(last, me))
    moves = [event for event in last.events if event.kind in _THEIR_MOVES]
    if not moves or last.who == me.arrival:
        return Markup()
    told = Markup(_THEIR_MOVES[moves[-1].kind])
    return told.format(name=name_of(last.name), **narration.particulars(moves[-1]))


def _line(one: Happening, me: Friend) -> str:
    """Tell one happening, as HTML. The name is the only text in it that is not ours."""
    if not one.who:
        return "" if me.is_seated else narration.tell(one.events)
    name, is_mine = name_of(one.name), one.who == me.arrival
    if is_mine and (me.is_seated or one.deed != "cards"):
        return _YOUR_DEEDS.get(one.deed, "").format(bet=one.bet)
    if one.deed != "cards":
        return _THEIR_DEEDS[one.deed].format(name=name, bet=one.bet)
    return " ".join(
        _THEIR_CARDS[event.kind].format(name=name, **narration.particulars(event))
        for event in one.events
        if event.kind in _THEIR_CARDS
    )


def _about(names: Sequence[str], sentence: str) -> Markup:
    if not names:
        return Markup()
    many = f"{len(names)} players" if len(names) > 2 else listed([*map(name_of, names)])
    return Markup(sentence).format(Markup(many))
