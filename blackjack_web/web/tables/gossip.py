"""Sentences about the others at a table. Each name is in a <bdi>, as it may run right to left."""

from collections.abc import Sequence
from itertools import takewhile

from markupsafe import Markup, escape

from ...player.tables.friend import Deed, Friend, Happening
from ...rules.events import Kind
from ..display import narration
from ..display.messages import Message, _, lazy, ngettext
from ..display.numbers import listed

_THEIR_CARDS: dict[Kind, Message] = {
    # Translators: a name is another player's, of any gender, here and in the messages that follow.
    "deal": lazy("%(name)s is dealt %(cards)s, making %(total)s."),
    "insurance": lazy("%(name)s is offered insurance."),
    "insurance-lost": lazy("%(name)s loses the insurance."),
    "insure": lazy("%(name)s insures."),
    "decline": lazy("%(name)s declines insurance."),
    "hit": lazy("%(name)s draws %(cards)s, making %(total)s."),
    "stand": lazy("%(name)s stands on %(score)s."),
    "double": lazy("%(name)s doubles and draws %(cards)s, making %(total)s."),
    "split": lazy("%(name)s splits."),
    "next-hand": lazy("%(name)s has %(cards)s in hand %(hand)s, making %(total)s."),
    "surrender": lazy("%(name)s surrenders."),
    "rebuy": lazy("%(name)s takes new chips."),
}
# The eye can see the cards, and has room for one short line.
_THEIR_MOVES: dict[Kind, Message] = {
    "insure": _THEIR_CARDS["insure"],
    "decline": _THEIR_CARDS["decline"],
    "hit": lazy("%(name)s hits: %(score)s."),
    "stand": _THEIR_CARDS["stand"],
    "double": lazy("%(name)s doubles: %(score)s."),
    "split": _THEIR_CARDS["split"],
    "surrender": _THEIR_CARDS["surrender"],
    "rebuy": _THEIR_CARDS["rebuy"],
}
_THEIR_DEEDS: dict[Deed, Message] = {
    "join": lazy("%(name)s sits down."),
    "leave": lazy("%(name)s leaves."),
    "unseated": lazy("%(name)s was away, and has lost the seat."),
    "return": lazy("%(name)s is back."),
    "bet": lazy("%(name)s bets %(bet)s."),
    "withdraw": lazy("%(name)s takes the bet back."),
    "skipped": lazy("The table plays on without %(name)s."),
    "rename": lazy("%(former)s is now %(name)s."),
    "retire": lazy("%(name)s retires the shoe."),
}
_YOUR_DEEDS: dict[Deed, Message] = {
    "join": lazy("You sit down."),
    "leave": lazy("You leave your seat."),
    "return": lazy("You are back."),
    "bet": lazy("You bet %(bet)s."),
    "withdraw": lazy("You take your bet back."),
    "retire": lazy("You retire the shoe."),
}
_WAITING = {
    # Translators: names is "Ana", "Ana and Sam" or "3 players". No word should agree with it.
    "bet": lazy("Waiting for %(names)s to bet."),
    "insure": lazy("Waiting for %(names)s to decide on insurance."),
    "play": lazy("Waiting for %(names)s to play."),
}


def name_of(name: str, is_computer: bool) -> Markup:
    """A name as HTML, or a stand-in for one that the table has forgotten."""
    if is_computer:  # A computer's stored name is English, and ends in its number.
        name = _("Computer %(number)s", number=name.split()[-1]) if name else _("Computer")
    return Markup(f"<bdi>{escape(name or _('Someone'))}</bdi>")


def waiting_for(names: Sequence[str], phase: str) -> str:
    return _WAITING[phase](names=_listed(names)) if names else ""


def play_on_without(names: Sequence[str]) -> str:
    return _("Play on without %(names)s", names=_listed(names)) if names else ""


def told(one: Happening) -> str:
    """Tell a happening to someone who had no part in it."""
    if not one.who:
        return narration.tell(one.events)
    name = name_of(one.name, one.is_computer)
    if one.deed != "cards":
        former = name_of(one.former_name, is_computer=False)
        return _THEIR_DEEDS[one.deed](name=name, bet=one.bet, former=former)
    return Markup(" ").join(
        _THEIR_CARDS[event.kind](name=name, **narration.particulars(event))
        for event in one.events
        if event.kind in _THEIR_CARDS
    )


def log(happenings: Sequence[Happening], lines: Sequence[str], me: Friend) -> list[tuple[int, str]]:
    """Number the `lines` that tell of the happenings, and word them for this reader."""
    mine = ((one.number, _for(me, one, line)) for one, line in zip(happenings, lines, strict=True))
    return [(number, line) for number, line in mine if line]


def latest(happenings: Sequence[Happening], me: Friend) -> str:
    """The last thing that happened, in short.

    In a round that is the last move since the deal or the reader's own, whatever the House or the
    computers have done after it.
    """
    if happenings and (last := happenings[-1]).deed != "cards":
        return _for(me, last, told(last))
    moves = []
    for one in takewhile(lambda one: one.deed == "cards", reversed(happenings)):
        made = [event for event in one.events if event.kind in _THEIR_MOVES]
        if made and one.who == me.arrival:
            break
        moves += [(one, event) for event in made[-1:]]
        if any(event.kind == "deal" for event in one.events):
            break
    if not moves:
        return ""
    one, event = next((move for move in moves if not move[0].is_computer), moves[0])
    name = name_of(one.name, one.is_computer)
    return _THEIR_MOVES[event.kind](name=name, **narration.particulars(event))


def _for(me: Friend, one: Happening, line: str) -> str:
    """Reword a line for its reader. With a seat, their story has their cards and the House's."""
    if one.deed == "cards":
        return "" if me.is_seated and one.who in (0, me.arrival) else line
    if one.who != me.arrival:
        return line
    return _YOUR_DEEDS[one.deed](bet=one.bet) if one.deed in _YOUR_DEEDS else ""


def _listed(names: Sequence[str]) -> str:
    """Name one or two people, or count more. The table never waits for a computer."""
    if len(names) > 2:
        return ngettext("%(num)s player", "%(num)s players", len(names))
    return Markup(listed(name_of(name, is_computer=False) for name in names))
