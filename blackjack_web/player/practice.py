"""A player at practice: one Casino hand at a time, with no stake."""

from itertools import combinations_with_replacement
from random import Random

from ..odds.advice import advise
from ..odds.scores import SCORES
from ..rules.cards import DECK, CardPile
from ..rules.errors import IllegalMove
from ..rules.hand import is_pair, total
from ..rules.options import Rules
from ..rules.situations import CasinoSituation
from .dealer import Dealer
from .model import Drill, Player, PracticeSeat, Question, Spot

MOVES = ("deal", "hit", "stand", "double", "split", "surrender")
MAX_MISTAKES = 50
MISTAKE_SHARE = 0.4  # of a drill's hands, while it has mistakes to put right

_SPOTS = [
    Spot(hand, up)
    for hand in combinations_with_replacement(SCORES, 2)
    for up in SCORES
    if total(hand).score < 21
]


def deal(player: Player, drill: Drill | None, dealer: Dealer) -> None:
    """Ask the next question, from this drill or else from the last one."""
    seat = player.practice
    seat.drill = drill or seat.drill
    seat.question = _next_question(seat, player.rules, dealer.next_seed("practice", seat))


def answer(player: Player, move: str) -> None:
    seat, question = player.practice, player.practice.question
    if not question or question.answer:
        raise IllegalMove
    situation = question.situation(player.rules)
    if move not in situation.moves:
        raise IllegalMove
    question.answer = move
    seat.answered += 1
    if advise(situation).cost(move):
        remember(seat, situation)
    else:
        seat.right += 1
        _put_right(seat, situation)


def remember(seat: PracticeSeat, situation: CasinoSituation) -> None:
    _put_right(seat, situation)
    seat.mistakes = [*seat.mistakes, _spot(situation)][-MAX_MISTAKES:]


def _put_right(seat: PracticeSeat, situation: CasinoSituation) -> None:
    seat.mistakes = [spot for spot in seat.mistakes if spot != _spot(situation)]


def open_mistakes(seat: PracticeSeat, rules: Rules) -> list[Spot]:
    """Those that the shoe can deal. Five aces from eight decks must wait while there is one."""
    return [s for s in seat.mistakes if min(CasinoSituation.off_the_top(rules, *s).unseen) >= 0]


def _next_question(seat: PracticeSeat, rules: Rules, seed: bytes) -> Question | None:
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
    return Question(CardPile(cards[1:]), up=cards[0])


def set_aside(seat: PracticeSeat) -> None:
    """The hand on the table was dealt under rules that no longer hold."""
    if seat.question:
        seat.question = None
        seat.turn += 1


def _spot(situation: CasinoSituation) -> Spot:
    return Spot(tuple(sorted(situation.hand)), situation.up)


def _kind(spot: Spot) -> Drill:
    return "pairs" if is_pair(spot.hand) else "soft" if total(spot.hand).soft else "hard"
