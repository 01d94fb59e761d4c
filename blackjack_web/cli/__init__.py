"""The `blackjack-web` command. A subcommand imports Flask or NumPy only when it runs."""

from typing import Any

import click

from ..rules.errors import BadInput
from ..settings import SettingError
from ..storage.store import StoreUnavailable
from .backup import backup, restore
from .config import config
from .console import console
from .contest import contest
from .lab import lab
from .odds import odds
from .play import play
from .remove import remove
from .serve import serve
from .stats import stats
from .verify import verify


class Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """With no command, the options are those of `play`."""
        if not args or (args[0].startswith("-") and args[0] not in ("--help", "--version", "--")):
            args = ["play", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        """Whatever the user can put right gets one line and no traceback."""
        try:
            return super().invoke(ctx)
        except (BadInput, SettingError, StoreUnavailable) as error:
            raise click.ClickException(str(error)) from None


@click.group(
    cls=Commands,
    commands=[
        *(play, console, lab, contest, odds, verify),
        *(serve, config, backup, restore, stats, remove),
    ],
)
@click.version_option(package_name="blackjack-web")
def main() -> None:
    """Blackjack in your browser. With no command, this runs `play`."""
