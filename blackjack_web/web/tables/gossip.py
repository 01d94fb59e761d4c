"""Sentences about the others at a table. Each name is in a <bdi>, as it may run right to left."""

from collections.abc import Sequence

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
    "insured": lazy("%(name)s insures."),
    "declined": lazy("%(name)s declines insurance."),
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
}
_YOUR_DEEDS: dict[Deed, Message] = {
    "join": lazy("You sit down."),
    "leave": lazy("You leave your seat."),
    "return": lazy("You are back."),
    "bet": lazy("You bet %(bet)s."),
    "withdraw": lazy("You take your bet back."),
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
        return _THEIR_DEEDS[one.deed](name=name, bet=one.bet)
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
    """The last thing that happened, in short, unless the cards say it all."""
    if not happenings:
        return ""
    last = happenings[-1]
    if last.deed != "cards":
        return _for(me, last, told(last))
    moves = [event for event in last.events if event.kind in _THEIR_MOVES]
    if not moves or last.who == me.arrival:
        return ""
    name = name_of(last.name, last.is_computer)
    return _THEIR_MOVES[moves[-1].kind](name=name, **narration.particulars(moves[-1]))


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
