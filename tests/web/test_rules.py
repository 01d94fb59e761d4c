import pytest

from blackjack_web.odds import house_edge

PRESETS = {
    "Classic": "6 stand 3:2 yes late peek any once",
    "Las Vegas, low limit": "6 hit 6:5 yes none peek any once",
    "Las Vegas, high limit": "6 stand 3:2 yes late peek any resplit",
    "Reno, double deck": "2 hit 3:2 no none peek 10-11 once",
    "United Kingdom": "6 stand 3:2 yes none none any once",
    "Continental Europe": "6 stand 3:2 yes none none 9-11 once",
}
MEAN = {
    "decks": "1",
    "soft17": "hit",
    "blackjack_pays": "6:5",
    "double_after_split": "no",
    "surrender": "none",
}


def chosen(table):
    return " ".join(
        option["value"] for option in table.page.select("select:not([name=penetration]) [selected]")
    )


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_shows_its_edge_and_one_press_sits_down(sit_down, name):
    table = sit_down().choose_rules(decks="8").visit("/casino/rules")
    button = f':has(b:-soup-contains("{name}"))'
    offered = table.text(f"button{button}")
    assert table.submit(button).moves == {"deal"}
    edge = f"{house_edge(*table.player.rules):.3%}"
    assert edge in offered
    assert edge in table.text(".story")
    assert chosen(table.visit("/casino/rules")) == PRESETS[name]
    assert table.text(".preset[aria-current] b") == name


def test_the_edge_can_be_asked_for_without_the_script_and_is_confirmed(sit_down):
    table = sit_down("/casino/rules").submit("#show-edge", **MEAN)
    assert (table.text("#edge")[:24], table.cookie) == ("The house edge is 1.546%", None)
    assert "The house edge is 1.546%" in table.submit(".main").text(".story")


def test_a_field_that_is_left_out_keeps_its_value(sit_down):
    table = sit_down().choose_rules(hole_card="none").post("/casino/rules", {"decks": "2"})
    assert chosen(table.visit("/casino/rules")) == "2 stand 3:2 yes late none any once"


def test_a_change_of_rules_advances_the_turn_and_brings_a_fresh_shoe(sit_down):
    table = sit_down("/casino", SEED=1).press("deal").finish_round()
    turn, shown = table.turn, table.data("seed-hash")
    assert table.choose_rules().turn == turn  # the same rules are no change
    assert table.choose_rules(decks="2").turn == turn + 1
    assert "104 of 104 cards left" in table.text(".notes")
    assert table.press("deal").data("seed-hash") != shown
    assert table.text(".story").startswith("The shoe is shuffled.")


@pytest.mark.parametrize(("field", "cause"), [("decks", "cannot be '3'"), ("preset", "no preset")])
def test_a_bad_choice_is_named_and_the_others_are_kept(sit_down, field, cause):
    table = sit_down().post("/casino/rules", {field: "3", "soft17": "hit"})
    assert (table.status, table.cookie, chosen(table)[:5]) == (400, None, "6 hit")
    assert cause in table.alert


def test_in_mid_round_the_form_says_first_that_it_must_wait(sit_down):
    table = sit_down(shoe="10S 9S 8S 7S").press("deal").visit("/casino/rules")
    assert table.page.select_one("h1 + p").has_attr("data-must-wait")
    assert table.page.select("main button:not([disabled]):not([formmethod=get])") == []
    stored = table.stored
    assert "middle of a round" in table.post("/casino/rules", {"decks": "1"}).alert  # an old page
    assert (table.status, table.stored, chosen(table)[0]) == (400, stored, "1")


def test_how_to_play_describes_the_players_own_table(sit_down):
    table = sit_down().choose_rules(hole_card="none", double_on="9-11", surrender="none")
    terms = table.visit("/casino/rules").text(".terms")
    assert "only after you have played" in terms
    assert "a hard 9 to 11" in terms
    assert "Surrender" not in terms


def test_the_penetration_decides_when_the_shoe_is_shuffled(sit_down):
    table = sit_down(SEED=1).choose_rules(decks="2", penetration="50")
    dealt = [0]
    while len(dealt) < 2 or dealt[-1] > dealt[-2]:
        dealt.append(table.press("deal").finish_round().player.casino.game.table.shoe.dealt)
    assert dealt[-3] <= 52 < dealt[-2]
    table.post("/casino/rules", {"preset": "uk"}).visit("/casino/rules")
    assert table.form(".main")[2]["penetration"] == "50"


def test_a_deeper_cut_cannot_reopen_a_shoe_whose_seed_is_out(sit_down):
    table = sit_down(SEED=1).choose_rules(decks="2", penetration="50").press("deal").finish_round()
    shown = table.data("seed-hash")
    assert table.choose_rules(penetration="85").press("deal").data("seed-hash") != shown


def test_a_penetration_that_the_shoe_cannot_reach_is_owned_up_to(sit_down):
    page = sit_down("/casino/rules?decks=2&penetration=85")
    assert "shuffled sooner" in page.text("#edge")
    assert "shuffled sooner" not in page.visit("/casino/rules?decks=2").text("#edge")


def test_a_bad_penetration_is_named_and_the_other_choices_are_kept(sit_down):
    table = sit_down().post("/casino/rules", {"penetration": "100", "decks": "2"})
    assert (table.status, table.cookie, chosen(table)[0]) == (400, None, "2")
    assert table.alert.endswith("cannot be '100'. Choose from 50, 55, 60, 65, 70, 75, 80, 85.")
