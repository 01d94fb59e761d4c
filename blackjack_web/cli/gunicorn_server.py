"""Serving through gunicorn, with no file from a checkout."""

from argparse import Namespace
from typing import Any

from flask import Flask

from . import gunicorn_settings
from .gunicorn_app import load_app

# isort: split
# gunicorn comes last, because it fails on a bad WEB_CONCURRENCY that our settings refuse clearly.
from gunicorn.app.base import Application

# These settings of gunicorn's cannot take effect here. Each has its flag, and what to do instead.
_REFUSED = {
    "bind": ("--bind", "Use --host and --port."),
    "chdir": ("--chdir", "Start serve in that folder."),
    "config": ("--config", "Give the file's settings as flags."),
    "control_socket": ("--control-socket", "The control socket is off."),
    "paste": ("--paste", "It loads no other app."),
    "raw_paste_global_conf": ("--paste-global", "It loads no other app."),
    "reload": ("--reload", "Restart it to load new code."),
}


class Server(Application):
    """gunicorn with the game's settings.

    Unlike gunicorn's own command, it reads and imports nothing from the working folder.
    """

    cfg: Any

    def __init__(self, **options: object) -> None:
        self._options = options
        super().__init__()  # type: ignore[no-untyped-call]

    def load_config(self) -> None:
        try:
            flags = self.cfg.parser().parse_args(self.cfg.get_cmd_args_from_env())
        except ValueError as error:  # An unclosed quote is one cause.
            raise ValueError(f"GUNICORN_CMD_ARGS: {error}.") from None
        _refuse_what_cannot_apply(flags)
        for settings in (vars(gunicorn_settings), vars(flags), self._options):
            for name, value in settings.items():
                if name in self.cfg.settings and value is not None:
                    self.cfg.set(name, value)

    def load(self) -> Flask:
        return load_app()


def _refuse_what_cannot_apply(flags: Namespace) -> None:
    """Raise `ValueError`, which gunicorn prints as one line, for a flag that would be ignored."""
    if flags.args:
        raise ValueError(f"GUNICORN_CMD_ARGS: Expected a flag, not {flags.args[0]!r}.")
    for name, (flag, instead) in _REFUSED.items():
        if getattr(flags, name):
            raise ValueError(f"GUNICORN_CMD_ARGS: serve does not take {flag}. {instead}")
