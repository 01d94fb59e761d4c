"""`blackjack-web console`: the Simple table in the terminal."""

import io
import sys

import click

from ..console import SimpleUI
from ..player.model import SimpleSeat
from ..player.shuffler import checked_stack
from ..rules.cards import Card, parse_cards
from ..rules.shuffle import Seeds, fresh_cards
from ..rules.simple import BlackjackGame
from ..settings import Settings


@click.command()
@click.option("--seed", type=int, help="Shuffle by this number, the same way each time.")
@click.option("--cards", help='Deal these cards first, such as "AD 7H QH JC".')
def console(seed: int | None, cards: str | None) -> None:
    """Play a round at the Simple table in this terminal.

    With --seed or --cards, the round can be repeated. The first two cards go to the House, and the
    next two to you.
    """
    deck = _deck(seed, cards)
    if sys.stdin is None or sys.stdout is None or sys.stderr is None:
        raise click.ClickException("The console cannot play with its input or output closed.")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # Stray bytes are just another wrong answer.
    game = BlackjackGame(SimpleUI(), deck)
    try:
        game.start()
        game.play()
        game.end()
    except KeyboardInterrupt:
        click.echo()
        sys.exit(130)


def _deck(seed: int | None, cards: str | None) -> list[Card]:
    """Shuffle as an option says, or else as the operator's settings do."""
    if seed is not None and cards is not None:
        raise click.UsageError("Give --seed or --cards, not both.")
    if seed is not None:
        return fresh_cards(Seeds(seed).take())
    if cards is not None:  # The rest of the deck gets a fixed order, so that it repeats too.
        return fresh_cards(Seeds(0).take(), stack=checked_stack(parse_cards(cards), decks=1).cards)
    settings = Settings.read({})
    next_seed = settings.shuffler.next_seed("simple", SimpleSeat())
    return fresh_cards(next_seed, stack=settings.stacked_deck)
