"""Choosing a language."""

import pytest
from babel import Locale

from blackjack_web.web.display.numbers import chips
from blackjack_web.web.language import COOKIE, LOCALES, _wishes

from ..helpers import count_rows


def choose(visitor, language):
    return visitor.submit(f".languages [value={language}]")


def german_browser(visitor):
    visitor.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "de-DE, en;q=0.5"
    return visitor.reload()


@pytest.mark.parametrize("language", ["en", "es", "pt-BR", "de", "zh-Hans"])
def test_a_choice_lasts_and_stores_no_player(sit_down, tmp_path, language):
    table = choose(sit_down("/casino", LANGUAGE="es"), language)
    assert table.url.endswith("/casino")
    assert table.visit("/nowhere").page.html["lang"] == language
    assert count_rows(tmp_path) == 0


def test_people_read_the_language_and_programs_do_not(sit_down):
    table = choose(sit_down("/casino"), "de").press("deal", bet=1)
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
    assert table.post("/language", {"language": "fr"}).status == 400
    table.client.set_cookie(COOKIE, "fr")
    assert table.visit("/").page.html["lang"] == "en"
    with pytest.raises(ValueError, match=r"BLACKJACK_LANGUAGE: Expected en, .* not 'fr'"):
        sit_down(LANGUAGE="fr")


@pytest.mark.parametrize("back", ["", "//a.test", "/\\a.test", "http://a.test", "/\t/a.test"])
def test_the_way_back_stays_on_this_site(sit_down, back):
    answer = sit_down().client.post("/language", data={"language": "de", "back": back})
    assert (answer.status_code, answer.location) == (303, "/")


def test_the_menu_names_each_language_in_itself(sit_down):
    table = sit_down("/nowhere")
    names = {button["lang"]: button.text for button in table.page.select(".languages button")}
    assert (names["en"], names["de"], names["zh-Hans"][:2]) == ("English", "Deutsch", "中文")
    assert "model-made" in table.text(".languages")


@pytest.mark.parametrize("path", ["/casino/rules?decks=2&soft17=hit", "/nowhere%20%3F?a=%26"])
def test_the_menu_leads_back_to_the_same_page(sit_down, path):
    assert choose(sit_down(path), "de").url == f"http://localhost{path}"


def test_the_menu_leaves_a_round_as_it_was_even_after_a_refusal(sit_down):
    table = sit_down(deck="10S 9H 2H 3C").press("deal")
    before = table.hands("you"), table.turn
    choose(table.post("/coach", {"mode": "loud"}), "de")
    assert (table.status, table.hands("you"), table.turn) == (200, *before)


@pytest.mark.parametrize(("bet", "back"), [("10", "/casino"), ("2 5", "/casino?bet=2+5")])
def test_only_a_bet_that_was_typed_comes_along(sit_down, bet, back):
    fields = {"language": "de", "offer": "10", "bet": bet}
    assert sit_down().client.post("/language?back=/casino", data=fields).location == back


@pytest.mark.parametrize("path", ["/casino", "/casino/rules"])
def test_a_browser_is_offered_its_language_in_that_language(sit_down, path):
    table = sit_down(path)
    assert table.text("[data-language-offer]") is None
    assert german_browser(table).text("[data-language-offer]") == "Auf Deutsch spielen"
    assert (table.page.html["lang"], table.headers.get("Set-Cookie")) == ("en", None)
    table.submit("[data-language-offer] button")
    assert (table.page.html["lang"], table.text("[data-language-offer]")) == ("de", None)
    assert table.url.endswith(path)


@pytest.mark.parametrize("answer", [".languages [value=en]", "[value=deal]"])
def test_the_offer_ends_with_a_choice_or_a_move(sit_down, answer):
    table = german_browser(sit_down()).submit(answer)
    assert (table.page.html["lang"], table.text("[data-language-offer]")) == ("en", None)


def test_the_keys_are_the_same_in_every_language(sit_down):
    table = sit_down(deck="10S 9H 2H 3C", LANGUAGE="es").press("deal")
    assert (table.text("#hit"), table.page.select_one("#hit")["data-key"]) == ("Pedir", "H")


def test_one_app_keeps_its_languages_apart(sit_down):
    table = sit_down("/casino")
    for language in ("de", "es", "en"):
        chosen = choose(table, language).page.select_one(".languages [aria-current]")
        assert chosen["value"] == language


@pytest.mark.parametrize(
    ("accepted", "tag", "bankroll"),
    [
        ("es-MX,es;q=0.9", "es", "1,007.50"),
        ("es-419", "es", "1,007.50"),
        ("es-ES", "es", "1.007,50"),
        ("es", "es", "1.007,50"),
        ("de-CH, xx-Nowhere", "de", "1'007.50"),
        ("pt-PT", "pt-BR", "1 007,50"),
        ("zh-CN,zh;q=0.9", "zh-Hans", "1,007.50"),
        ("zh-TW,zh;q=0.9,de;q=0.8", "de", "1.007,50"),
        ("zh-HK", "en", "1,007.50"),
        ("zh-Hant, *", "en", "1,007.50"),
    ],
)
def test_the_browsers_region_chooses_the_script_and_the_numbers(sit_down, accepted, tag, bankroll):
    table = sit_down(shoe="AS 9S KS 7S", LANGUAGE="auto").press("deal", bet=5)
    table.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = accepted
    assert (table.reload().page.html["lang"], table.text("[data-bankroll]")) == (tag, bankroll)


def test_a_second_portuguese_does_not_displace_brazils(monkeypatch):
    monkeypatch.setitem(LOCALES, "pt-PT", Locale("pt", "PT"))
    wishes = _wishes.__wrapped__
    assert [[*wishes(tag)] for tag in ("pt", "pt-BR", "pt-PT")] == [["pt-BR"], ["pt-BR"], ["pt-PT"]]
