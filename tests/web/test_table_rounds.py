"""A friends' table's kept rounds, and the check of their deals."""

import shlex

import pytest
from click.testing import CliRunner

from blackjack_web.cli import main
from blackjack_web.storage.store import Stored

from ..helpers import Insider


@pytest.fixture
def sam(sit_down):
    """At a table of two decks, half dealt, with real shuffles and two computers."""
    sam = sit_down(SEED=3, TABLE_PATIENCE=0).choose_rules(decks=2, penetration=50)
    return sam.join(sam.open_table().url, "Sam").press("add-computer add-computer")


def finish_the_shoe(sam):
    while "Shoe over" not in sam.text("[data-running-count]"):
        sam.press("deal").finish_round()


def links(visitor, table):
    return [a["href"] for a in visitor.visit(f"{table}/rounds").page.select("a[data-table-round]")]


def test_anyone_sees_every_hand_and_only_its_player_the_verdicts(sit_down, either_store):
    shoe = "8S 10H 6S 8H 9H 10D 3S 2H 10C"
    ana = sit_down(shoe=shoe, **either_store)
    link = ana.open_table().url
    sam = Insider(ana.join(link, "Ana").site).join(link, "Sam").press("deal", bet=20)
    ana.reload().press("deal split stand stand")
    watcher = Insider(ana.site)
    assert links(watcher, link) == []  # and so no hole card
    sam.reload().press("stand")
    (page,) = links(watcher, link)
    assert ("Ana" in watcher.text("tbody"), "mistake" in watcher.text("tbody")) == (True, False)
    assert [name.text for name in watcher.page.select("[scope=row]")] == ["House", "Ana", "Sam"]
    hands = watcher.visit(page).page.select("[data-hand=friend]")
    assert [(hand["data-stake"], hand["data-result"]) for hand in hands] == [
        *[("10.00", "win")] * 2,
        ("20.00", "win"),
    ]
    assert watcher.hands("house") == ["6S 10D 10C"]
    assert watcher.hands("friend") == ["8S 3S", "8H 2H", "10H 9H"]
    assert (watcher.data("check"), watcher.data("decision")) == ("stacked", None)
    assert ana.visit(page).hands("you") == ["8S 3S", "8H 2H"]
    assert len(ana.page.select(".mistake")) == 2
    assert (sam.visit(page).data("decision"), sam.page.select(".mistake")) == ("stand", [])


def test_a_round_can_be_checked_once_its_shoe_is_finished_and_not_before(sam):
    link, noted = sam.url, sam.press("deal").finish_round().data("seed-hash")
    seed = sam.site.extensions["parties"].party(link.rpartition("/")[2]).table.shoe.seed.hex()
    (first,) = links(sam, link)
    assert (sam.visit(first).data("check"), seed in sam.response.text) == ("secret", False)
    finish_the_shoe(sam.visit(link))
    for page in links(sam, link):
        sam.visit(f"{page}?hash={noted}")
        assert (sam.data("check"), sam.data("seed")) == ("passed", seed)
    command = shlex.split(sam.text("[data-command]"))[2:]
    assert CliRunner().invoke(main, ["verify", *command]).exit_code == 0
    assert sam.visit(f"{first}?hash={'0' * 64}").data("check") == "failed"
    assert sam.visit(f"{first}?hash=nope").alert.startswith("That is not a hash.")
    next_hash = sam.visit(link).press("deal").data("seed-hash")
    assert sam.visit(f"{first}?hash={next_hash}").data("check") == "other"


def test_a_kept_round_whose_hands_were_swapped_fails_its_check(sam):
    link = sam.url
    finish_the_shoe(sam)
    _, (played, *_) = sam.site.extensions["parties"].party_and_rounds(link.rpartition("/")[2])
    assert played.hands_follow_from_seed()
    own, other = (share.played for share in played.shares[:2])
    own.hands, other.hands = other.hands, own.hands
    assert not played.hands_follow_from_seed()


def test_the_last_rounds_are_kept_newest_first(sam, monkeypatch):
    monkeypatch.setattr("blackjack_web.storage.shared.KEPT_ROUNDS", 3)
    link = sam.url
    for _ in range(4):
        sam.press("deal").finish_round()
    assert [page.rpartition("/")[2] for page in links(sam, link)] == ["4", "3", "2"]
    assert sam.visit(f"{link}/rounds/1").text("h1") == "That round is no longer kept"
    assert (sam.visit(f"{link}/rounds/5").status, sam.text("a.main")) == (404, "Back to the table")


def test_the_rounds_hold_no_name_for_forget_me_to_erase(sam):
    link = sam.url
    sam.press("deal").finish_round().press("remove-computer")
    sam.press("deal").finish_round()
    sam.visit("/history/forget").click("Delete everything")
    names = [one.text for one in sam.visit(f"{link}/rounds/1").page.select("bdi")]
    assert names == ["Someone", "Computer 1", "Computer"]


def test_a_damaged_archive_costs_the_old_rounds_and_not_the_table(sam):
    link = sam.url
    sam.press("deal").finish_round()
    (table,) = (item for item in sam.store.items() if not item.is_player)
    assert sam.store.swap(table.key, Stored(*table.stored[:2], b"damaged"), 60)
    assert links(sam, link) == []
    sam.visit(link).press("deal").finish_round()
    assert len(links(sam, link)) == 1
