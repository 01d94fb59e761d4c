"""`blackjack-web remove`, beside a running app, on both stores."""

import pytest
from msgspec import msgpack

from blackjack_web.player.challenges.board import Entry, Score
from blackjack_web.player.tables.seating import KEPT_HAPPENINGS
from blackjack_web.storage.shared import Challenges
from blackjack_web.storage.store import Stored, is_player, key_for

from ..helpers import DAY, Insider
from ..web.test_challenges import board, finished
from ..web.test_tables import TWO, all_bet
from .test_backup import refusal


@pytest.fixture
def maker(site, sit_down):
    return sit_down("/challenges", **site.settings).click("Make a challenge")


@pytest.fixture
def friends(site, sit_down):
    table = sit_down("/tables", shoe=TWO, **site.settings).open_table()
    return [Insider(table.site).join(table.url, name) for name in ("Rude", "Sam")]


def enter(maker, *names):
    for tag, name in enumerate(names):
        entry = Entry(str(tag), name, [], Score(0, 0, 0))
        Challenges(maker.store).update_board(its_id(maker), lambda board, e=entry: board.add(e))


def its_id(visitor):
    return visitor.url.rpartition("/")[2].partition("#")[0]


def test_a_challenge_and_a_table_are_deleted_by_their_links(site, maker, friends):
    for visitor, kind in [(maker, "challenge"), (friends[0], "table")]:
        link = f" https://example.org/tables/games/{kind}s/{its_id(visitor)}/?notice=stale#link "
        assert site.run("remove", link).output == f"Deleted the {kind} from {site.store}.\n"
        assert "been removed" in visitor.reload().text("main")
        assert f"Found no such {kind}" in refusal(site.run("remove", link))
        assert visitor.visit(f"/{kind}s").status == 200
    assert all(map(is_player, site.holds))


def test_a_name_leaves_the_board_for_good_even_if_it_is_the_makers(site, maker):
    link = maker.url
    finished(maker, "Rud\N{CYRILLIC SMALL LETTER IE}")
    enter(maker, "Sam")
    assert "Removed 'Rud" in site.run("remove", link, "--name", "rude").output
    assert board(maker.visit(link)) == ["Sam"]
    assert "has been removed" in maker.post(link, {"action": "enter", "name": "Rude"}).alert


def test_one_of_two_like_names_is_picked_by_its_number(site, maker):
    enter(maker, "Sam", "sam", "Sam #2")
    assert "'Sam #1' or 'sam #2'." in refusal(site.run("remove", maker.url, "--name", "Sam"))
    site.run("remove", maker.url, "--name", "sam #2")
    assert board(maker.reload()) == ["Sam", "Sam #2 #3"]


def test_a_name_leaves_a_table_in_mid_round_and_the_others_play_on(site, friends):
    rude, sam = all_bet(*friends)
    said = site.run("remove", sam.url, "--name", "RUDE").output
    assert said == f"Removed 'Rude' from the table, in {site.store}.\n"
    assert "Rude" not in sam.reload().response.text
    assert sam.press("stand").seats == {"Sam": 1000}
    assert rude.reload().moves == {"join"}
    assert "Rude" not in rude.response.text  # as the name that is offered


def test_lan_sits_beside_ian_and_is_removed_without_him(site, maker, friends):
    table = friends[0].url
    ian = Insider(maker.site).join(table, "Ian")
    enter(maker, "Ian")
    for link in (table, maker.url):
        assert "Nobody" in refusal(site.run("remove", link, "--name", "Lan"))
    assert "Lan" in Insider(maker.site).join(table, "Lan").seats
    assert "Removed 'Lan' from" in site.run("remove", table, "--name", "lan").output
    assert list(ian.reload().seats) == ["Rude", "Sam", "Ian"]


@pytest.mark.parametrize("returns_as", [None, "Polite"])
def test_a_name_is_found_after_its_player_has_left(site, friends, returns_as):
    rude, sam = friends
    rude.press("leave")
    if returns_as:
        rude.press("join", name=returns_as)
    assert "Rude" in sam.reload().response.text
    site.run("remove", sam.url, "--name", "Rude")
    assert "Rude" not in sam.reload().response.text


@pytest.mark.parametrize("has_left", [False, True])
def test_and_after_the_table_has_stopped_telling_of_them(site, friends, has_left):
    rude, sam = friends
    if has_left:
        rude.press("leave")
    sam.reload().press("add-computer remove-computer " * (KEPT_HAPPENINGS // 2))
    assert "Removed 'Rude'" in site.run("remove", sam.url, "--name", "Rude").output
    assert not any(b"Rude" in held.record for key, held in site.holds.items() if "table" in key)


def test_what_cannot_be_found_changes_nothing(site, maker, friends):
    enter(maker, "Ann")
    table = all_bet(*friends)[0].url
    before = site.holds
    for words, cause in [
        ([maker.url, "--name", "Anne"], "Nobody on this board is called 'Anne'"),
        ([maker.url, "--name", ""], "Nobody on this board"),
        ([table, "--name", "Ann"], "Nobody at this table is called 'Ann'"),
        ([table, "--name", ""], "Nobody at this table"),
        ([table[:-1], "--name", "Sam"], "Found no such table"),
        ([maker.url[:-1]], "Found no such challenge"),
        ([f"{maker.url}/entries/1"], "Expected a link"),
        (["--", its_id(maker)], "Expected a link"),  # an id may begin with a hyphen
    ]:
        assert cause in refusal(site.run("remove", *words))
    assert site.holds == before


def test_a_table_of_a_later_release_can_be_deleted_but_not_changed(site):
    site.store.swap(f"table-{key_for('new')}", Stored(0, msgpack.encode({"format": 99})), DAY)
    assert "A later release" in refusal(site.run("remove", "/tables/new", "--name", "Sam"))
    site.run("remove", "/tables/new")
    assert not site.holds
