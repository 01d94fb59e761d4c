"""What many tests share."""

import csv
import os
import shutil
from contextlib import closing, contextmanager
from dataclasses import fields, is_dataclass
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from blackjack_web.rules.cards import Card, CardPile, pack, parse_cards
from blackjack_web.rules.shuffle import fresh_cards
from blackjack_web.storage.players import Players
from blackjack_web.storage.store import Stored, key_for
from blackjack_web.storage.stores.sqlite import FILE_NAME
from blackjack_web.storage.stores.sqlite_file import connect
from blackjack_web.testing import Visitor

SEED = bytes(32)
DAY = 24 * 60 * 60
COOKIE = "blackjack_session"
ROUND = "deal decline stand "  # for `hurry`, at the Casino or in a challenge


def cases(name):
    with (Path(__file__).parent / "cases" / f"{name}.csv").open() as file:
        return list(csv.DictReader(file))


def each_round(*names):
    rounds = [case for name in names for case in cases(name)]
    return pytest.mark.parametrize("case", rounds, ids=lambda case: case["what"])


def deck(top):
    return fresh_cards(SEED, stack=parse_cards(top))


def count_rows(folder, table="players"):
    with closing(connect(folder / FILE_NAME)) as database:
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


def without_privilege():
    """The start of a command that permissions bind, as they do not bind root."""
    return [] if os.geteuid() else [need("setpriv"), "--bounding-set=-dac_override"]


class Insider(Visitor):
    """The public `Visitor`, who also checks every page's basics and can look into the store."""

    def _read(self, response):
        super()._read(response)
        assert response.text.count("<h1") == 1
        assert response.text.count(" data-outcome=") <= 1
        assert response.headers["Cache-Control"] == "no-store"
        return self

    def click(self, label, **typed):
        return self.submit(f':-soup-contains("{label}")', **typed)

    def another_tab(self, path):
        tab = Insider(self.site)
        tab.client.set_cookie(COOKIE, self.cookie)
        return tab.visit(path)

    def hurry(self, moves):
        """Post moves, skipping any that is not open, and read only the page that they lead to.

        It is for the way to what a test is about, since a page costs ten times what a move does.
        """
        path, turn = urlsplit(self.url).path, self.turn
        for move in moves.split():
            form = {"action": move, "turn": turn, "bet": 10}
            if self.client:
                answer = self.client.post(path, data=form)
            else:
                answer = self.send("POST", path, data=form, allow_redirects=False)
            turn += "notice=closed" not in answer.headers["Location"]
        assert self.visit(path).turn == turn
        return self

    def finish_round(self):
        while not self.outcome:
            self.press("decline" if "decline" in self.moves else "stand")
        return self

    @property
    def best(self):
        assert len(self.page.select("[data-best]")) == 1
        return super().best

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
    def cookie(self):
        """The session's id, which has the second name if the first is an unknown game's."""
        return self._cookie_named(f"{COOKIE}_2") or self._cookie_named(COOKIE)

    def _cookie_named(self, name):
        if not self.client:
            return self.cookies.get(name)
        cookie = self.client.get_cookie(name)
        return cookie and cookie.value

    @property
    def store(self):
        return self.site.extensions["store"]

    @property
    def key(self):
        return key_for(self.cookie)

    @property
    def stored(self):
        return self.cookie and self.store.read(self.key, with_archive=True)

    @property
    def player(self):
        return Players(self.store).load(self.cookie).record.player

    @contextmanager
    def tampering(self):
        """Change the stored player, history included, behind the app's back."""
        players = Players(self.store)
        saved = players.load(self.cookie, with_history=True)
        yield saved.record.player
        assert players.save(saved, timedelta(hours=1))

    def overwrite(self, record, archive=None):
        assert self.store.swap(self.key, Stored(self.stored.version, record, archive), 3600)

    @property
    def stored_bytes(self):
        return len(self.stored.record) + len(self.stored.archive or b"")
