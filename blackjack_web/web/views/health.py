"""The health check, at `/healthz`."""

from flask import Blueprint, Response

from ..session import session_interface

pages = Blueprint("health", __name__)


@pages.get("/healthz")
def healthz() -> Response:
    session_interface.players.store.check()
    return Response("ok\n", mimetype="text/plain")
