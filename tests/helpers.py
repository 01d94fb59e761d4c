"""A visitor who finds and submits a page's real forms, and other small helpers."""

import csv
import os
import shutil
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import fields, is_dataclass
from datetime import timedelta
from decimal import Decimal
from pathlib import Path
from urllib.parse import urldefrag, urlencode, urljoin

import pytest
import requests
from bs4 import BeautifulSoup

from blackjack_web.rules.cards import Card, CardPile, pack, parse_cards
from blackjack_web.rules.shuffle import fresh_cards
from blackjack_web.storage.players import Players
from blackjack_web.storage.sqlite import FILE_NAME
from blackjack_web.storage.store import Stored

SEED = bytes(32)
DAY = 24 * 60 * 60
COOKIE = "blackjack_session"


def cases(name):
    with (Path(__file__).parent / "cases" / f"{name}.csv").open() as file:
        return list(csv.DictReader(file))


def each_round(*names):
    rounds = [case for name in names for case in cases(name)]
    return pytest.mark.parametrize("case", rounds, ids=lambda case: case["what"])


def deck(top):
    return fresh_cards(SEED, stack=parse_cards(top))


def count_rows(folder, table="players"):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def contents(value):
    """As plain data with its types, since piles do not compare and cards ignore their side."""
    if isinstance(value, Card | CardPile):
        return pack([value] if isinstance(value, Card) else value)
    if is_dataclass(value):
        return type(value), {f.name: contents(getattr(value, f.name)) for f in fields(value)}
    if isinstance(value, list | tuple):
        return type(value), [contents(item) for item in value]
    return value


def need(program):
    if path := shutil.which(program) or shutil.which(program, path="/usr/sbin"):
        return path
    if os.environ.get("CI"):
        pytest.fail(f"{program} is not installed, and CI must run every test")
    pytest.skip(f"{program} is not installed")


class Visitor:
    """One browser without JavaScript, at an app in this process."""

    def __init__(self, app, path="/"):
        self.app, self.client = app, app.test_client()
        self.visit(path)

    def send(self, method, path, **options):
        return self.client.open(path, method=method, follow_redirects=True, **options)

    def visit(self, path):
        return self._read(self.send("GET", path))

    def post(self, path, fields, **options):
        return self._read(self.send("POST", path, data=fields, **options))

    def _read(self, response):
        self.response, self.status = response, response.status_code
        self.page = BeautifulSoup(response.text, "html.parser")
        assert len(self.page.select("h1")) == 1
        assert len(self.page.select("[data-outcome]")) <= 1
        assert response.headers["Cache-Control"] == "no-store"
        return self

    def form(self, button, **typed):
        """The method, address and fields that a press on this button would send."""
        pressed = self.page.select_one(f"button{button}:not([disabled])")
        assert pressed, f"no open button{button} on the page"
        form = pressed.find_parent("form")
        fields = {field["name"]: field["value"] for field in form.select("input[name]")}
        for menu in form.select("select"):
            fields[menu["name"]] = menu.select_one("[selected]")["value"]
        assert set(typed) <= set(fields)
        if pressed.get("name"):
            fields[pressed["name"]] = pressed["value"]
        method = pressed.get("formmethod") or form.get("method", "get")
        return method, urldefrag(pressed.get("formaction") or form["action"]).url, fields | typed

    def submit(self, button, **typed):
        method, path, fields = self.form(button, **typed)
        if method == "get":
            return self.visit(f"{path}?{urlencode(fields)}")
        return self.post(path, fields)

    def press(self, actions, **typed):
        for action in actions.split():
            self.submit(f"[name=action][value={action}]", **typed)
        return self

    def click(self, label, **typed):
        return self.submit(f':-soup-contains("{label}")', **typed)

    def coach(self, mode):
        return self.submit(f"[name=mode][value={mode}]")

    def choose_rules(self, **rules):
        return self.visit("/casino/rules").submit(".main", **rules)

    def finish_round(self):
        while not self.outcome:
            self.press("decline" if "decline" in self.moves else "stand")
        return self

    def data(self, name):
        element = self.page.select_one(f"[data-{name}]")
        return element[f"data-{name}"] if element else None

    def text(self, selector):
        element = self.page.select_one(selector)
        return " ".join(element.get_text().split()) if element else None

    def hands(self, who):
        return [
            " ".join(card["data-card"] for card in hand.select("img[data-card]"))
            for hand in self.page.select(f"[data-hand={who}]")
        ]

    @property
    def scores(self):
        return {h["data-hand"]: int(h["data-score"]) for h in self.page.select("[data-hand]")}

    @property
    def moves(self):
        return {b["value"] for b in self.page.select("button[name=action]:not([disabled])")}

    @property
    def values(self):
        return {v["data-move"]: float(v["data-value"]) for v in self.page.select("[data-move]")}

    @property
    def best(self):
        (best,) = self.page.select("[data-best]")
        return best["data-move"]

    @property
    def basic(self):
        (basic,) = self.page.select("[data-basic]")
        return basic["data-move"]

    def totals(self, table):
        panel = self.page.select_one(f"[data-totals={table}]")
        names = ("rounds", "decisions", "mistakes", "cost")
        return panel and tuple(float(panel[f"data-{name}"]) for name in names)

    @property
    def turn(self):
        return int(self.page.select_one("input[name=turn]")["value"])

    @property
    def outcome(self):
        return self.data("outcome")

    @property
    def notice(self):
        return self.data("notice")

    @property
    def alert(self):
        return self.text("[role=alert]")

    @property
    def bankroll(self):
        return Decimal(self.data("bankroll"))

    @property
    def cookie(self):
        cookie = self.client.get_cookie(COOKIE)
        return cookie and cookie.value

    @property
    def store(self):
        return self.app.session_interface.players.store

    @property
    def key(self):
        return self.app.session_interface._get_store_id(self.cookie)

    @property
    def stored(self):
        return self.cookie and self.store.read(self.key, with_archive=True)

    @property
    def player(self):
        return Players(self.store).load(self.key).player

    @contextmanager
    def tampering(self):
        """Change the stored player, history included, behind the app's back."""
        players = Players(self.store)
        record = players.load(self.key, with_history=True)
        yield record.player
        players.save(self.key, record, timedelta(hours=1))

    def overwrite(self, record, archive=None):
        assert self.store.swap(self.key, Stored(self.stored.version, record, archive), 3600)

    @property
    def stored_bytes(self):
        return len(self.stored.record) + len(self.stored.archive or b"")


class RemoteVisitor(Visitor):
    """The same, at a real server."""

    def __init__(self, url, path="/"):
        self.url, self.cookies = url, requests.cookies.RequestsCookieJar()
        self.visit(path)

    def send(self, method, path, **options):
        with requests.Session() as http:
            http.cookies, http.trust_env = self.cookies, False
            return http.request(method, urljoin(self.url, path), timeout=20, **options)

    @property
    def cookie(self):
        return self.cookies.get(COOKIE)
