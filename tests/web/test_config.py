"""Flask's own settings are honoured, or refused by name."""

from datetime import timedelta

import pytest
from flask import Flask

from blackjack_web import create_app
from blackjack_web.settings import Settings
from blackjack_web.web.config import flask_config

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


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("BLACKJACK_DATADIR", "DATA_DIR"),
        ("BLACKJACK_DTA_DIR", "DATA_DIR"),
        ("blackjack_data_dir", "DATA_DIR"),
        ("BLACKJAK_DATA_DIR", "DATA_DIR"),
        ("BALCKJACK_DATA_DIR", "DATA_DIR"),
        ("BLACKJACK_DATA_FOLDER", "DATA_DIR"),
        ("BLACKJACK_COOKIE_SECURE", "SESSION_COOKIE_SECURE"),
        ("BLACKJACK_WEB_DATA_DIR", "DATA_DIR"),
        ("BLACKJACK_REDIS", "REDIS_URL"),
        ("BLACKJACK_REDIS_URI", "REDIS_URL"),
        ("BLACKJACK_SESSION_COOKIE_SECUR", "SESSION_COOKIE_SECURE"),
    ],
)
def test_a_misspelt_variable_is_refused_with_its_right_name(tmp_path, monkeypatch, typed, meant):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv(typed, "/srv/games")
    monkeypatch.setenv(f"BLACKJACK_{meant}", "")
    with pytest.raises(ValueError, match=f"{typed} is not a setting.* BLACKJACK_{meant}[?]"):
        create_app()
    assert not list(tmp_path.iterdir())


def test_so_is_a_misspelt_key(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    with pytest.raises(ValueError, match=r"data_dir is not a setting. Did you mean DATA_DIR[?]"):
        create_app({"data_dir": tmp_path})


def test_unrelated_variables_and_flasks_own_keys_are_harmless(tmp_path, monkeypatch):
    """Kubernetes sets these for each service that it runs."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    for service in ("", "WEB_", "REDIS_", "DATA_", "SITE_", "TEST_", "PROXY_"):
        for ending in ("SERVICE_HOST", "SERVICE_PORT", "PORT", "PORT_8000_TCP_ADDR"):
            monkeypatch.setenv(f"BLACKJACK_{service}{ending}", "8000")
    for key, value in Flask.default_config.items():
        if key != "SESSION_REFRESH_EACH_REQUEST":
            assert flask_config({key: value})
            assert Settings.read({key: value}) == Settings()
    assert create_app().test_client().get("/healthz").status_code == 200
