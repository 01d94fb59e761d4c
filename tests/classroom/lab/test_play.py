"""`lab play`: a student's own classes behind the Simple table's page."""

import shlex
import sys

import pytest
from jinja2 import StrictUndefined

from benchmarks.servers import ROOT, Server, free_port
from blackjack_web.classroom.lab import replay
from blackjack_web.classroom.lab.page import create_lab_app
from blackjack_web.rules.cards import parse_cards

from ...cli.test_commands import COMMAND, run
from ...helpers import Insider, deck, each_round
from ...test_docs import examples
from .handins import PLAIN, SOLUTIONS, changed, files_in, write

GAME = "blackjack_game.py"


@pytest.fixture
def sit_down(tmp_path):
    def sit_down(files=PLAIN, cards="10S 7H 9C 5D 6H 2C"):
        app = create_lab_app(write(tmp_path, files), tuple(parse_cards(cards)))
        app.testing, app.jinja_env.undefined = True, StrictUndefined
        return Insider(app)

    return sit_down


@each_round("simple_rounds")
def test_worked_rounds(case):
    answers = [move == "hit" for move in case["moves"].split()]
    scene = replay.replay(SOLUTIONS / "plain", deck(case["cards"]), answers)
    scores = int(case["your_score"]), int(case["house_score"])
    assert (scene.yours.score, scene.house.score, scene.outcome.result) == (
        *scores,
        case["outcome"],
    )


@pytest.mark.parametrize("style", ["modern", "javalike"])
def test_the_first_card_is_hidden_until_the_end(sit_down, style):
    table = sit_down(files_in(SOLUTIONS / style)).press("deal hit")
    assert (table.hands("house"), table.hands("you")) == (["? 7H"], ["9C 5D 6H"])
    assert (table.scores, table.moves) == ({"house": 7, "you": 20}, {"hit", "stand"})
    assert table.text(".story").startswith("The House has ?, 7 of Hearts. You have 9 of Clubs,")
    assert table.press("stand").hands("house") == ["10S 7H"]


def test_a_reload_keeps_the_deck_and_a_deal_changes_it(sit_down):
    table = sit_down(cards="").press("deal")
    first = table.hands("you"), table.hands("house")
    assert (table.reload().hands("you"), table.hands("house")) == first
    assert (table.press("stand deal").hands("you"), table.hands("house")) != first


def test_the_students_own_remove_random_deals(sit_down, tmp_path):
    pick = "random.randrange(len(self.cards))"
    table = sit_down(changed("card_pile.py", pick, "1 / 0"), cards="")
    assert table.alert.startswith("card_pile.py, line 12: ZeroDivisionError")
    write(tmp_path, changed("card_pile.py", pick, "-1"))
    assert table.reload().press("deal").hands("you") == ["AD AC"]


def test_each_browser_has_its_own_tally(sit_down):
    table = sit_down().press("deal hit stand deal stand deal hit stand")
    assert (table.data("wins"), table.data("losses")) == ("2", "1")
    assert Insider(table.site).data("wins") == "0"


def test_a_fault_shows_until_an_edit_mends_it(sit_down, tmp_path):
    table = sit_down(changed(GAME, "< 17", "<=17")).press("deal")
    assert table.hands("house") == ["? 7H 6H"]
    write(tmp_path, PLAIN)
    assert table.reload().hands("house") == ["? 7H"]
    assert {file.name for file in tmp_path.iterdir()} == PLAIN.keys()
    assert "blackjack_game" not in sys.modules


def test_the_scores_and_so_the_outcome_are_the_students(sit_down):
    table = sit_down(changed(GAME, "total += 1\n", "total += 11\n"), "10S 7H AC 9D")
    assert (table.press("deal stand").scores["you"], table.outcome) == (20, "win")


def test_piles_that_share_a_list_show_the_same_cards(sit_down):
    table = sit_down(changed("card_pile.py", "def __init__(self):\n        self.cards", "cards"))
    assert table.press("deal").hands("house") == table.hands("you") == ["? 7H 9C 5D"]


@pytest.mark.parametrize(
    ("files", "moves", "alert"),
    [
        (changed("card.py", "class Card:", "class Card"), "", "card.py, line 5: SyntaxError"),
        (changed(GAME, "return total", "1 / 0"), "deal", f"{GAME}, line 50: ZeroDivisionError"),
        (changed(GAME, "return total", "raise OSError('<b>')"), "deal", "OSError: <b>."),
        (changed(GAME, "return total", "return total / 1"), "deal", "score() gave 7.0, and should"),
        (changed(GAME, "self.ui.hit_me()", "input()"), "deal", "line 32: It called input()"),
        (changed(GAME, "self.ui.game_over()", ""), "deal stand", "end() did not call game_over()."),
        (changed("card.py", "self.suit = suit", "self.suit = 0"), "deal", "rank 10 and the suit 0"),
        ({"notes.txt": ""}, "", "It has notes.txt."),
    ],
)
def test_an_error_is_shown_until_it_is_mended(sit_down, tmp_path, files, moves, alert):
    table = sit_down(files).press(moves)
    assert alert in table.alert
    assert table.moves == {"deal"}
    write(tmp_path, PLAIN)
    assert not table.reload().alert


def test_an_endless_loop_is_stopped(sit_down, monkeypatch):
    table = sit_down(changed(GAME, "return total", "while True: pass"))
    monkeypatch.setattr(replay, "CPU_SECONDS", 0.3)
    table.post("/", {"action": "deal", "turn": 0})
    assert table.alert == f"{GAME}, line 50: It ran out of time after 0.3 s."


@pytest.mark.parametrize(
    ("action", "turn", "answer"),
    [("hit", 0, (200, "stale")), ("deal", 1, (200, "closed")), ("fold", 1, (400, None))],
)
def test_a_move_that_does_not_fit_changes_nothing(sit_down, action, turn, answer):
    table = sit_down().press("deal").post("/", {"action": action, "turn": turn})
    assert (table.status, table.notice) == answer
    assert (table.turn, table.hands("you")) == (1, ["9C 5D"])


def test_only_a_page_of_this_computer_may_play(sit_down):
    client = sit_down().client
    assert client.get("/", headers={"Host": "elsewhere.test"}).status_code == 400
    assert client.post("/", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403


def test_the_recipe_serves_the_current_folder_with_stacked_cards(tmp_path):
    folder, port = write(tmp_path / "lab", PLAIN), free_port()
    _, *words = shlex.split(examples(ROOT / "docs/lab.md", "sh")[2])
    command = [*COMMAND, *words, "--no-browser", "--port", port]
    with Server(command, port, tmp_path, cwd=folder, STACKED_DECK="10S 7H 9C 5D") as server:
        table = Insider(server.url).press("deal")
        assert table.hands("you") == ["9C 5D"]
        for element in table.page.select("a, link, script, img"):
            assert table.send("GET", element.get("href") or element["src"]).status_code == 200
    assert server.log.read_text() == f"The table is open at {server.url}/ (Ctrl-C closes it)\n"


def test_the_wrong_folder_is_refused_at_once(tmp_path):
    result = run("lab", "play", str(tmp_path))
    assert result.stderr == f"Error: {tmp_path} cannot be played. It is empty.\n"
