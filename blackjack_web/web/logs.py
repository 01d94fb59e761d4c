"""Keeping one-time links out of the logs. Whoever read one there could take over a game."""

import logging
import re

from flask import Flask

_TOKEN = re.compile(r"""(device(?:/|%2F))[^\s"']+""", re.IGNORECASE)
_SERVERS_LOGGERS = ("gunicorn.access", "gunicorn.error", "waitress")


def init_app(app: Flask) -> None:
    for logger in (app.logger, *map(logging.getLogger, _SERVERS_LOGGERS)):
        logger.addFilter(_hide_tokens)


def _hide_tokens(record: logging.LogRecord) -> bool:
    message, found = _TOKEN.subn(r"\1-", record.getMessage())
    if found:
        record.msg, record.args = message, ()
    return True
