"""A conditional GET that prefers to wait, at a friends' table."""

import time

import pytest

from blackjack_web.storage.watcher import Watcher
from blackjack_web.web.assets import SCRIPT_HEADER

from ..helpers import Insider


@pytest.fixture
def friends(sit_down):
    def friends(**config):
        link = sit_down("/tables", **{"WAITING_THREADS": 4, **config}).open_table()
        ana, sam = (Insider(link.site).join(link.url, name) for name in ("Ana", "Sam"))
        return ana.reload(), sam

    return friends


@pytest.fixture
def waits(monkeypatch):
    """How long each wait would have lasted."""
    waits = []
    monkeypatch.setattr(Watcher, "wait", lambda _self, _key, _version, left: waits.append(left))
    return waits


def ask(visitor, prefer="wait=7", etag=None):
    headers = {"If-None-Match": visitor.headers["ETag"] if etag is None else etag, "Prefer": prefer}
    answer = visitor.send("GET", visitor.url, headers=headers)
    return answer.status_code, answer.headers.get("Preference-Applied")


def test_a_request_waits_as_long_as_it_prefers_up_to_seven_seconds(friends, waits):
    ana, _ = friends()
    for prefer in ("", "wait", "wait=0", "wait=-1", "wait=²", "wait=soon"):
        assert (ask(ana, prefer), waits) == ((304, None), []), prefer
    wishes = {"wait=3": 3, "wait=600": 7, f"wait={'9' * 5000}": 7, 'respond-async, Wait="2"': 2}
    for prefer, seconds in wishes.items():
        assert ask(ana, prefer) == (304, f"wait={seconds}"), prefer
    assert waits == list(wishes.values())


def test_only_an_unchanged_page_waits_and_only_where_the_server_allows_it(friends, waits):
    ana, sam = friends()
    assert ask(ana, etag="") == (200, None)
    ana.client.set_cookie("blackjack_language", "de")
    assert ask(ana) == (200, "wait=7")
    ana.client.delete_cookie("blackjack_language")
    sam.press("deal")
    assert ask(ana) == (200, "wait=7")  # so the script asks again at once
    assert ask(friends(WAITING_THREADS=None)[0]) == (304, None)
    assert waits == []


def test_a_move_in_the_same_worker_ends_the_wait_with_the_new_page(friends, monkeypatch):
    woken = []
    monkeypatch.setattr(Watcher, "wake", lambda _self, key: woken.append(key))
    ana, sam = friends()

    def wait(_self, key, _version, _seconds):
        woken.clear()
        sam.press("deal")
        assert woken == [key]

    monkeypatch.setattr(Watcher, "wait", wait)
    headers = {"If-None-Match": ana.headers["ETag"], "Prefer": "wait=7"}
    assert "bets 10" in ana.send("GET", ana.url, headers=headers).text


def test_our_script_is_not_sent_its_own_moves_page_a_second_time(friends, monkeypatch):
    ana, _ = friends()
    monkeypatch.setattr(Watcher, "wait", lambda *_: ana.press("deal"))
    script = {"Prefer": "wait=7", SCRIPT_HEADER: ana.page.script["src"]}
    old = {"If-None-Match": ana.headers["ETag"], **script}
    assert [ana.send("GET", ana.url, headers=old).status_code for _ in range(2)] == [204, 200]
    assert ask(ana) == (200, "wait=7")  # which another program is


def test_requests_take_turns_to_work_and_one_that_waits_gives_up_its_turn(friends, monkeypatch):
    monkeypatch.setattr("blackjack_web.web.waiting.WORKING_THREADS", 1)
    ana, _ = friends()
    working, free = ana.site.extensions["working"], []

    def note_whether_another_could_work(*_):
        free.append(working.acquire(blocking=False))
        if free[-1]:
            working.release()

    monkeypatch.setattr(Watcher, "wait", note_whether_another_could_work)
    ana.site.teardown_request_funcs[None].append(note_whether_another_could_work)
    ask(ana)
    note_whether_another_could_work()
    assert free == [True, False, True]  # while it waits, as it ends, and afterwards


def test_the_end_of_the_tables_patience_ends_the_wait_of_those_who_are_held_up(
    friends, waits, monkeypatch
):
    ana, sam = friends(TABLE_PATIENCE=20)
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    ana.press("deal")
    sam.reload()
    now += 17
    assert [ask(ana)[0], ask(sam)[0]] == [304, 304]
    now += 3
    assert [ask(ana)[0], ask(ana.reload())[0]] == [200, 304]
    assert waits == [3, 7, 7]
