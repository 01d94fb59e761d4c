"""What each kind of request is answered with, and that a refused one changes nothing."""

from urllib.parse import urljoin

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack_web import create_app
from blackjack_web.rules.table import MOVES
from blackjack_web.web.assets import SCRIPT_HEADER

FORM = "application/x-www-form-urlencoded"
DEAL = {"action": "deal", "turn": "0"}


def test_a_move_is_redirected_but_our_script_gets_the_same_table_at_once(sit_down):
    table = sit_down()
    answer = table.client.post("/", data=DEAL)
    assert (answer.status_code, answer.location) == (303, "/")
    script = {SCRIPT_HEADER: table.page.script["src"]}
    answer = table.client.post("/", data={"action": "hit", "turn": 1}, headers=script)
    assert answer.status_code == 200
    sent, whole = BeautifulSoup(answer.text, "html.parser"), table.visit("/").page
    assert (sent.main, sent.title, sent.html["lang"]) == (whole.main, whole.title, "en")
    assert whole.script
    assert not sent.script
    assert table.turn == 2


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"action": "<b>", "turn": "0"}, "'<b>' is not a move"),
        ({"action": "double", "turn": "0"}, "'double' is not a move"),
        ({"turn": "0"}, "is not a move"),
        ({"action": "deal"}, "turn is missing or garbled"),
        *[({**DEAL, "turn": t}, "garbled") for t in ("-0", " 0", "0\n", "\u0660", "0" * 10)],
    ],
)
def test_a_garbled_move_is_a_400_on_the_same_page(sit_down, fields, cause):
    table = sit_down().post("/", fields)
    assert (table.status, table.moves, table.cookie) == (400, {"deal"}, None)
    assert cause in table.alert


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "same-origin", "Origin": "null"}, 200),
        ({"Sec-Fetch-Site": "none"}, 200),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Origin": "http://localhost"}, 403),
        ({"Origin": "http://localhost"}, 200),
        ({"Origin": "http://localhost:81"}, 403),
        ({"Origin": "http://localhost.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_a_post_from_another_origin_is_refused(sit_down, headers, status):
    table = sit_down().post("/", DEAL, headers=headers)
    assert table.status == status
    assert bool(table.cookie) == (status == 200)


@pytest.mark.parametrize(("size", "status"), [(16_384, 200), (16_385, 413), (99_999, 413)])
def test_a_body_over_16_kb_is_refused(sit_down, size, status):
    body = "action=deal&turn=0&x=".ljust(size, "x")
    table = sit_down().post("/", body, content_type=FORM)
    assert table.status == status
    assert bool(table.cookie) == (status == 200)


def test_error_pages_look_like_the_site_and_lead_back(sit_down):
    table = sit_down(TESTING=False)
    table.site.view_functions["healthz"] = lambda: 1 / 0
    for path, status in [
        ("/nowhere", 404),
        ("/static/no.css", 404),
        ("/healthz", 500),
        ("/coach", 405),
    ]:
        assert table.visit(path).status == status
        assert table.page.select_one("main a")["href"] == "/"
        assert table.page.select("nav a")
    assert "POST" in table.response.headers["Allow"]


def test_an_unknown_notice_is_not_shown(sit_down):
    assert sit_down("/?notice=<b>").notice is None


def test_pages_carry_the_security_headers(sit_down):
    headers = sit_down().response.headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert headers["Referrer-Policy"] == "same-origin"


def test_static_files_are_cached_for_a_year_under_their_hash_only(sit_down):
    table = sit_down().press("deal")
    table.site.session_interface.players = None  # any use of it would now fail
    addresses = [e.get("href") or e["src"] for e in table.page.select("link, script, img")]
    imported = urljoin(table.page.select_one("script")["src"], "./patch.js")
    for address in [*addresses, imported]:
        with (
            table.client.get(address) as file,
            table.client.get(address.replace("/v-", "/v-0")) as other,
        ):
            assert file.headers["Cache-Control"] == "public, max-age=31536000, immutable"
            assert other.headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize(("proxies", "prefix"), [(0, ""), (1, "/games")])
def test_forwarded_headers_count_only_behind_a_proxy(sit_down, proxies, prefix):
    forwarded = {"X-Forwarded-Proto": "https", "X-Forwarded-Prefix": "/games"}
    answer = sit_down(PROXIES=proxies).client.post("/", data=DEAL, headers=forwarded)
    assert answer.location == f"{prefix}/"
    cookie = answer.headers["Set-Cookie"].split("; ")
    assert {"HttpOnly", "SameSite=Lax", f"Path={prefix or '/'}"} <= set(cookie)
    assert ("Secure" in cookie) == bool(proxies)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("PROXIES", "-1"),
        ("PROXIES", "many"),
        ("STACKED_DECK", "AD XX"),
        ("STACKED_SHOE", "11H"),
        ("REDIS_URL", "redis://:secret@localhost?colour=red"),
        ("REDIS_URL", "ftp://:secret@localhost"),
        ("REDIS_URL", "redis://:secret@localhost:port"),
    ],
)
def test_a_bad_setting_stops_the_start_and_is_named(tmp_path, monkeypatch, key, value):
    monkeypatch.setenv(f"BLACKJACK_{key}", value)
    with pytest.raises(ValueError, match=f"BLACKJACK_{key}") as refusal:
        create_app({"DATA_DIR": tmp_path})
    assert "secret" not in str(refusal.value)
    assert create_app({"DATA_DIR": tmp_path, key: None})  # the config wins


def field(*likely):
    return st.one_of(st.sampled_from(likely), st.sampled_from(likely), st.text(max_size=12))


FORMS = st.fixed_dictionaries(
    {"action": field(*MOVES), "turn": field("now")},
    optional={
        "bet": field("10", "500", "1e9"),
        "mode": field("before", "off"),
        "table": field("casino"),
        "drill": field("pairs", "mistakes"),
        "decks": field("1", "6"),
    },
)
PATHS = ["/", "/casino", "/casino/rules", "/coach", "/practice", "/history/1/retire"]


def test_no_form_causes_a_500_and_a_refused_one_changes_nothing(sit_down):
    table = sit_down(SEED=1).press("deal stand")
    statuses = set()

    @settings(max_examples=250)
    @given(st.sampled_from(PATHS), FORMS)
    def post(path, fields):
        if fields["turn"] == "now":
            seat = path[1:] if path in ("/casino", "/practice") else "simple"
            fields["turn"] = getattr(table.player, seat).turn
        before = table.stored
        answer = table.client.post(path, data=fields)
        statuses.add(answer.status_code)
        if answer.status_code != 303 or "notice" in answer.location:
            assert table.stored == before
        else:
            assert table.client.get(answer.location).status_code == 200

    post()
    assert statuses == {303, 400}


@pytest.mark.parametrize("host", ["a..b", "x" * 70])
def test_a_malformed_host_gets_a_400(sit_down, host):
    answer = sit_down().client.get("/", environ_overrides={"HTTP_HOST": host})
    assert answer.status_code == 400


def test_a_body_that_is_cut_short_is_no_move(sit_down):
    table, body = sit_down(), "action=deal&turn=0&bet=25"
    longer = {"CONTENT_LENGTH": str(len(body) + 1), "wsgi.input_terminated": True}
    table.post("/casino", body, content_type=FORM, environ_overrides=longer)
    assert (table.status, table.cookie) == (400, None)


def test_a_move_may_be_sent_as_multipart(sit_down):
    assert sit_down().post("/", DEAL, content_type="multipart/form-data").turn == 1


def test_any_address_may_end_in_a_slash(sit_down):
    table = sit_down().post("/casino/", {**DEAL, "bet": 10})
    routes = [rule for rule in table.site.url_map.iter_rules() if "GET" in rule.methods]
    paths = [rule.rule for rule in routes if not rule.arguments] + [table.open_table().url]
    answers = [table.send("GET", path.rstrip("/") + "/", buffered=True) for path in paths]
    assert {answer.status_code for answer in answers} == {200}
    assert table.visit("/casino/").turn == 1
