"""Stock Flask-Session with no game: it replays the game's own answers, and counts each move."""

import os
import tempfile
from collections.abc import Callable

from cachelib import FileSystemCache
from flask import Flask, Response, request, session
from flask_session import Session
from werkzeug.test import TestResponse

from blackjack_web import create_app


def _replay(posted: TestResponse, shown: TestResponse) -> Callable[[], Response]:
    answers = {
        method: (answer.data, answer.status_code, list(answer.headers))
        for method, answer in (("POST", posted), ("GET", shown))
    }
    return lambda: Response(*answers[request.method])


def _replaying_app() -> Flask:
    app = Flask(__name__)
    with tempfile.TemporaryDirectory() as folder:
        client = create_app({"DATA_DIR": folder, "SEED": "peer"}).test_client()
        for path in ("/", "/casino"):
            posted = client.post(path, data={"action": "deal", "turn": 0, "bet": 5})
            view = _replay(posted, client.get(path))
            app.add_url_rule(path, path, view, methods=["GET", "POST"])
    return app


def create_peer() -> Flask:
    peer = _replaying_app()
    files = FileSystemCache(os.environ["BLACKJACK_DATA_DIR"] + "/sessions", threshold=0)
    peer.config.update(
        SESSION_TYPE="cachelib", SESSION_CACHELIB=files, SESSION_REFRESH_EACH_REQUEST=False
    )
    Session(peer)  # type: ignore[no-untyped-call]

    @peer.after_request
    def count_the_move(response: Response) -> Response:
        if request.method == "POST":
            # Drop the game's cookie, so that the players keep Flask-Session's.
            del response.headers["Set-Cookie"]
            session["turn"] = session.get("turn", 0) + 1
        return response

    return peer
