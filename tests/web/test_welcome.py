"""The front door, `/play` and "How to play"."""

import json
from urllib.parse import urljoin, urlsplit

import pytest


def where_play_leads(visitor):
    answer = visitor.client.get("/play")
    assert answer.status_code == 303
    assert "Set-Cookie" not in answer.headers
    return answer.location


def test_a_newcomer_chooses_between_the_course_and_the_two_games(sit_down):
    table = sit_down("/")
    course, classroom, casino = table.page.select(".moves .move")
    assert (course["href"], classroom["value"], casino["href"]) == ("/learn", "deal", "/casino")
    assert table.press("deal stand").text(".moves") == "Deal"


def ways_in(visitor):
    return [" ".join(way.text.split()) for way in visitor.visit("/").page.select(".door .move")]


def test_a_returning_player_is_offered_their_own_game_first(sit_down):
    table = sit_down(shoe="10S 9S 10H 7S 10D")
    assert ways_in(table.press("deal"))[0] == "Continue at the Casino Chips: 990"
    table.visit("/casino").press("stand").visit("/learn").press("deal")
    assert ways_in(table) == [
        "Continue the course Step 1 of 8",
        "Simple Hit or stand. No chips.",
        "Continue at the Casino Chips: 1,010",
    ]
    assert where_play_leads(table) == "/learn"


@pytest.mark.parametrize("moves", ["deal", "deal stand"])
def test_an_old_round_at_the_simple_table_leads_on_to_the_game_last_played(sit_down, moves):
    table = sit_down("/", shoe="10S 9S 8S 7S").press(moves)
    assert "Continue" not in table.text(".aside")
    table.visit("/casino").press("deal").visit("/")
    assert table.text(".aside") == "Continue at the Casino · Chips: 990"
    table.visit("/learn").press("deal").visit("/")
    assert table.text(".aside a[href='/learn']") == "Continue the course"


def test_how_to_play_leads_to_a_round_at_the_simple_table(sit_down):
    table = sit_down("/how-to-play").submit("button.button")
    assert table.text(".moves") == "Hit Stand"
    assert table.visit("/how-to-play").page.select_one("a.button[href='/']").text == "Simple"


def test_play_leads_to_the_table_last_played_alone(sit_down):
    table = sit_down("/", shoe="10S 9S 8S 7S")
    assert where_play_leads(table) == "/casino"
    assert where_play_leads(table.press("deal")) == "/"
    assert where_play_leads(table.visit("/casino")) == "/"  # a look is not a move
    assert where_play_leads(table.press("deal")) == "/casino"
    table.visit("/").press("stand").join(table.open_table().url, "Ana").press("deal")
    assert where_play_leads(table) == "/"


def test_play_goes_by_the_history_of_a_player_from_an_older_release(sit_down):
    table = sit_down("/").press("deal stand")
    with table.tampering() as player:
        player.last_table = None
    assert where_play_leads(table) == "/"


def test_the_logo_and_the_installed_app_start_at_play(sit_down):
    table = sit_down()
    manifest = table.page.select_one("[rel=manifest]")["href"]
    with table.client.get(manifest) as answer:
        start = urljoin(manifest, json.loads(answer.text)["start_url"])
    assert start == table.page.select_one(".brand")["href"] == "/play"


@pytest.mark.parametrize(
    ("path", "scores"),
    [("/", [19, 18, 11, 25, 10, 18, 18]), ("/casino", [19, 18, 21, 18, 25, 18, 21])],
)
def test_how_to_play_is_five_pictures_scored_as_at_that_table(sit_down, path, scores):
    table = sit_down(path)
    table.visit(table.page.select_one(".welcome a")["href"])
    assert len(table.page.select(".lesson li:has(img):has(> p)")) == 5
    assert [int(one["data-example"]) for one in table.page.select("[data-example]")] == scores
    ways_on = [button.text for button in table.page.select(".actions .button")]
    assert ways_on == ["Learn in a week", "Simple", "Casino", "Today's ten"]


def test_how_to_play_names_what_blackjack_pays_this_player(sit_down):
    table = sit_down().choose_rules(blackjack_pays="6:5")
    assert "pays 6 to 5" in table.visit("/casino/how-to-play").text(".lesson")


def test_a_challenges_first_screen_states_its_goal(sit_down):
    table = sit_down("/challenges").submit(".main")
    assert table.text(".headline") == "Make the best moves in 20 hands"
    assert "mistakes cost least comes first" in table.text("#live")


def preview(visitor):
    tags = visitor.page.select("meta[property^='og:']")
    return {tag["property"].removeprefix("og:"): tag["content"] for tag in tags}


def test_a_pasted_link_has_a_title_a_line_and_a_picture_but_no_name(sit_down):
    ana = sit_down("/")
    site = preview(ana)
    challenge = preview(ana.visit("/challenges").submit(".main"))
    party = preview(ana.join(ana.open_table().url, "Ana").press("deal"))
    for part in ("title", "description"):
        assert len({site[part], challenge[part], party[part]}) == 3
    assert "Ana" not in str(party)
    assert party == preview(sit_down(urlsplit(ana.url).path))  # as a chat's crawler sees it
    assert site["image"].startswith("http://localhost/")
    with ana.client.get(site["image"]) as picture:
        assert (picture.status_code, picture.mimetype) == (200, "image/jpeg")
