"""`blackjack-web play`: the game on this computer."""

from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from flask import Flask

LOOPBACK = "127.0.0.1"

port_option = click.option(
    "--port",
    default=8021,
    type=click.IntRange(0, 65535),
    show_default=True,
    help="0 picks a free port.",
)
no_browser_option = click.option("--no-browser", is_flag=True, help="Do not open the browser.")


@click.command()
@click.option("--host", default=LOOPBACK, show_default=True, help="The address to listen on.")
@port_option
@no_browser_option
def play(host: str, port: int, no_browser: bool) -> None:
    """Serve the game and open it in your browser."""
    from ..web.app import create_app
    from ..web.templating import compile_all

    app = create_app()
    compile_all(app)
    open_table(app, host, port, open_browser=not no_browser)


def open_table(app: "Flask", host: str, port: int, open_browser: bool) -> None:
    """Say where the app is, and serve it there until Ctrl-C."""
    from .waitress_server import address, listen, serve

    try:
        listener = listen(host, port)
    except (OSError, UnicodeError) as error:
        reason = str(getattr(error, "strerror", error)).partition(" (")[0]
        options = "--port" if host == LOOPBACK else "--port or --host"
        raise click.ClickException(
            f"Cannot listen on {host} port {port}: {reason}. Try another {options}."
        ) from None
    click.echo(f"The table is open at {address(listener)} (Ctrl-C closes it)")
    if store := app.extensions.get("store"):
        click.echo(f"The games are kept in {store}.")
    serve(app, listener, open_browser)
