"""Hosts with odd names, and what the log says about a refusal or a fault."""

import pytest

from blackjack_web import create_app

DEAL = {"action": "deal", "turn": "0"}


@pytest.mark.parametrize(
    ("host", "origin", "status"),
    [
        ("room_12.test", "http://room_12.test", 303),
        ("Room_12.test:8021", "http://room_12.test:8021", 303),
        ("room_12.test:80", "http://room_12.test", 303),
        ("room_12.test", "null", 403),
        ("room_12.test", "http://room_13.test", 403),
        ("", "null", 403),
        ("school.test", "http://school.test:8080", 403),
    ],
)
def test_the_origin_must_be_the_host_and_a_refusal_logs_both(
    sit_down, caplog, host, origin, status
):
    answer = sit_down().client.post("/", data=DEAL, headers={"Host": host, "Origin": origin})
    assert answer.status_code == status
    assert (f"Origin {origin!r}, Host {host!r}" in caplog.text) == (status == 403)


def test_a_proxy_may_send_the_whole_host_apart(sit_down):
    headers = {"Origin": "http://localhost:8080", "X-Forwarded-Host": "localhost:8080"}
    assert sit_down(PROXIES=1).client.post("/", data=DEAL, headers=headers).status_code == 303


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_the_browser_says_whether_it_uses_https_behind_an_untrusted_proxy(sit_down, scheme):
    site, client = f"{scheme}://club.example", sit_down().client

    def send(path, data=None, **headers):
        method = "GET" if data is None else "POST"
        return client.open(path, "http://club.example", method=method, data=data, headers=headers)

    assert ("; Secure" in send("/", DEAL, Origin=site).headers["Set-Cookie"]) == (scheme == "https")
    link = send("/device", {}, Origin=site, Accept="text/html").location
    assert f'href="{site}{link}"' in send(link, Referer=f"{site}/device").text


@pytest.mark.parametrize(
    ("host", "headers", "scheme"),
    [
        ("club.example", {"Sec-Fetch-Site": "none"}, "https"),
        ("localhost:8021", {"Sec-Fetch-Site": "none"}, "http"),
        ("club.example", {"Referer": "https://chat.example/"}, "http"),
    ],
)
def test_a_page_that_is_opened_from_elsewhere_knows_it_too(sit_down, host, headers, scheme):
    page = sit_down().client.get("/odds?hand=10+6&up=K", headers={"Host": host, **headers})
    assert f'href="{scheme}://{host}/odds?' in page.text


def test_a_fault_at_a_one_time_link_is_logged_without_it(tmp_path, caplog):
    app = create_app({"DATA_DIR": tmp_path})
    app.add_url_rule("/faulty/device/<token>", view_func=lambda token: 1 / 0)
    assert app.test_client().get("/faulty/device/s3cr3t").status_code == 500
    assert caplog.messages == ["Exception on /faulty/device/- [GET]"]
