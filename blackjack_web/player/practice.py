"""Which hand to practise next."""

from itertools import combinations_with_replacement
from random import Random

from ..rules.cards import DECK, CardPile
from ..rules.hand import is_pair, total
from ..rules.options import Rules
from ..rules.situations import CasinoSituation
from .model import Drill, PracticeSeat, Question, Spot

MAX_MISTAKES = 50
MISTAKE_SHARE = 0.4  # of a drill's hands, while it has mistakes to put right

_SCORES = range(1, 11)
_SPOTS = [
    Spot(hand, up)
    for hand in combinations_with_replacement(_SCORES, 2)
    for up in _SCORES
    if total(hand).score < 21
]


def remember(seat: PracticeSeat, situation: CasinoSituation) -> None:
    put_right(seat, situation)
    seat.mistakes = [*seat.mistakes, _spot(situation)][-MAX_MISTAKES:]


def put_right(seat: PracticeSeat, situation: CasinoSituation) -> None:
    seat.mistakes = [spot for spot in seat.mistakes if spot != _spot(situation)]


def open_mistakes(seat: PracticeSeat, rules: Rules) -> list[Spot]:
    """Those that the shoe can deal. Five aces from eight decks must wait while there is one."""
    return [s for s in seat.mistakes if min(CasinoSituation.off_the_top(rules, *s).unseen) >= 0]


def next_question(seat: PracticeSeat, rules: Rules, seed: bytes) -> Question | None:
    """None when the drill is the player's mistakes and there are none left."""
    random = Random(seed)
    spots = [spot for spot in open_mistakes(seat, rules) if seat.drill in ("mistakes", _kind(spot))]
    if seat.drill != "mistakes" and not (spots and random.random() < MISTAKE_SHARE):
        spots = [spot for spot in _SPOTS if _kind(spot) == seat.drill]
    if not spots:
        return None
    hand, up = random.choice(spots)
    shoe, cards = list(DECK * rules.decks), []
    for score in (up, *random.sample(hand, len(hand))):
        cards.append(random.choice([card for card in shoe if card.score == score]))
        shoe.remove(cards[-1])
    situation = CasinoSituation.off_the_top(rules, hand, up)
    return Question(CardPile(cards[1:]), CardPile(cards[:1]), situation)


def set_aside(seat: PracticeSeat) -> None:
    """The hand on the table was dealt under rules that no longer hold."""
    if seat.question:
        seat.question, seat.story, seat.verdict = None, "", ""
        seat.turn += 1


def _spot(situation: CasinoSituation) -> Spot:
    return Spot(tuple(sorted(situation.hand)), situation.up)


def _kind(spot: Spot) -> Drill:
    return "pairs" if is_pair(spot.hand) else "soft" if total(spot.hand).soft else "hard"
