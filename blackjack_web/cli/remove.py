"""`blackjack-web remove`: taking down a challenge, a friends' table, or one name on either."""

import re

import click

from ..settings import Settings
from ..storage.codec import NewerFormat
from ..storage.races import LostRace
from ..storage.shared import Challenges, NoSuchChallenge, NoSuchParty, Parties
from ..storage.stores import open_store

# Nothing may follow the id, so that the link to one entry cannot delete its whole challenge.
_LINK = re.compile(r"(?:[^?#]*/)?(?P<kind>challenge|table)s/(?P<id>[\w-]+)/?(?:[?#].*)?", re.ASCII)


@click.command()
@click.argument("link")
@click.option("--name", help="Remove only this name, written as the page shows it.")
def remove(link: str, name: str | None) -> None:
    """Delete the challenge or friends' table at LINK, or a name on it."""
    if not (found := _LINK.fullmatch(link.strip())):
        raise click.ClickException("Expected a link that ends in /challenges/ID or /tables/ID.")
    kind, its_id = found.groups()
    settings = Settings.read({})
    store = open_store(settings, must_exist=True)
    challenges, parties = Challenges(store), Parties(store)
    try:
        if name is None:
            (challenges if kind == "challenge" else parties).delete(its_id)
            click.echo(f"Deleted the {kind} from {store}.")
        elif kind == "challenge":
            label = challenges.update_board(its_id, lambda board: board.remove_name(name))
            click.echo(f"Removed {label!r} from the board, in {store}.")
            click.echo("That player cannot enter it again.")
        else:
            label = parties.update(its_id, lambda party: party.remove_name(name, settings.shuffler))
            click.echo(f"Removed {label!r} from the table, in {store}.")
    except (NoSuchChallenge, NoSuchParty):
        raise click.ClickException(f"Found no such {kind} in {store}.") from None
    except NewerFormat:
        raise click.ClickException(f"A later release saved that {kind}. Use its command.") from None
    except LostRace:
        raise click.ClickException(f"The {kind} is too busy to change. Try again.") from None
