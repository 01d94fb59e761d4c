"""Playing a finished round again from its seed, to see whether it comes out as it is kept."""

from collections.abc import Sequence

from ..rules.box import Box
from ..rules.chips import CHIP
from ..rules.errors import BadInput, IllegalMove
from ..rules.shoe import Shoe
from ..rules.shuffle import fresh_cards
from ..rules.simple import BlackjackGame
from ..rules.table import Table
from .rounds import CasinoRound, Round, SimpleRound


def hands_follow_from_seed(played: Round) -> bool:
    """Whether the seed and the moves give each hand its cards, and the round its result."""
    if isinstance(played, SimpleRound):
        return _simple_follows(played)
    return boxes_follow_from_seed([played], [made.move for made in played.decisions])


def boxes_follow_from_seed(boxes: Sequence[CasinoRound], moves: Sequence[str]) -> bool:
    """The same for one Casino round of several boxes, given all their moves in order."""
    first = boxes[0]
    shoe = Shoe.shuffled(first.decks, first.shuffle.seed)
    shoe.dealt = first.shuffle.skip
    table = Table(first.rules, [Box(played.bankroll - played.net) for played in boxes])
    try:
        table.deal([played.bet // CHIP for played in boxes], shuffle=lambda _decks: shoe)
        for move in moves:
            table.play(table.asked, move)
    except (BadInput, IllegalMove):
        return False
    return not table.in_round and all(
        _gist(CasinoRound.of(table, box, played.number, [])) == _gist(played)
        for box, played in zip(table.boxes, boxes, strict=True)
    )


def _gist(played: CasinoRound) -> object:
    piles = [played.house, played.dealt, *(hand.cards for hand in played.hands)]
    return [pile.cards for pile in piles], played.outcome, played.net


class _Repeater:
    """A `UserInterface` that takes so many cards and then stands."""

    def __init__(self, hits: int) -> None:
        self._hits = hits

    def set_game(self, game: BlackjackGame) -> None: ...

    def display(self) -> None: ...

    def hit_me(self) -> bool:
        self._hits -= 1
        return self._hits >= 0

    def game_over(self) -> None: ...


def _simple_follows(played: SimpleRound) -> bool:
    game = BlackjackGame(_Repeater(len(played.hand) - 2), fresh_cards(played.shuffle.seed))
    game.start()
    game.play()
    game.end()
    replayed = game.house_cards.cards, game.your_cards.cards, game.dealing_order(), game.outcome
    return replayed == (played.house.cards, played.hand.cards, played.dealt.cards, played.outcome)
