from itertools import pairwise, product
from random import Random
from urllib.parse import urlencode

import pytest

from blackjack_web.odds import casino_values
from blackjack_web.odds.chart import UP_CARDS, chart
from blackjack_web.rules.options import CHOICES, all_rules
from blackjack_web.rules.shoe import full_shoe, without


def row(table, name):
    return " ".join(cell.span.text for cell in table.page.select(f"td[data-row~={name}]"))


def test_the_chart_is_basic_strategy_with_its_fallbacks(sit_down):
    table = sit_down("/strategy")
    assert row(table, "hard-11") == "Dh Dh Dh Dh Dh Dh Dh Dh Dh H"
    assert row(table, "hard-16") == "S S S S S H H Rh Rh Rh"
    assert row(table, "hard-4") == "H H H H H H H H H H"
    assert row(table, "hard-20") == "S S S S S S S S S S"
    assert row(table, "soft-18") == "S Ds Ds Ds Ds S S H H H"
    assert row(table, "pair-9") == "P P P P P S P P S S"
    assert table.text("[data-house-edge]") == "The house edge is 0.330% with the best play."
    assert table.cookie is None


def test_neighbours_that_are_alike_make_one_row(sit_down):
    table = sit_down("/strategy")
    labels = [" ".join(th.text.split()) for th in table.page.select("[data-chart=hard] tbody th")]
    assert " ".join(labels).replace("\N{EN DASH}", "-") == "4-8 9 10 11 12 13-14 15 16 17-20"


def test_a_soft_row_shows_its_ace_and_the_page_says_what_soft_means(sit_down):
    table = sit_down("/strategy")
    labels = [
        th.text.replace("\N{EN DASH}", "-") for th in table.page.select("[data-chart=soft] th")
    ]
    assert labels[11:] == ["A 2-3", "A 4-5", "A 6", "A 7", "A 8-9"]
    assert "A 6 is soft 17" in table.text("main")


@pytest.mark.parametrize("rules", Random(1).sample(all_rules(), 5))
def test_the_markup_holds_every_cell_once(sit_down, rules):
    table, best = sit_down(f"/strategy?{urlencode(rules.written())}"), chart(rules)
    shown = [
        (name, int(cell["data-up"]), cell["data-play"], cell.get("data-else"))
        for cell in table.page.select("td[data-row]")
        for name in cell["data-row"].split()
    ]
    assert sorted(shown) == sorted(
        (f"{kind}-{key}", up, *cell)
        for kind, grid in {"hard": best.hard, "soft": best.soft, "pair": best.pairs}.items()
        for key, cells in grid.items()
        if (kind, key) != ("soft", 12)  # Two aces are played as a pair.
        for up, cell in zip(UP_CARDS, cells, strict=True)
    )
    assert table.data("house-edge") == f"{best.edge:.9f}"
    for body in table.page.select("tbody"):
        rows = [[cell.text for cell in line.select("td")] for line in body.select("tr")]
        assert all(first != second for first, second in pairwise(rows))


def test_the_chart_follows_the_query_or_else_the_players_rules(sit_down):
    table = sit_down("/strategy").submit(".main", soft17="hit")
    assert row(table, "pair-8") == "P P P P P P P P P Rp"
    table.choose_rules(decks="1", surrender="none")
    for path in ("/strategy", "/casino/rules"):
        assert "The edge is yours: 0.183%" in table.visit(path).text("[data-house-edge]")
    assert "decks cannot be '<b>'" in table.visit("/strategy?decks=<b>").alert
    assert table.status == 400


def test_a_chart_for_other_rules_says_so_and_offers_them(sit_down):
    table = sit_down("/strategy?decks=6")
    assert table.data("other-rules") is None
    assert "not the rules of your table" in table.visit("/strategy?hole_card=none").text("main")
    assert "No hole card" in table.click("Play these rules").text(".rules")
    assert table.visit("/strategy").data("other-rules") is None


def test_other_rules_must_wait_for_the_end_of_a_round(sit_down):
    table = sit_down(shoe="10S 9S 8S 7S").press("deal").visit("/strategy?decks=1")
    assert table.page.select_one("[data-other-rules] button").has_attr("disabled")
    assert "middle of a round" in table.text("[data-must-wait]")


def test_the_note_on_three_cards_is_true_at_every_table(sit_down):
    assert "7, 5, 4 against a ten, standing is a little better" in sit_down("/strategy").text(
        "main"
    )
    for decks, hole_card in product(CHOICES["decks"].values(), CHOICES["hole_card"]):
        unseen = without(full_shoe(decks), (7, 5, 4, 10))
        values = casino_values((7, 5, 4), 10, unseen, hole_card=hole_card)
        assert 0 < values["stand"] - values["hit"] < 0.05
