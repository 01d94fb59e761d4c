"""Real gunicorn processes, raced and killed."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
import requests

from benchmarks.servers import gunicorn
from blackjack_web import create_app
from blackjack_web.player.challenges import challenge
from blackjack_web.rules.cards import DECK
from blackjack_web.web.current import update_player

from ..helpers import COOKIE, Insider
from ..web.test_challenges import played_through
from ..web.test_device import make_link

TRIALS = 60
PLAYERS = 6
CLASS = 200


@pytest.fixture(scope="module", params=["sqlite", "redis"])
def store(request, tmp_path_factory):
    """The settings that choose each store in turn."""
    redis = {"REDIS_URL": request.getfixturevalue("redis_url")} if request.param == "redis" else {}
    return {"DATA_DIR": tmp_path_factory.mktemp("races"), **redis}


@pytest.fixture(scope="module")
def servers(store):
    folder = store["DATA_DIR"]
    with gunicorn(folder, TEST_MODE=1, **store) as first, gunicorn(folder, **store) as second:
        yield first, second


def next_move(table):
    return "stand" if "stand" in table.moves else "deal"


def test_in_test_mode_each_visitor_of_one_server_gets_their_own_cards(servers):
    server, _ = servers

    def gets_own_cards(number):
        stack = [card.code for card in DECK[number : number + 4]]
        path, yours = ("/casino", stack[::2]) if number % 2 else ("/", stack[2:])
        table = Insider(server.url, path).stack(" ".join(stack))
        assert table.url == server.url + path
        assert table.headers["cache-control"] == "no-store"
        return table.press("deal").hands("you") == [" ".join(yours)]

    with ThreadPoolExecutor(10) as pool:
        assert all(pool.map(gets_own_cards, range(20)))


def test_of_eight_equal_posts_on_two_servers_exactly_one_counts(servers):
    first, second = servers
    with ThreadPoolExecutor(10) as pool:
        table = Insider(first.url).press("deal")
        together = threading.Barrier(10)

        def send(number, fields):
            url = servers[number % 2].url
            together.wait()
            method, form = ("POST", fields) if number < 8 else ("GET", None)
            return table.send(method, url, data=form, allow_redirects=False)

        for trial in range(TRIALS):
            _, _, fields = table.form(f"[value={next_move(table)}]")
            answers = list(pool.map(send, range(10), [fields] * 10))
            assert [answer.status_code for answer in answers] == [303] * 8 + [200] * 2
            places = sorted(answer.headers["Location"].partition("&")[0] for answer in answers[:8])
            assert places == ["/"] + ["/?notice=stale"] * 7
            assert table.visit(second.url).turn == trial + 2
        assert int(table.data("wins")) + int(table.data("losses")) == TRIALS // 2


def test_five_bets_at_once_all_count_and_each_double_press_once(servers):
    link = Insider(servers[0].url).open_table().url
    friends = [Insider(servers[0].url).join(link, name) for name in "ABCDE"]
    together = threading.Barrier(10)

    def send(number, form):
        _, path, fields = form
        together.wait()
        url = servers[number % 2].url + path
        answer = friends[number // 2].send("POST", url, data=fields, allow_redirects=False)
        return answer.headers["Location"].partition("?")[2].partition("&")[0]

    with ThreadPoolExecutor(10) as pool:
        for deal in range(1, 4):
            forms = [friend.reload().form("[value=deal]") for friend in friends]
            notices = list(pool.map(send, range(10), [form for form in forms for _ in "12"]))
            assert [sorted(notices[n : n + 2]) for n in range(0, 10, 2)] == [
                ["", "notice=stale"]
            ] * 5
            watcher = Insider(link, link)
            assert (watcher.data("deal"), len(watcher.hands("friend"))) == (str(deal), 5)
            for move in ("decline", "stand"):
                for friend in friends:
                    if move in friend.reload().moves:
                        friend.press(move)


def finishers(app, challenge_id):
    """The cookies of a class that has played every round, standing."""
    made = app.extensions["challenges"].challenge(challenge_id)
    rounds = played_through(made)

    def finish(player):
        challenge.play(player, made, "deal")
        player.challenge_seat(challenge_id).rounds = rounds

    app.add_url_rule("/finish", "finish", lambda: update_player(finish) or "")
    clients = [app.test_client() for _ in range(CLASS)]
    return [client.get("/finish") and client.get_cookie(COOKIE).value for client in clients]


def test_200_who_finish_at_once_on_two_servers_are_each_on_the_board_once(servers, store):
    first, _ = servers
    with ThreadPoolExecutor(CLASS) as pool:
        maker = Insider(first.url, "/challenges").click("Make a challenge")
        path = maker.response.url.removeprefix(first.url)
        app = create_app(store)
        cookies, together = finishers(app, path.rpartition("/")[2]), threading.Barrier(CLASS)

        def enter(number):
            together.wait()
            form, cookie = {"action": "enter", "name": f"No. {number}"}, {COOKIE: cookies[number]}
            send = partial(requests.post, data=form, cookies=cookie, allow_redirects=False)
            tabs = [servers[number % 2]] if number % 10 else servers
            return {send(at.url + path, timeout=30).headers.get("Location") for at in tabs}

        assert set().union(*pool.map(enter, range(CLASS))) == {path}
        names = [row.bdi.text for row in maker.visit(path).page.select("[data-entry]")]
        assert sorted(names) == sorted(f"No. {number}" for number in range(CLASS))


def test_of_eight_who_accept_a_link_at_once_one_gets_it(servers):
    server, _ = servers
    with ThreadPoolExecutor(8) as pool:
        table, together = Insider(server.url).press("deal"), threading.Barrier(8)

        def accept(device):
            together.wait()
            return device.press("continue").cookie

        for _ in range(5):
            link = make_link(table)
            cookies = list(pool.map(accept, [Insider(server.url, link) for _ in range(8)]))
            assert [cookie for cookie in cookies if cookie] == [table.cookie]


def test_every_answered_move_survives_kill_9(servers):
    other, server = servers
    tables = [Insider(server.url).press("deal") for _ in range(PLAYERS)]
    link = Insider(server.url).open_table().url
    friends = [Insider(server.url).join(link, name) for name in "AB"]
    dealt = [friend.press("deal") for friend in friends][1].hands("friend")

    def play(table):
        """Until the connection breaks. Gives the turn that the last answer vouched for."""
        turn = table.turn
        try:
            while turn < table.turn + 2000 and not killed.is_set():
                move = {"action": "stand" if turn % 2 else "deal", "turn": turn}
                answer = table.send("POST", "/", data=move, allow_redirects=False)
                assert (answer.status_code, answer.headers["Location"]) == (303, "/")
                turn += 1
                answered.release()
        except requests.RequestException:
            pass
        return turn

    for victim in ("worker", "server") * 2:
        killed, answered = threading.Event(), threading.Semaphore(0)
        with ThreadPoolExecutor(PLAYERS) as pool:
            turns = pool.map(play, tables)
            assert all(answered.acquire(timeout=20) for _ in range(80))
            (server.workers()[0] if victim == "worker" else server).kill()
            time.sleep(0.05)  # for the requests under way to meet their end
            killed.set()
            turns = list(turns)
        if victim == "server":
            other.kill()  # or it would keep the database open, and leave nothing to recover
            server.start()
            other.start()
        for table, turn in zip(tables, turns, strict=True):
            assert table.visit("/").turn in (turn, turn + 1)  # one may be stored, unanswered
            assert int(table.data("wins")) + int(table.data("losses")) == table.turn // 2
        assert friends[0].reload().hands("you") == dealt != [""]
    log = server.log.read_text()
    assert '"POST / ' in log
    assert not any(table.cookie in log for table in tables)
