"""`blackjack-web config`: the files of deploy/, fitted to this installation."""

import re
import shlex
import sys
import sysconfig
from pathlib import Path

import click

FILES = {"nginx": "nginx.conf", "systemd": "blackjack-web.service", "command": "blackjack-web"}

# The deployment files hold these values until they are filled in.
DOMAIN = "blackjack.example.com"
PORT = 8000
PROGRAM = "/srv/blackjack-web/.venv/bin/blackjack-web"

# With its default server_names_hash_bucket_size, nginx refuses a longer name unless it is a regex.
LONGEST_PLAIN_DOMAIN = 46

# The service's user sees nothing in these.
HIDDEN_FOLDERS = "/home", "/root", "/run/user", "/tmp", "/var/tmp"


@click.command()
@click.argument("kind", type=click.Choice(list(FILES)))
@click.option(
    "--domain",
    "domains",
    multiple=True,
    default=[DOMAIN],
    metavar="NAME",
    help="The site's host name, for nginx. Repeat it for each name.",
)
@click.option(
    "--port",
    type=click.IntRange(1, 65535),
    default=PORT,
    show_default=True,
    help="Where the game listens, behind nginx.",
)
def config(kind: str, domains: tuple[str, ...], port: int) -> None:
    """Print a file for running the site on this host.

    nginx is its site, systemd is the service, and command is a script that runs blackjack-web
    with the service's settings.
    """
    from ..web.assets import find_folder

    for domain in domains:
        if not re.fullmatch(r"[\w-]+(\.[\w-]+)*", domain, re.ASCII):
            problem = f"Expected a host name in ASCII, such as example.org, not {domain!r}."
            raise click.BadParameter(problem, param_hint="--domain")
    program = Path(sysconfig.get_path("scripts"), "blackjack-web")
    if kind == "systemd":
        _warn_if_hidden(program, Path(sys.executable).resolve())
    text = (find_folder("deploy") / FILES[kind]).read_text("utf-8")
    names = " ".join(map(_server_name, domains))
    text = text.replace(str(PORT), str(port)).replace(DOMAIN, names)
    click.echo(text.replace(PROGRAM, shlex.quote(str(program))), nl=False)


def _server_name(domain: str) -> str:
    return domain if len(domain) <= LONGEST_PLAIN_DOMAIN else f"~^{re.escape(domain.lower())}$"


def _warn_if_hidden(*needed: Path) -> None:
    for path in needed:
        if any(map(path.is_relative_to, HIDDEN_FOLDERS)):
            warning = f"The service cannot read {path}. Install it elsewhere, such as in /srv."
            click.echo(f"Warning: {warning}", err=True)
