"""`blackjack-web odds`: the value of each move for one hand."""

import json
from collections.abc import Callable

import click

from ..odds.advice import advise
from ..odds.question import read_question
from ..rules.errors import BadInput
from ..rules.options import CHOICES, Rules


def rule_option(name: str, text: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(
        f"--{name.replace('_', '-')}",
        type=click.Choice(sorted(CHOICES[name])),
        default=Rules().written()[name],
        show_default=True,
        help=text,
    )


@click.command()
@click.argument("hand", nargs=-1, metavar="HAND")
@click.argument("up")
@rule_option("decks", "Decks in the shoe.")
@rule_option("soft17", "What the House does on soft 17.")
@rule_option("double_after_split", "Whether a split hand may double.")
@rule_option("surrender", "Whether a hand may surrender.")
@rule_option("hole_card", "Whether the House has a hole card to peek at.")
@rule_option("double_on", "The hard totals that may double.")
@rule_option("split_aces", "Whether split aces may be split again.")
@click.option("--seen", multiple=True, metavar="CARDS", help="Other cards that have left the shoe.")
@click.option("--json", "as_json", is_flag=True, help="Print an object of moves and values.")
def odds(
    hand: tuple[str, ...], up: str, seen: tuple[str, ...], as_json: bool, **rules: str
) -> None:
    """Rate each Casino move for HAND against the UP card.

    \b
    Example: blackjack-web odds "10 6" K --decks 2
    """
    if seen and len(hand) > 1:  # In `2 3 4 --seen 5 6`, the 6 would pass for the up card.
        raise BadInput('With --seen, put each group of cards in quotes: "10 6" K --seen "5 5".')
    situation = read_question(Rules().changed(rules), " ".join(hand), up, " ".join(seen))
    advice = advise(situation)
    if as_json:
        click.echo(json.dumps(advice.values))
        return
    if situation.rules.peeks:
        click.echo("Expected gain per unit bet, when the House has no blackjack:")
    else:
        click.echo("Expected gain per unit bet, counting the House's blackjack:")
    for move, value in sorted(advice.values.items(), key=lambda item: -item[1]):
        click.echo(f"  {move:<10}{value:+.6f}{'  best' if move == advice.best else ''}")
