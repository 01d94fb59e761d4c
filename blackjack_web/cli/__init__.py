"""The `blackjack-web` command. A subcommand imports Flask or NumPy only when it runs."""

from typing import Any

import click

from ..rules.errors import BadInput
from ..settings import SettingError
from .console import console
from .odds import odds
from .play import play
from .verify import verify


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        """Whatever the user can put right gets one line and no traceback."""
        try:
            return super().invoke(ctx)
        except (BadInput, SettingError) as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=Commands, commands=[play, console, odds, verify], invoke_without_command=True)
@click.version_option(package_name="blackjack-web")
@click.pass_context
def main(context: click.Context) -> None:
    """Blackjack in your browser. With no command, this runs `play`."""
    if context.invoked_subcommand is None:
        context.invoke(play)
