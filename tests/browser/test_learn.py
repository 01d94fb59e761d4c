"""The course in a browser."""

from blackjack_web.player.course import PICTURES

from .test_fit import PHONES, assert_fits, without_the_banner
from .test_looks import PHONE, check

IS_ALL_IN_SIGHT = "one.getBoundingClientRect().bottom <= innerHeight + 0.5"


def open_step(tab, number):
    turn = tab.turn
    tab.read_one(f"[name=step][value='{number}']", "one.click()")
    tab.wait_for_turn(turn + 1)
    return tab


def test_every_picture_fits_the_smallest_phone_either_way_up(open_tab):
    tab = without_the_banner(open_tab("/learn", size=PHONES[0]))
    seen = []
    for step, pictures in PICTURES.items():
        open_step(tab.wait_until_ready(), step)
        while (picture := "".join(tab.read(".slide", "one.dataset.picture"))) in pictures:
            for size in tab.at_each((568, 320), (320, 568)):
                assert tab.read(".felt", IS_ALL_IN_SIGHT) == [True], (picture, size)
            seen.append(picture)
            tab.press("deal")
    assert len(seen) == sum(map(len, PICTURES.values())) - 1  # There is no surrender.


def test_a_hand_is_dealt_after_a_picture_and_both_are_accessible(open_tab):
    tab = open_tab("/learn", size=PHONE, reduced_motion="no-preference")
    check(tab, [PHONE])
    check(open_step(tab, 5), [PHONE])
    tab.press("deal deal", by="shortcut").press("stand", by="shortcut")
    assert len(tab.read("[data-hand=you] .card", "one.id")) == 2
    assert_fits(without_the_banner(tab), PHONES)
    check(tab, [PHONE])


def test_todays_result_leads_to_practice(open_tab):
    tab = open_tab("/today").press("deal").hurry("stand deal " * 9).press("stand")
    tab.wait_until_ready().page.get_by_role("button", name="Practise the mistakes").click()
    tab.page.wait_for_url("**/practice")
    assert tab.read("[name=drill][aria-pressed=true]", "one.value") == ["mistakes"]
