"""A player at the Simple table."""

import time

from ..rules.cards import CardPile
from ..rules.errors import IllegalMove
from ..rules.shuffle import fresh_cards
from ..rules.simple import BlackjackGame, UserInterface
from ..rules.situations import SimpleSituation
from . import history
from .model import Player, SimpleSeat
from .rounds import Shuffle, SimpleDecision, SimpleRound
from .shuffler import Shuffler


def resume(seat: SimpleSeat, ui: UserInterface) -> BlackjackGame | None:
    """Show the seat's round, if it has one, through a `ui` that has no answer to give."""
    if not seat.game:
        return None
    game = BlackjackGame.restore(ui, seat.game)
    game.play()
    game.end()  # This does nothing unless the round is over.
    return game


def play(player: Player, move: str, ui: UserInterface, shuffler: Shuffler) -> None:
    """Play on until the next question. For a hit or a stand, `ui` holds that answer."""
    seat = player.simple
    # Before the first deal, an empty game stands in: it too says that only a deal is open.
    game = BlackjackGame.restore(ui, seat.game) if seat.game else BlackjackGame(ui, deck=())
    if move not in game.legal_moves():
        raise IllegalMove
    if move == "deal":
        game, seat.judged = _deal(seat, ui, shuffler), None
    else:
        seat.judged = SimpleDecision(SimpleSituation.of(game), move)
        if not seat.judged.situation.is_bust:  # Once the hand is bust, neither answer is wrong.
            seat.decisions.append(seat.judged)
    game.play()
    game.end()  # This does nothing unless the round is over.
    seat.game, seat.story = game.snapshot(), game.events
    player.last_table = "simple"
    _keep_if_over(player, game)


def _deal(seat: SimpleSeat, ui: UserInterface, shuffler: Shuffler) -> BlackjackGame:
    stack = shuffler.take_stack(seat)
    seat.shuffle = Shuffle(shuffler.next_seed("simple", seat), stacked=bool(stack))
    game = BlackjackGame(ui, fresh_cards(seat.shuffle.seed, stack=stack))
    game.start()
    return game


def _keep_if_over(player: Player, game: BlackjackGame) -> None:
    seat = player.simple
    if game.outcome and seat.shuffle:
        played = SimpleRound(
            number=player.rounds + 1,
            ended=int(time.time()),
            outcome=game.outcome,
            house=game.house_cards,
            hand=game.your_cards,
            dealt=CardPile(game.dealing_order()),
            shuffle=seat.shuffle,
            decisions=seat.decisions,
        )
        history.keep(player, seat, played)
