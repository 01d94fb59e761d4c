"""The checks of `Card`."""

from itertools import product

from ....rules.cards import DECK
from ..work import Work
from .stage import Stage, expect, expect_silence, refuse_our_package, trying

stage = Stage("card", "card")

# Each of these is compared with each. They catch a comparison by sum, by product, by score,
# by the suit first, or as text, in which 10 comes before 9.
_SAMPLES = [(2, 3), (5, 4), (9, 2), (10, 1), (10, 2), (10, 3), (10, 4), (13, 1), (14, 1), (14, 3)]


@stage.check(earns=False)
def own_work(work: Work) -> None:
    """No file imports blackjack_web."""
    for file in work.sources():
        refuse_our_package(work, file)


@stage.check(earns=False)
def loads(work: Work) -> None:
    """card.py can be imported."""
    stage.load_own_class(work)


@stage.check(loads, method="__init__")
def attributes(work: Work) -> None:
    """A card keeps its rank and suit."""
    for rank, suit in (12, 3), (2, 1), (14, 4):
        _expect(work, f"Card({rank}, {suit}).rank", rank)
        _expect(work, f"Card({rank}, {suit}).suit", suit)


@stage.check(attributes, method="__init__")
def sides(work: Work) -> None:
    """A card knows which side is up, and can be turned over."""
    _expect(work, "Card(12, 3).face_up", True)
    _expect(work, "Card(12, 3, face_up=False).face_up", False)
    card = work.load("Card")(12, 3)
    for side in False, True:
        with trying(f"card.face_up = {side}"):
            card.face_up = side
        expect(f"After it was set to {side}, card.face_up", lambda: card.face_up, side)


@stage.check(attributes, method="__eq__")
def equality(work: Work) -> None:
    """Cards are equal if their ranks and their suits are."""
    for one, other in product(_SAMPLES, repeat=2):
        _expect(work, f"Card{one} == Card{other}", one == other)


@stage.check(equality, sides, method="__eq__")
def equality_face_down(work: Work) -> None:
    """Equality does not depend on which side is up."""
    _expect(work, "Card(12, 3) == Card(12, 3, face_up=False)", True)
    _expect(work, "Card(12, 3, face_up=False) == Card(7, 1, face_up=False)", False)


@stage.check(attributes, method="__lt__")
def order(work: Work) -> None:
    """Cards are ordered by rank, and then by suit."""
    for one, other in product(_SAMPLES, repeat=2):
        _expect(work, f"Card{one} < Card{other}", one < other)


@stage.check(sides, method="__str__")
def names(work: Work) -> None:
    """str() names a face-up card."""
    for card in DECK:
        _expect(work, f"str(Card({card.rank:d}, {card.suit:d}))", str(card))


@stage.check(sides, method="__str__")
def hides(work: Work) -> None:
    """str() hides a face-down card."""
    _expect(work, "str(Card(12, 3, face_up=False))", "?")
    card = work.load("Card")(12, 3)
    card.face_up = False
    expect("After card.face_up = False, str(card)", lambda: str(card), "?")


@stage.check(attributes, earns=False)
def silent(work: Work) -> None:
    """A card prints nothing."""
    card = work.load("Card")
    expect_silence("Card(12, 3)", lambda: card(12, 3))
    expect_silence("str(Card(12, 3))", lambda: str(card(12, 3)))
    expect_silence("Card(12, 3) == Card(7, 1)", lambda: card(12, 3) == card(7, 1))


def _expect(work: Work, code: str, wanted: object) -> None:
    """Run the very code that the student is shown, so that they can try it for themselves."""
    expect(code, lambda: eval(code, {"Card": work.load("Card")}), wanted)
