"""The `blackjack-web` command. Each subcommand imports only what it needs."""

import io
import json
import sys
from collections.abc import Callable
from typing import Any

import click

from ..console import SimpleUI
from ..player.model import Seat
from ..rules.cards import parse_cards, parse_scores
from ..rules.errors import BadInput
from ..rules.hand import total
from ..rules.options import CHOICES, Rules
from ..rules.shoe import without
from ..rules.shuffle import SEED_BYTES, check_deal, fresh_cards
from ..rules.simple import BlackjackGame
from ..rules.situations import CasinoSituation
from ..settings import SettingError, Settings


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        """Whatever the user can put right gets one line and no traceback."""
        try:
            return super().invoke(ctx)
        except (BadInput, SettingError) as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=Commands, invoke_without_command=True)
@click.version_option(package_name="blackjack-web")
@click.pass_context
def main(context: click.Context) -> None:
    """Blackjack in your browser. With no command, this runs `play`."""
    if context.invoked_subcommand is None:
        context.invoke(play)


@main.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port",
    default=8021,
    type=click.IntRange(0, 65535),
    show_default=True,
    help="0 picks a free port.",
)
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
def play(host: str, port: int, no_browser: bool) -> None:
    """Serve the game and open it in your browser."""
    from ..web.app import create_app
    from .play import address, listen, serve

    app = create_app()
    try:
        listener = listen(host, port)
    except (OSError, UnicodeError) as error:
        reason = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise click.ClickException(
            f"Cannot listen on {host} port {port}: {reason}. Try another --port or --host."
        ) from None
    click.echo(f"The table is open at {address(listener)} (Ctrl-C closes it)")
    serve(app, listener, open_browser=not no_browser)


@main.command()
def console() -> None:
    """Play a round at the Simple table in this terminal."""
    settings = Settings.read({})
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # stray bytes are just another wrong answer
    deck = fresh_cards(settings.dealer.next_seed("simple", Seat()), stack=settings.stacked_deck)
    game = BlackjackGame(SimpleUI(), deck)
    try:
        game.start()
        game.play()
        game.end()
    except KeyboardInterrupt:
        click.echo()
        sys.exit(130)


def rule_option(name: str, text: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(
        f"--{name.replace('_', '-')}",
        type=click.Choice(sorted(CHOICES[name])),
        default=Rules().written()[name],
        show_default=True,
        help=text,
    )


@main.command()
@click.argument("hand")
@click.argument("up")
@rule_option("decks", "Decks in the shoe.")
@rule_option("soft17", "What the House does on soft 17.")
@rule_option("double_after_split", "Whether a split hand may double.")
@rule_option("surrender", "Whether a hand may surrender.")
@click.option("--seen", default="", metavar="CARDS", help="Other cards that have left the shoe.")
@click.option("--json", "as_json", is_flag=True, help="Print an object of moves and values.")
def odds(hand: str, up: str, seen: str, as_json: bool, **rules: str) -> None:
    """Rate each Casino move for HAND against the UP card.

    \b
    Example: blackjack-web odds "10 6" K --decks 2
    """
    from ..odds.advice import advise

    advice = advise(_situation(Rules().changed(rules), hand, up, seen))
    if as_json:
        click.echo(json.dumps(advice.values))
        return
    click.echo("Expected gain per unit bet, when the House has no blackjack:")
    for move, value in sorted(advice.values.items(), key=lambda item: -item[1]):
        click.echo(f"  {move:<10}{value:+.6f}{'  best' if move == advice.best else ''}")


def _situation(rules: Rules, hand_text: str, up_text: str, seen_text: str) -> CasinoSituation:
    hand, up = parse_scores(hand_text), parse_scores(up_text)
    if len(hand) < 2:
        raise BadInput('A hand has at least two cards. Put them in quotes, like "10 6".')
    if len(up) != 1:
        raise BadInput(f"The House shows one card, not {len(up)}.")
    if total(hand).score >= 21:
        raise BadInput(f"A hand of {total(hand)} is finished, so it has no move to rate.")
    situation = CasinoSituation.off_the_top(rules, hand, up[0])
    unseen = without(situation.unseen, parse_scores(seen_text))
    if min(unseen) < 0:
        score = unseen.index(min(unseen)) + 1
        raise BadInput(f"A {rules.decks}-deck shoe has too few cards that score {score}.")
    return situation._replace(unseen=unseen)


def _hex(_context: click.Context, _option: click.Parameter, text: str) -> bytes:
    try:
        if len(value := bytes.fromhex(text)) == SEED_BYTES:
            return value
    except ValueError:
        pass
    raise click.BadParameter(f"Expected {2 * SEED_BYTES} hexadecimal digits.")


@main.command()
@click.argument("cards", nargs=-1, required=True)
@click.option("--seed", required=True, callback=_hex, help="The seed that was revealed.")
@click.option("--hash", "shown", required=True, callback=_hex, help="The hash shown in play.")
@click.option("--decks", default=1, type=click.IntRange(1, 8), help="Decks shuffled (default 1).")
@click.option(
    "--skip", default=0, type=click.IntRange(0), help="Cards dealt before the round (default 0)."
)
def verify(cards: tuple[str, ...], seed: bytes, shown: bytes, decks: int, skip: int) -> None:
    """Check offline that CARDS were dealt from a seed.

    Give the cards in dealing order. Each round's page under History has the whole command.
    """
    dealt = parse_cards(" ".join(cards))
    if not dealt:
        raise BadInput("Give at least one card to check.")
    if problem := check_deal(seed, shown.hex(), dealt, decks, skip):
        raise click.ClickException(f"The deal does not check out. {problem}")
    click.echo(f"The deal checks out: the seed fits the hash and gives these {len(dealt)} cards.")
