"""`blackjack-web console`: the Simple table in the terminal."""

import io
import sys

import click

from ..console import SimpleUI
from ..player.model import SimpleSeat
from ..rules.shuffle import fresh_cards
from ..rules.simple import BlackjackGame
from ..settings import Settings


@click.command()
def console() -> None:
    """Play a round at the Simple table in this terminal."""
    settings = Settings.read({})
    if sys.stdin is None or sys.stdout is None or sys.stderr is None:
        raise click.ClickException("The console cannot play with its input or output closed.")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # stray bytes are just another wrong answer
    deck = fresh_cards(
        settings.dealer.next_seed("simple", SimpleSeat()), stack=settings.stacked_deck
    )
    game = BlackjackGame(SimpleUI(), deck)
    try:
        game.start()
        game.play()
        game.end()
    except KeyboardInterrupt:
        click.echo()
        sys.exit(130)
