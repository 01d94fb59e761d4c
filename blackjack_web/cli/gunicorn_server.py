"""Serving through gunicorn, with no file from a checkout."""

from typing import Any

from flask import Flask

from . import gunicorn_settings
from .gunicorn_app import load_app

# isort: split
# Last, because it fails on a bad WEB_CONCURRENCY, which our settings refuse in one line.
from gunicorn.app.base import BaseApplication


class Server(BaseApplication):
    """gunicorn with the game's settings.

    Unlike gunicorn's own command, it reads and imports nothing from the working folder.
    """

    cfg: Any

    def __init__(self, **options: object) -> None:
        self._options = options
        super().__init__()  # type: ignore[no-untyped-call]

    def load_config(self) -> None:
        flags = self.cfg.parser().parse_args(self.cfg.get_cmd_args_from_env())
        for settings in (vars(gunicorn_settings), vars(flags), self._options):
            for name, value in settings.items():
                if name in self.cfg.settings and value is not None:
                    self.cfg.set(name, value)

    def load(self) -> Flask:
        return load_app()
