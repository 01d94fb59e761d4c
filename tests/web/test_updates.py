"""The stream of a page's changes, read in process."""

import json
import time
from contextlib import ExitStack
from contextvars import Context
from itertools import islice
from random import Random

import pytest

from benchmarks.crowd import after_event
from blackjack_web.storage import watcher
from blackjack_web.storage.store import StoreUnavailable
from blackjack_web.web import updates
from blackjack_web.web.assets import SCRIPT_HEADER

from ..helpers import Insider


class Stream:
    """What a visitor's script makes of a stream. It reads German, which tests leave alone."""

    def __init__(self, visitor):
        visitor.client.set_cookie("blackjack_language", "de")
        self.lines, self.run = [], Context().run  # It stands for the stream's own thread.
        self.response = self.run(ask, visitor.reload(), Accept=updates.EVENTS)
        self.events = self.response.iter_encoded()

    def close(self):
        self.run(self.response.close)

    def next(self):
        """The next event's data, or None once the stream has ended."""
        soon = (one for one in islice(self.events, 3) if not one.startswith(b":"))
        self.event = self.run(next, soon, None)
        data = self.event and json.loads(self.event.removeprefix(b"data:"))
        if isinstance(data, list):
            self.lines = after_event(self.lines, self.event)
            return "\n".join(self.lines)
        return data


def ask(visitor, **headers):
    headers["If-None-Match"] = visitor.headers["ETag"]
    return visitor.client.get(visitor.url, headers=headers)


@pytest.fixture
def friends(sit_down, monkeypatch):
    monkeypatch.setattr(watcher, "LOOK_EVERY_SECONDS", 0.002)

    def friends(names="AS", **config):
        link = sit_down("/tables", **{"WAITING_THREADS": 2, "SEED": 1, **config}).open_table()
        seated = [Insider(link.site).join(link.url, name) for name in names]
        return [friend.reload() for friend in seated]

    return friends


@pytest.fixture
def listen():
    with ExitStack() as stack:

        def listen(visitor):
            stream = Stream(visitor)
            stack.callback(stream.close)
            return stream

        yield listen


def test_after_each_change_a_stream_shows_what_a_reload_would_and_a_hit_is_small(friends, listen):
    ana, *others = friends("ABCDE")
    stream, random, hits = listen(ana), Random(1), []
    assert stream.next() == ana.response.text
    for _ in range(30):
        mover = next(
            one for one in (*others, ana) if one.reload().page.select("[data-mine][data-waiting]")
        )
        move = random.choice(sorted(mover.moves & {"deal", "hit", "stand", "insure", "decline"}))
        mover.press(move)
        expected = int(ana.data("version")) if mover is ana else ana.reload().response.text
        assert stream.next() == expected
        hits += [len(stream.event)] * (move == "hit" and mover is not ana)
    assert sorted(hits)[len(hits) // 2] < 4000


def test_past_the_limit_and_for_an_earlier_script_an_unchanged_page_is_a_304(friends, listen):
    ana, sam = friends(WAITING_THREADS=1)
    old_script = {"Prefer": "wait=7", SCRIPT_HEADER: "/static/v-old/js/server.js"}
    unchanged = ask(sam, **old_script)
    assert (unchanged.status_code, unchanged.headers.get("Preference-Applied")) == (304, None)
    stream = Stream(ana)
    assert stream.response.mimetype == updates.EVENTS
    assert ask(sam, Accept=updates.EVENTS).status_code == 304
    stream.close()
    assert listen(ana).next()
    sam.press("deal")
    assert '<meta http-equiv="refresh" content="0">' in ask(ana, **old_script).text


@pytest.mark.parametrize("change", ["coach", "forget", "take down"])
def test_a_stream_ends_when_its_player_changes_or_its_table_goes(friends, listen, change):
    ana, _ = friends()
    other_tab = ana.another_tab(ana.url)
    (stream := listen(ana)).next()
    if change == "coach":
        other_tab.coach("before")
    elif change == "forget":
        other_tab.visit("/history/forget").click("Delete everything")
        stream.next()  # The table may be seen to change first.
    else:
        ana.site.extensions["parties"].delete(ana.url.rpartition("/")[2])
    assert stream.run(list, islice(stream.events, 1)) == []


def test_a_quiet_stream_sends_comments_and_holds_no_turn_to_work(friends, listen, monkeypatch):
    monkeypatch.setattr(updates, "WORKING_THREADS", 1)
    monkeypatch.setattr(updates, "LONGEST_SILENCE", 0.01)
    ana, sam = friends()
    (stream := listen(ana)).next()
    assert stream.run(next, stream.events) == b":\n\n"
    assert sam.press("deal").status == 200


def test_the_end_of_the_tables_patience_is_sent_with_no_move(friends, listen, monkeypatch):
    ana, _ = friends(TABLE_PATIENCE=20)
    stream = listen(ana.press("deal"))
    assert 'id="proceed"' not in stream.next()
    monkeypatch.setattr(time, "time", lambda now=time.time: now() + 20)
    assert 'id="proceed"' in stream.next()


def test_an_outage_gives_the_slow_player_their_seconds_again(friends, sit_down, monkeypatch):
    def pass_seconds(seconds):
        monkeypatch.setattr(time, "time", lambda now=time.time: now() + seconds)

    def fail(*_):
        raise StoreUnavailable

    ana, _ = friends(TABLE_PATIENCE=20)
    ana.press("deal")
    pass_seconds(25)
    with monkeypatch.context() as outage:
        outage.setattr(ana.store, "read", fail)
        assert ana.reload().status == 503
    restarted = sit_down(TABLE_PATIENCE=20)
    restarted.client.set_cookie("blackjack_session", ana.cookie)
    for seconds, may_proceed in ((15, False), (6, True)):
        pass_seconds(seconds)
        assert ["proceed" in one.visit(ana.url).moves for one in (ana, restarted)] == [
            may_proceed
        ] * 2


def test_a_board_is_streamed_too(sit_down, listen):
    maker = sit_down("/challenges", WAITING_THREADS=1).submit(".main")
    link = maker.url
    stream = listen(maker.visit(f"{link}/board"))
    assert 'data-begun="0"' in stream.next()
    Insider(maker.site, link).press("deal")
    assert 'data-begun="1"' in stream.next()
