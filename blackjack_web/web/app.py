"""The application factory."""

import os
import sqlite3
from collections.abc import Mapping
from typing import Any

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from ..odds.chart import chart
from ..rules.options import Rules
from ..settings import SettingError, Settings
from ..storage.sqlite import SqliteStore
from ..storage.store import Store
from . import assets, errors, security, session, templating
from .config import flask_config
from .notices import confirm_cookie
from .views import casino, coach, health, history, practice, rules, simple, strategy


def create_app(config: Mapping[str, Any] | None = None) -> Flask:
    """Make the Flask application.

    `config` holds the settings in docs/deploying.md, and any of Flask's own. It wins over the
    `BLACKJACK_*` environment variables. A bad setting raises a `ValueError` that names it.
    """
    settings = Settings.read(config or {})
    # NumPy loads with the first odds. Its BLAS would start a thread for each core in each worker.
    for variable in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(variable, "1")

    app = Flask(
        "blackjack_web",
        static_folder=assets.find_folder("static"),
        template_folder=assets.find_folder("templates"),
    )
    app.config.update(flask_config(config or {}), DEALER=settings.dealer)
    security.init_app(app)
    session.init_app(app, _open_store(settings))
    app.before_request(confirm_cookie)
    errors.init_app(app)
    assets.init_app(app)
    templating.init_app(app)
    chart(Rules())  # which reads the file of charts, once for all workers
    for family in (simple, casino, rules, coach, strategy, history, practice, health):
        app.register_blueprint(family.pages)

    if trusted := settings.proxies:
        app.wsgi_app = ProxyFix(  # type: ignore[method-assign]
            app.wsgi_app, x_for=trusted, x_proto=trusted, x_host=trusted, x_prefix=trusted
        )
    return app


def _open_store(settings: Settings) -> Store:
    if settings.redis_url is None:
        try:
            return SqliteStore(settings.data_dir)
        except (OSError, sqlite3.Error) as error:
            reason = getattr(error, "strerror", None) or error
            problem = f"Cannot keep games in {settings.data_dir}: {reason}. Choose another folder."
            raise SettingError("DATA_DIR", problem) from None
    try:
        from ..storage.redis import RedisStore

        return RedisStore(settings.redis_url)
    except ImportError:
        raise SettingError("REDIS_URL", "Redis needs its client: pip install redis") from None
    except (ValueError, TypeError):  # whose message could hold the password
        raise SettingError("REDIS_URL", "Expected an address like redis://host:6379/0.") from None
