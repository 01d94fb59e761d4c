"""The app as gunicorn loads it, for `blackjack-web serve` and `gunicorn wsgi:app` alike."""

import logging
import os
import sys

from flask import Flask

from .. import odds
from ..settings import SettingError, Settings
from ..storage.stores.sqlite import FILE_NAME
from ..web.app import create_app
from ..web.site_dir import try_header_and_footer


def load_app() -> Flask:
    ours, gunicorns = logging.getLogger("blackjack_web"), logging.getLogger("gunicorn.error")
    ours.handlers = gunicorns.handlers
    ours.setLevel(gunicorns.level)
    try:
        settings = Settings.read({})
        if not settings.redis_url and not (settings.folder / FILE_NAME).exists():
            settings.refuse_to_pass_over_redis()
        app = create_app()
        try_header_and_footer(app)
    except SettingError as error:
        sys.exit(f"Error: {error}")
    if os.environ.get("REDIS_URL") and not os.environ.get("BLACKJACK_REDIS_URL"):
        ours.warning("REDIS_URL is ignored. To keep the games there, set BLACKJACK_REDIS_URL.")

    # The solvers load on first use. Do that now: after `create_app` has limited NumPy's threads,
    # and before the fork, so that no worker pairs a newer checkout's modules with the running code.
    for name in odds.__all__:
        getattr(odds, name)
    return app
