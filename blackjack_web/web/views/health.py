"""The health check, at `/healthz`."""

from flask import Blueprint, Response

from ..session import sessions

pages = Blueprint("health", __name__)


@pages.get("/healthz")
def healthz() -> Response:
    sessions.players.store.check()
    return Response("ok\n", mimetype="text/plain")
