"""`blackjack-web verify`: checking a deal offline."""

import click

from ..rules.cards import Card, parse_cards
from ..rules.errors import BadInput
from ..rules.shuffle import check_deal, parse_hex


def _hex(_context: click.Context, _option: click.Parameter, text: str) -> bytes:
    try:
        return parse_hex(text)
    except BadInput as error:
        raise click.BadParameter(str(error)) from None


def _cards(_context: click.Context, _option: click.Parameter, words: tuple[str, ...]) -> list[Card]:
    try:
        if cards := parse_cards(" ".join(words)):
            return cards
    except BadInput as error:
        raise click.BadParameter(str(error)) from None
    raise click.BadParameter("Give at least one card to check.")


@click.command()
@click.argument("cards", nargs=-1, required=True, callback=_cards)
@click.option("--seed", required=True, callback=_hex, help="The seed that was revealed.")
@click.option("--hash", "shown", required=True, callback=_hex, help="The hash shown in play.")
@click.option("--decks", default=1, type=click.IntRange(1, 8), help="Decks shuffled (default 1).")
@click.option(
    "--skip", default=0, type=click.IntRange(0), help="Cards dealt before the round (default 0)."
)
def verify(cards: list[Card], seed: bytes, shown: bytes, decks: int, skip: int) -> None:
    """Check offline that CARDS were dealt from a seed.

    Give the cards in dealing order. Each round's page under History has the arguments.
    It exits with 1 if the deal is wrong, and with 2 if it cannot read what it is given.
    """
    if problem := check_deal(seed, shown.hex(), cards, decks, skip):
        raise click.ClickException(f"The deal does not check out. {problem}")
    click.echo(f"The deal checks out: the seed fits the hash and gives these {len(cards)} cards.")
