"""The public `Visitor`, and the plugin that seats one."""

import runpy
import subprocess
import sys

import pytest

from blackjack_web import Rules, pytest_option
from blackjack_web.rules.options import PRESETS
from blackjack_web.testing import Visitor


@pytest.mark.parametrize(
    ("verb", "why"),
    [
        (lambda table: table.press("double"), "There is no open double button."),
        (lambda table: table.press("hit", bet=5), "The form has no field bet."),
        (lambda table: table.submit("h1"), "The selector h1 picks no open button of a form."),
        (lambda table: table.bankroll, "The page shows no bankroll."),
    ],
)
def test_a_failure_shows_the_table(sit_down, verb, why):
    table = Visitor(sit_down(deck="10S 9H 10H 9C").site).press("deal")
    with pytest.raises(AssertionError) as failure:
        verb(table)
    shown = "<Simple table (200) house: ? 9H; you: 10H 9C; open: hit stand>"
    assert str(failure.value) == f"{why}\n{shown}"


def test_stacking_without_test_mode_names_the_setting(sit_down):
    with pytest.raises(AssertionError, match="BLACKJACK_TEST_MODE=1"):
        Visitor(sit_down().site).stack("AS")


@pytest.mark.parametrize("button", ["#deal", "button#deal", "main form #deal", "#none, #deal"])
def test_submit_takes_any_selector(sit_down, button):
    assert Visitor(sit_down().site).submit(button).moves == {"hit", "stand"}


def test_the_address_and_the_headers_are_those_of_the_page_on_show(sit_down):
    table = Visitor(sit_down().site).choose_rules(decks=2)
    assert table.url == "http://localhost/casino"
    assert table.headers["cache-control"] == "no-store"


@pytest.mark.parametrize("rules", [PRESETS["reno"], Rules()])
def test_rules_are_taken_as_rules_has_them(sit_down, rules):
    table = sit_down().choose_rules(decks=1, double_after_split="no")
    assert table.choose_rules(**rules._asdict()).player.rules == rules


def test_none_is_refused_as_a_rule_and_not_taken_for_the_default(sit_down):
    table = sit_down().choose_rules(surrender=None)
    assert table.alert == "The rule surrender cannot be 'None'. Choose from late, none."


def test_the_fixtures_work_without_the_option(tmp_path):
    (tmp_path / "test_it.py").write_text("""
pytest_plugins = ["blackjack_web.testing"]

def test_it(sit_down):
    assert sit_down("practice", cards="9S QH 7D", decks=1).press("deal").hands("you") == ["9S 7D"]
""")
    command = [sys.executable, "-m", "pytest", "-p", "no:blackjack_web.pytest_option"]
    assert "1 passed" in subprocess.check_output(command, cwd=tmp_path, text=True)


def test_the_entry_point_loads_in_a_pytest_that_has_no_public_parser(monkeypatch):
    monkeypatch.delattr(pytest, "Parser")
    assert "pytest_addoption" in runpy.run_path(pytest_option.__file__)
