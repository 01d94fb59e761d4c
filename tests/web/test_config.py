"""Flask's own settings are honoured, or refused by name."""

from datetime import timedelta

import pytest

from blackjack_web import create_app

from ..helpers import DAY

DEAL = {"action": "deal", "turn": "0"}


def cookie_attributes(table):
    return table.client.post("/", data=DEAL).headers["Set-Cookie"].split("; ")


@pytest.mark.parametrize("source", ["config", "environment"])
@pytest.mark.parametrize(
    ("key", "value", "attribute", "present"),
    [
        ("SESSION_COOKIE_SECURE", True, "Secure", True),
        ("SESSION_COOKIE_HTTPONLY", False, "HttpOnly", False),
        ("SESSION_COOKIE_PARTITIONED", True, "Partitioned", True),
        ("SESSION_COOKIE_SAMESITE", "Strict", "SameSite=Strict", True),
        ("SESSION_COOKIE_DOMAIN", "example.com", "Domain=example.com", True),
        ("SESSION_COOKIE_PATH", "/games", "Path=/games", True),
        ("PERMANENT_SESSION_LIFETIME", 600, "Max-Age=600", True),
    ],
)
def test_cookie_settings(sit_down, monkeypatch, source, key, value, attribute, present):
    assert (attribute in cookie_attributes(sit_down())) != present
    if source == "environment":
        monkeypatch.setenv(f"BLACKJACK_{key}", str(value))
    table = sit_down(**{key: value}) if source == "config" else sit_down()
    assert (attribute in cookie_attributes(table)) == present


def test_a_game_is_played_and_forgotten_under_another_cookie_name(sit_down, monkeypatch):
    monkeypatch.setenv("BLACKJACK_SESSION_COOKIE_NAME", "mine")
    table = sit_down(PERMANENT_SESSION_LIFETIME=timedelta(days=7)).press("deal stand")
    assert (table.cookie, table.client.get_cookie("mine").max_age) == (None, 7 * DAY)
    table.visit("/history/forget").click("Delete everything")
    assert table.client.get_cookie("mine") is None


def test_the_limit_on_a_body_can_be_changed_and_its_page_tells_the_truth(sit_down):
    table = sit_down(MAX_CONTENT_LENGTH=100).post("/", DEAL | {"x": "x" * 100})
    assert (table.status, table.text("main p")[:30]) == (413, "A move is at most 100 bytes. N")
    assert sit_down(MAX_CONTENT_LENGTH=10**5).post("/", DEAL | {"x": "x" * 50_000}).turn == 1


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("SESSION_TYPE", "redis"),
        ("SESSION_USE_SIGNER", True),
        ("SESSION_PERMANENT", False),
        ("SESSION_REFRESH_EACH_REQUEST", True),
        ("SESSION_COOKIE_NAME", "two words"),
        ("SESSION_COOKIE_DOMAIN", "a..b"),
        ("SESSION_COOKIE_PATH", "games"),
        ("SESSION_COOKIE_SECURE", "maybe"),
        ("SESSION_COOKIE_SAMESITE", "loose"),
        ("PERMANENT_SESSION_LIFETIME", 0),
        ("MAX_CONTENT_LENGTH", "16K"),
    ],
)
def test_a_setting_that_cannot_apply_is_refused_by_name(tmp_path, monkeypatch, key, value):
    with pytest.raises(ValueError, match=key):
        create_app({"DATA_DIR": tmp_path, key: value})
    monkeypatch.setenv(f"BLACKJACK_{key}", str(value))
    with pytest.raises(ValueError, match=key):
        create_app({"DATA_DIR": tmp_path})
