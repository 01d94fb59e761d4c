"""Choosing a language."""

import pytest

from blackjack_web.web.display.numbers import chips
from blackjack_web.web.language import COOKIE

from ..helpers import count_rows


def choose(visitor, language, back="/casino"):
    return visitor.post("/language", {"language": language, "back": back})


@pytest.mark.parametrize("language", ["en", "es", "pt-BR", "de", "zh-Hans"])
def test_a_choice_lasts_and_stores_no_player(sit_down, tmp_path, language):
    table = choose(sit_down(LANGUAGE="es"), language)
    assert table.url.endswith("/casino")
    assert table.visit("/nowhere").page.html["lang"] == language
    assert count_rows(tmp_path) == 0


def test_people_read_the_language_and_programs_do_not(sit_down):
    table = choose(sit_down(), "de").press("deal", bet=1)
    assert table.alert == "An diesem Tisch setzt du 5 bis 500 Chips."
    assert (table.text("[data-bankroll]"), table.data("bankroll")) == ("1.000", "1000.00")
    assert chips(100_000) == "1,000"  # now that the request is over


@pytest.mark.parametrize(
    ("setting", "browser", "language"),
    [
        (None, "de", "en"),
        ("pt-BR", "de", "pt-BR"),
        ("auto", "fr, de-AT;q=0.8, en;q=0.5", "de"),
        ("auto", "en-GB, de;q=0.8", "en"),
        ("auto", "zh-CN", "zh-Hans"),
        ("auto", "fr, de;q=0, *;q=0.1", "en"),
    ],
)
def test_the_language_of_a_first_visit(sit_down, setting, browser, language):
    page = sit_down(LANGUAGE=setting).client.get("/", headers={"Accept-Language": browser})
    assert f'<html lang="{language}">' in page.text


def test_a_language_that_we_lack_is_refused(sit_down):
    table = sit_down()
    assert choose(table, "fr").status == 400
    table.client.set_cookie(COOKIE, "fr")
    assert table.visit("/").page.html["lang"] == "en"
    with pytest.raises(ValueError, match=r"BLACKJACK_LANGUAGE: Expected en, .* not 'fr'"):
        sit_down(LANGUAGE="fr")


@pytest.mark.parametrize("back", ["", "//a.test", "/\\a.test", "http://a.test", "/\t/a.test"])
def test_the_way_back_stays_on_this_site(sit_down, back):
    answer = sit_down().client.post("/language", data={"language": "de", "back": back})
    assert (answer.status_code, answer.location) == (303, "/")
