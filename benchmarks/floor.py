"""The floor: bare Flask, giving the game's own answers with no session, rule or template."""

import tempfile
from collections.abc import Callable

from flask import Flask, Response, request
from werkzeug.test import TestResponse

from blackjack_web import create_app


def _replay(posted: TestResponse, shown: TestResponse) -> Callable[[], Response]:
    answers = {
        method: (answer.data, answer.status_code, list(answer.headers))
        for method, answer in (("POST", posted), ("GET", shown))
    }
    return lambda: Response(*answers[request.method])


def create_floor() -> Flask:
    floor = Flask(__name__)
    with tempfile.TemporaryDirectory() as folder:
        client = create_app({"DATA_DIR": folder, "SEED": "floor"}).test_client()
        for path in ("/", "/casino"):
            posted = client.post(path, data={"action": "deal", "turn": 0, "bet": 5})
            view = _replay(posted, client.get(path))
            floor.add_url_rule(path, path, view, methods=["GET", "POST"])
    return floor
