"""The session: who gets one, how long it lasts, and what a view of somebody's own finds in it."""

import threading
from contextlib import ExitStack, contextmanager

import pytest
from flask import flash, render_template_string, request, session
from werkzeug.serving import make_server

from blackjack_web import create_app
from blackjack_web.storage.store import StoreUnavailable

from ..helpers import COOKIE, DAY, Insider, count_rows
from .test_history import export


def test_a_visitor_who_only_looks_gets_no_cookie_and_no_row(sit_down, tmp_path):
    table = sit_down()
    for path in ("/casino", "/casino/rules", "/strategy", "/learn", "/practice", "/history"):
        assert table.visit(path).status == 200
    assert table.send("GET", "/healthz").status_code == 200
    assert (table.cookie, count_rows(tmp_path)) == (None, 0)


def test_a_game_lasts_a_day_until_a_round_is_finished_and_then_90(table, monkeypatch):
    kept, swap = [], table.store.swap
    monkeypatch.setattr(table.store, "swap", lambda *args: kept.append(args[-1]) or swap(*args))
    ages = [table.press(move).client.get_cookie(COOKIE).max_age for move in ("deal", "stand")]
    assert ages == kept == [DAY, 90 * DAY]


def test_a_move_in_an_expired_game_gets_a_notice(table):
    table.press("deal").store.swap(table.key, table.stored, 0)
    assert table.press("hit").notice == "expired"
    assert table.moves == {"deal"}


def before_the_next_write(table, monkeypatch, happen):
    swap = table.store.swap

    def interrupted(*args):
        monkeypatch.undo()
        happen()
        return swap(*args)

    monkeypatch.setattr(table.store, "swap", interrupted)


def test_a_lost_race_does_not_cost_a_valid_move(table, monkeypatch):
    other_tab = table.press("deal").another_tab("/casino")
    before_the_next_write(table, monkeypatch, lambda: other_tab.press("deal"))
    assert (table.press("hit").turn, table.notice) == (2, None)
    assert table.visit("/casino").hands("you") == ["10S 8S"]


def test_a_race_that_is_lost_every_time_ends_in_a_notice(table, monkeypatch):
    table.press("deal")
    monkeypatch.setattr(table.store, "swap", lambda *_: False)
    assert (table.press("hit").notice, table.turn) == ("busy", 1)
    assert table.choose_rules(decks="1").notice == "busy"


@pytest.mark.parametrize("cookie", ["A" * 43, "", "../x", "é" * 43, "A" * 3000])
def test_a_cookie_that_we_never_issued_is_not_adopted(table, cookie):
    table.client.set_cookie(COOKIE, cookie)
    assert (table.visit("/").status, table.notice) == (200, None)
    assert table.press("deal").turn == 1
    assert table.cookie != cookie


def test_sites_at_one_host_name_each_keep_their_own_game(tmp_path):
    with ExitStack() as stack:
        sites = [stack.enter_context(serving(tmp_path / name)) for name in ("play", "demo", "club")]
        play, demo, club = tabs = [Insider(site) for site in sites]
        demo.cookies = club.cookies = play.cookies
        for tab, moves in zip(tabs, ["deal stand", "deal", "deal stand deal"], strict=True):
            tab.press(moves)
        assert [tab.reload().turn for tab in tabs] == [2, 1, 3]
        assert sorted(play.cookies.keys()) == [COOKIE, f"{COOKIE}_2", f"{COOKIE}_3"]
        for _twice in range(2):
            play.visit("/history/forget").click("Delete everything")
        assert [tab.visit("/").turn for tab in tabs] == [0, 1, 3]
        assert sorted(play.cookies.keys()) == [f"{COOKIE}_2", f"{COOKIE}_3"]


@contextmanager
def serving(folder):
    server = make_server("127.0.0.1", 0, create_app({"DATA_DIR": folder}))
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()


def test_a_move_that_loses_its_race_to_forget_me_does_not_bring_the_id_back(table, monkeypatch):
    cookie, key = table.press("deal").visit("/casino").cookie, table.key
    before_the_next_write(table, monkeypatch, lambda: table.store.delete(key))
    assert table.press("deal").cookie != cookie
    assert table.store.read(key) is None


def test_a_store_that_fails_as_the_session_opens_gives_the_styled_503(table, monkeypatch):
    def fail(*_):
        raise StoreUnavailable

    monkeypatch.setattr(table.press("deal").site.session_interface.players, "load", fail)
    assert (table.visit("/").status, table.text("h1")) == (503, "The table is closed for a moment")
    assert table.visit("/nowhere").status == 404
    assert table.send("GET", "/healthz").status_code == 200  # which reads no session
    with table.send("GET", "/favicon.ico") as icon:
        assert (icon.status_code, icon.mimetype) == (200, "image/png")


@pytest.fixture
def extended(tmp_path, either_store):
    """A visitor at an app that has views of somebody's own."""
    app = create_app({"TESTING": True, "DATA_DIR": tmp_path, **either_store})
    app.jinja_env.add_extension("jinja2.ext.do")

    @app.get("/visits")
    def visits():
        session["visits"] = session.get("visits", 0) + 1
        return {"visits": session["visits"], "rounds": session["player"].rounds}

    @app.get("/own-page")
    def own_page():
        flash("Hello")
        return render_template_string(
            "{% set seen = [] %}{% do seen.append(1) %}{{ seen }} {{ missing }}"
            "{{ get_flashed_messages()[0] }} {{ url_for('static', filename='cards/AS.svg') }}"
        )

    @app.get("/leave")
    def leave():
        session.clear()
        return ""

    @app.get("/new-id")
    def new_id():
        app.session_interface.regenerate(session)
        return ""

    @app.get("/log-out")
    def log_out():
        session.clear()
        session.update(request.args)
        app.session_interface.regenerate(session)
        return ""

    return Insider(app)


def test_an_added_view_finds_the_player_and_keeps_its_own_values(extended):
    assert extended.client.get("/visits").json == {"visits": 1, "rounds": 0}
    extended.press("deal stand").visit("/history")
    assert extended.client.get("/visits").json == {"visits": 2, "rounds": 1}
    assert len(extended.visit("/history").page.select("[data-round]")) == 1


def test_an_added_view_cannot_overwrite_a_move(extended, monkeypatch):
    other_tab = extended.press("deal").another_tab("/")
    before_the_next_write(extended, monkeypatch, lambda: other_tab.press("stand"))
    assert extended.client.get("/visits").json == {"visits": 1, "rounds": 0}
    assert extended.client.get("/visits").json == {"visits": 2, "rounds": 1}


def test_a_refused_move_is_not_stored_along_with_a_hooks_value(tmp_path):
    app = create_app({"TESTING": True, "DATA_DIR": tmp_path})
    app.before_request(lambda: session.update(seen=True))
    table = Insider(app, "/casino")
    assert table.press("deal", bet="1").status == 400
    assert table.visit("/casino").turn == 0


def test_an_added_view_has_flasks_templates_extensions_and_flashes(extended):
    assert extended.client.get("/own-page").text == "[1] Hello /static/cards/AS.svg"


def test_clearing_the_session_forgets_the_player(extended):
    key = extended.press("deal stand").key
    extended.client.get("/leave")
    assert (extended.store.read(key), extended.visit("/").turn) == (None, 0)


def test_and_takes_them_off_boards_and_tables(extended):
    table = extended.open_table().url
    extended.join(table, "Zoë").client.get("/leave")
    assert "Zoë" not in extended.visit(table).response.text


@pytest.mark.parametrize("query", ["", "?farewell=yes"])
def test_a_new_id_after_clearing_does_not_bring_the_player_back(extended, query):
    key = extended.press("deal stand").key
    extended.client.get("/visits")
    extended.client.get(f"/log-out{query}")
    assert (extended.store.read(key), extended.visit("/").turn) == (None, 0)
    assert not extended.visit("/history").page.select("[data-round]")
    assert extended.client.get("/visits").json == {"visits": 1, "rounds": 0}


def test_a_regenerated_id_keeps_the_whole_game(extended):
    key = extended.hurry("deal stand " * 30).key
    extended.client.get("/new-id")
    assert extended.store.read(key) is None
    assert extended.visit("/history").totals("simple")[0] == len(export(extended)) == 30


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("/casino/rules", {}),
        ("/casino/rules", {"decks": "6"}),
        ("/coach", {"mode": "off"}),
    ],
)
def test_a_post_that_changes_nothing_stores_no_player(sit_down, tmp_path, path, fields):
    table = sit_down().post(path, fields)
    assert (table.status, table.cookie, count_rows(tmp_path)) == (200, None, 0)


def test_a_maker_is_kept_as_long_as_the_challenge_until_they_play_it(sit_down):
    maker = sit_down().post("/challenges", {})
    assert maker.client.get_cookie(COOKIE).max_age == 30 * DAY
    assert maker.press("deal").client.get_cookie(COOKIE).max_age == 90 * DAY


@pytest.mark.parametrize("drill", ["mixed", "test"])
def test_any_answer_in_practice_earns_the_90_days(sit_down, drill):
    table = sit_down("/practice").submit(f"[name=drill][value={drill}]")
    assert table.client.get_cookie(COOKIE).max_age == DAY
    assert table.press("stand").client.get_cookie(COOKIE).max_age == 90 * DAY
    assert table.choose_rules(decks="2").client.get_cookie(COOKIE).max_age == 90 * DAY
