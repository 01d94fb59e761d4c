"""The site in deploy/, in front of a real gunicorn."""

import re
import secrets
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection

import pytest
import requests
from bs4 import BeautifulSoup

from benchmarks.servers import ROOT

from ..helpers import Insider
from ..web.test_embedding import write_the_club
from .host import Host, has_ipv6, read_up_to, recipe


@contextmanager
def behind_nginx(folder, prefix="", ipv6=False):
    write_the_club(folder)
    settings = {"STACKED_DECK": "AD 7H QH JC 6S KS", "SITE_DIR": folder / "club"}
    with Host(folder, prefix, ipv6=ipv6, **settings) as host:
        host.follow("The service")
        host.follow("nginx")
        yield host


class Client:
    """Light enough to outrun the limits, which a visitor who reads the pages may not be."""

    def __init__(self, host, cookie=""):
        self.port, self.headers = host.port, {"Cookie": cookie}

    def send(self, path="/", form=None):
        headers = self.headers | {"Content-Type": "application/x-www-form-urlencoded"}
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=20)) as line:
            line.request("POST" if form else "GET", path, form, headers)
            self.answer = line.getresponse()
            self.answer.read()
        if cookie := self.answer.headers["Set-Cookie"]:
            self.headers["Cookie"] = cookie.partition(";")[0]
        return self.answer.status

    def is_stopped_within(self, requests, path="/healthz"):
        return any(self.send(path) == 429 for _ in range(requests))


@pytest.mark.parametrize(("prefix", "ipv6"), [("", has_ipv6()), ("/blackjack", False)])
def test_a_round_through_nginx(tmp_path, prefix, ipv6):
    with behind_nginx(tmp_path, prefix, ipv6) as host:
        assert ("[::" in (tmp_path / "etc/nginx/conf.d/blackjack.conf").read_text()) == ipv6
        url = f"http://[::1]:{host.port}" if ipv6 else host.url
        table = Insider(url + prefix)
        _, path, deal = table.form("[value=deal]")
        forged = {"Origin": url, "X-Forwarded-Prefix": "/forged", "X-Forwarded-Host": "forged"}
        assert table.post(path, deal, headers=forged).press("stand").outcome == "win"
        assert table.response.url == f"{url}{prefix}/"
        assert table.response.headers["Content-Encoding"] == "gzip"
        for element in table.page.select("link, script, img, a:not(.club-bar a)"):
            address = element.get("href") or element["src"]
            assert address.startswith(f"{prefix}/")
            assert table.send("GET", address).status_code == 200

        assert table.send("GET", f"{prefix}/healthz").status_code == 200
        card = f"{prefix}/static/cards/2C.svg"
        unchanged = {"If-None-Match": table.send("GET", card).headers["ETag"]}
        assert table.send("GET", card, headers=unchanged).status_code == 304
        outdated = {"If-None-Match": '"old"'}
        assert table.send("GET", f"{prefix}/tables?poll", headers=outdated).status_code == 200
        script = outdated | {"Blackjack-Script": "1"}
        table.send("POST", f"{prefix}/coach", data={"mode": "after"}, headers=script)
        assert table.send("GET", f"{prefix}/tables/none", headers=outdated).status_code == 404
        for log in (host.game.log, tmp_path / "var/log/nginx/blackjack.log"):
            assert not re.search('healthz|" 304 |poll', read_up_to("/tables/none", log))
            assert '/coach HTTP/1.1" 200' in log.read_text()


def test_a_class_of_200_arrives_and_plays_beside_a_runaway_player(tmp_path):
    def play(student):
        deal, stand = "action=deal&turn=0", "action=stand&turn=1"
        return [student.send(form=form) for form in (None, deal, None, stand, None)]

    with behind_nginx(tmp_path) as host, ThreadPoolExecutor(200) as pool:
        runaway = Client(host)
        runaway.send(form="action=deal&turn=0")
        assert Counter(runaway.send() for _ in range(2000))[429] > 1500
        assert runaway.is_stopped_within(100)
        assert runaway.answer.headers["Retry-After"] == "3"
        assert not runaway.is_stopped_within(90, "/static/cards/AS.svg")
        assert not runaway.is_stopped_within(90, "/site/club.css")
        answers = list(pool.map(play, [Client(host) for _ in range(200)]))
        assert answers == [[200, 303, 200, 303, 200]] * 200


def test_a_runaway_is_stopped_with_no_cookie_or_with_ever_new_ones(tmp_path):
    with Host(tmp_path) as host:
        host.follow("nginx")
        assert Client(host).is_stopped_within(1500)
        assert not Client(host, "blackjack_session=seated").is_stopped_within(20)
        clients = (Client(host, f"blackjack_session={number}") for number in range(10_000))
        assert any(client.send() == 429 for client in clients)


def test_polls_have_a_share_of_their_own_with_a_cookie_or_without(tmp_path):
    with Host(tmp_path, "/blackjack") as host:
        host.follow("nginx")
        people = [Client(host, f"blackjack_session={n}" if n % 2 else "") for n in range(200)]
        assert {one.send("/blackjack/tables/1") for one in people * 10} == {503}
        assert {one.send("/blackjack/tables/1", "action=hit") for one in people * 7} == {503}
        assert people[1].is_stopped_within(200, "/blackjack/tables/1")


def test_while_the_game_is_down_a_page_says_so_and_tries_again(tmp_path):
    def tries_again_at(answer):
        assert (answer.status_code, answer.headers["Retry-After"]) == (503, "3")
        page = BeautifulSoup(answer.text, "html.parser")
        assert page.h1.text == "The table is closed for a moment"
        return page.select_one("meta[http-equiv=refresh]")["content"].removeprefix("3; url=")

    with Host(tmp_path, "/blackjack") as host:
        host.follow("nginx")
        site, chart = f"{host.url}/blackjack", "/blackjack/strategy?decks=2&blackjack_pays=6:5"
        assert tries_again_at(requests.get(host.url + chart)) == chart
        assert tries_again_at(requests.post(f"{site}/coach")) == "/blackjack/"
        for page, again in [
            (f"{site}/tables/a-b_c?notice=stale", "/blackjack/tables/a-b_c"),
            (f'{site}/casino"><b>', "/blackjack/casino"),
            (f"{host.url}//example.org", "/"),
        ]:
            assert (
                tries_again_at(requests.post(f"{site}/coach", headers={"Referer": page})) == again
            )


def test_the_manual_has_the_sites_limits():
    site, manual = (ROOT / "deploy/nginx.conf").read_text(), ROOT / "docs/deploying.md"
    rates = {zone: int(n) for zone, n in re.findall(r"zone=blackjack_(\w+):\w+ rate=(\d+)", site)}
    bursts = dict(re.findall(r"zone=blackjack_(\w+) burst=(\d+)", site))
    rows = re.findall(r"\| (\d+) \| (\d+) \|", manual.read_text().replace(",", ""))
    assert sorted(rows) == sorted((str(rates[zone]), bursts[zone]) for zone in rates)
    assert rates["polls"] >= 2 * 200  # a class, with room for the GET that follows each move


def test_a_host_name_of_any_length_reaches_the_game(tmp_path):
    names = [f"{'Card-club'.ljust(length - 4, 'x')}.org" for length in (46, 47, 60)]
    names.append(".".join(["x" * 62] * 4))
    with Host(tmp_path) as host:
        host.follow("The service")
        other_site = "server { listen 80 default_server; return 418; }"
        (tmp_path / "etc/nginx/conf.d/other.conf").write_text(host.here(other_site))
        domains = " --domain ".join(names)
        host.run(*(line.replace("example.org", domains) for line in recipe("nginx")))
        answers = [requests.get(host.url, headers={"Host": name}) for name in [*names, "other.org"]]
    assert [answer.status_code for answer in answers] == [200] * 4 + [418]


def test_no_log_holds_a_one_time_link_or_a_cookie(tmp_path):
    prefix, token = "/blackjack", secrets.token_urlsafe()
    link = f"{prefix}/device/{token}"
    with behind_nginx(tmp_path, prefix) as host:
        client = Client(host)
        client.send(f"{prefix}/", "action=deal&turn=0")
        client.headers["Referer"] = host.url + link
        assert client.send(f"{prefix}/static/cards/AS.svg") == 200
        client.send(link)
        client.send(link, "action=continue")
        client.send(f"{prefix}/?next=%2Fdevice%2F{token}")
        assert client.send(link, "x" * 70_000) == 413
        assert client.is_stopped_within(500, link)
        host.game.kill()
        assert client.send(f"{prefix}/static/cards/AS.svg") == 503
        assert Client(host).send(link) == 503
    assert '"GET /device/- HTTP/1.1"' in host.game.log.read_text()
    logs = "".join(file.read_text() for file in tmp_path.rglob("*.log"))
    assert "limit=REJECTED" in logs
    assert "upstream=502" in logs
    assert token not in logs
    assert client.headers["Cookie"].partition("=")[2] not in logs
