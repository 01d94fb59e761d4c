"""The application factory."""

import os
from collections.abc import Mapping
from typing import Any

from flask import Flask, Response
from werkzeug.middleware.proxy_fix import ProxyFix

from ..odds.chart import chart
from ..rules.options import Rules
from ..settings import Settings
from ..storage.stores import open_store
from . import (
    assets,
    current,
    errors,
    language,
    security,
    site_dir,
    table_settings,
    templating,
    updates,
)
from .calculator import views as calculator
from .casino import rules
from .casino import views as casino
from .challenges import views as challenges
from .config import flask_config
from .counting import views as counting
from .device import views as device
from .history import views as history
from .learn import views as learn
from .practice import views as practice
from .redirects import confirm_cookie
from .simple import views as simple
from .strategy import views as strategy
from .tables import views as friends
from .today import views as today
from .welcome import views as welcome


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
    app.jinja_environment = templating.QuickEnvironment
    app.url_map.strict_slashes = False  # This makes /casino/ the same page as /casino.
    app.config.update(flask_config(config or {}))
    app.config["SHUFFLER"] = settings.shuffler
    app.config["TABLE_PATIENCE"] = settings.table_patience
    language.init_app(app, settings.language)
    security.init_app(app)
    current.init_app(app, open_store(settings), settings.waiting_threads)
    app.before_request(confirm_cookie)
    updates.init_app(app)
    errors.init_app(app)
    assets.init_app(app)
    templating.init_app(app)
    if settings.site_dir:
        site_dir.init_app(app, settings.site_dir)
    chart(Rules())  # Read the file of charts now, once for all workers.
    features = [
        welcome,
        simple,
        casino,
        rules,
        learn,
        practice,
        today,
        strategy,
        counting,
        calculator,
        friends,
        challenges,
        history,
        device,
    ]
    for feature in features:
        app.register_blueprint(feature.blueprint)
    table_settings.init_app(app, settings.test_mode)
    app.get("/healthz")(healthz)

    if trusted := settings.proxies:
        app.wsgi_app = ProxyFix(  # type: ignore[method-assign]
            app.wsgi_app, x_for=trusted, x_proto=trusted, x_host=trusted, x_prefix=trusted
        )
    return app


def healthz() -> Response:
    current.store().check()
    return Response("ok\n", mimetype="text/plain")
