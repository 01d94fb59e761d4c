"""What the dearest pages cost: the first chart, a history of Simple rounds, hints, a query."""

import re
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import product
from multiprocessing import get_context
from pathlib import Path
from random import Random
from urllib.parse import urlencode
from urllib.request import Request, urlopen

from flask.testing import FlaskClient

from blackjack_web import WebUI, create_app
from blackjack_web.odds.advice import advise
from blackjack_web.player import simple
from blackjack_web.player.model import Player
from blackjack_web.player.shuffler import Shuffler
from blackjack_web.rules.cards import face_up_scores, parse_cards
from blackjack_web.web.current import update_player

from .report import against
from .servers import gunicorn

CROWD = 32
LOW_CARDS = "AS AH AD AC 2S 2H 2D 2C 3S 3H 3D 3C"  # Low openings take the longest to solve.


def cpu_seconds(client: FlaskClient, path: str) -> float:
    started = time.process_time()
    assert client.get(path).status_code == 200
    return time.process_time() - started


def first_chart(folder: str) -> str:
    return first_page(folder, "chart", "/strategy")


def first_indices(folder: str) -> str:
    return first_page(folder, "page of indices", "/counting")


def first_page(folder: str, name: str, path: str) -> str:
    client = create_app({"DATA_DIR": folder}).test_client()
    client.post("/casino", data={"action": "deal", "turn": 0, "bet": 5})
    table = statistics.median(cpu_seconds(client, "/casino") for _ in range(200))
    pages = cpu_seconds(client, f"{path}?decks=2&hole_card=none") / table
    met = pages <= 20 and "numpy" not in sys.modules
    return f"The first {name}: {pages:.1f} table pages{against(met, '20, without NumPy')}"


def hundred_simple_rounds(player: Player) -> None:
    """Play 100 rounds at the Simple table, hitting below 17."""
    shuffler = Shuffler(seed="history")
    while player.rounds < 100:
        game, action = simple.resume(player.simple, WebUI()), "deal"
        if game and not game.outcome:
            action = "hit" if sum(face_up_scores(game.your_cards)) < 17 else "stand"
        simple.play(player, action, WebUI({"hit": True, "stand": False}.get(action)), shuffler)


def first_history(folder: str) -> str:
    app = create_app({"DATA_DIR": folder})

    @app.post("/play")
    def play() -> str:
        update_player(hundred_simple_rounds)
        return ""

    (client := app.test_client()).post("/play")
    first, again = cpu_seconds(client, "/history"), cpu_seconds(client, "/history")
    return (
        f"History of 100 Simple rounds, loading NumPy too: {first:.2f} s, then {again:.2f} s"
        + against(first < 1, "1 s")
    )


def crowd_with_hints(folder: str) -> str:
    """Each player asks at once about another low opening, so that no answer is cached."""
    app = create_app({"DATA_DIR": folder})

    @app.post("/sit/<int:number>")
    def sit(number: int) -> str:
        def deal(player: Player) -> None:
            player.coach, player.simple.turn = "before", 1  # A turn of 1 skips the front door.
            cards = Random(number).sample(parse_cards(LOW_CARDS), 6)
            simple.play(player, "deal", WebUI(), Shuffler(stacked_deck=tuple(cards)))

        update_player(deal)
        return ""

    answers = [app.test_client().post(f"/sit/{number}") for number in range(3 * CROWD)]
    cookies = [answer.headers["Set-Cookie"].partition(";")[0] for answer in answers]
    with gunicorn(Path(folder)) as server, ThreadPoolExecutor(CROWD) as players:
        worker, spare = server.workers()
        spare.suspend()  # The other worker must take every request.

        def ask(cookie: str) -> None:
            with urlopen(Request(server.url, headers={"Cookie": cookie}), timeout=60) as page:
                assert b"data-best" in page.read()

        asking, peak = [players.submit(ask, cookie) for cookie in cookies], 0
        while not all(question.done() for question in asking):
            peak = max(peak, worker.memory_info().rss)
            time.sleep(0.005)
        for question in asking:
            question.result()
    met = peak < 150e6
    return (
        f"{CROWD} players with hints: a worker's peak is {peak / 1e6:.0f} MB{against(met, '150')}"
    )


def dearest_query(folder: str) -> str:
    """Time the calculator and the table's hints by turns, on the hands that cost most to solve.

    Each query lists most of eight decks as seen, and the table's player is short of chips.
    """
    client = create_app({"DATA_DIR": folder, "TEST_MODE": True}).test_client()
    rules = {"decks": "8", "soft17": "hit", "split_aces": "resplit"}
    seen = "AS, 2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, 10S, JS, QS, KS, " * 28
    queries, hints = [], []
    for first, second, up in product("A23", "A23", "A23"):
        client.delete_cookie("blackjack_session")
        client.post("/casino/rules", data=rules)
        client.post("/coach", data={"mode": "before"})
        client.post(
            "/testing/cards", data={"table": "casino", "cards": f"{first}S {up}S {second}S 9S"}
        )
        for action in ("deal", "decline"):
            turn = re.findall(r'name="turn" value="(\d+)"', client.get("/casino").text)[0]
            client.post("/casino", data={"action": action, "turn": turn, "bet": 250})
        query = urlencode({"hand": f"{first} {second}", "up": up, "seen": seen, **rules})
        pairs = [
            (unsolved(client, f"/odds?{query}"), unsolved(client, "/casino")) for _ in range(7)
        ]
        query_time, hint_time = map(min, zip(*pairs, strict=True))
        queries.append(query_time)
        hints.append(hint_time)
    ratio = max(queries) / max(hints)
    return (
        f"The dearest query of the calculator: {1000 * max(queries):.0f} ms,"
        f" or {ratio:.2f} of the dearest hint{against(ratio <= 1, '1')}"
    )


def unsolved(client: FlaskClient, path: str) -> float:
    """The CPU seconds of a page whose odds are not cached."""
    advise.cache_clear()
    return cpu_seconds(client, path)


def main() -> None:
    for measure in (first_chart, first_indices, first_history, crowd_with_hints, dearest_query):
        fresh_process = ProcessPoolExecutor(1, mp_context=get_context("spawn"))
        with tempfile.TemporaryDirectory() as folder, fresh_process:
            print(fresh_process.submit(measure, folder).result(), flush=True)


if __name__ == "__main__":
    main()
