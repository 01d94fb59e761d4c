"""What visitors share through the store, beside their own sessions."""

from typing import cast

from flask import Flask, current_app
from werkzeug.local import LocalProxy

from ..storage.challenges import Challenges
from ..storage.links import Links
from ..storage.store import Store

challenges = cast(Challenges, LocalProxy(lambda: current_app.extensions["challenges"]))
links = cast(Links, LocalProxy(lambda: current_app.extensions["links"]))


def init_app(app: Flask, store: Store) -> None:
    app.extensions.update(store=store, challenges=Challenges(store), links=Links(store))
