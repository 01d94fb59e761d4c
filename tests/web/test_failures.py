"""The store fails in the middle of a request that writes more than once."""

from contextlib import contextmanager

import pytest

from blackjack_web.storage.store import StoreUnavailable

from ..helpers import Insider
from .test_challenges import board, finished, link


@contextmanager
def failing(visitor, method, key=""):
    """That method of the store fails, for the keys that begin with `key`."""
    working = getattr(visitor.store, method)

    def fail(its_key, *more):
        if its_key.startswith(key):
            raise StoreUnavailable("down")
        return working(its_key, *more)

    setattr(visitor.store, method, fail)
    yield
    delattr(visitor.store, method)


@pytest.mark.parametrize("kind", ["table", "challenge"])
def test_a_retry_makes_what_the_store_failed_to_keep(sit_down, either_store, kind):
    maker = sit_down(f"/{kind}s", **either_store)
    _, path, fields = maker.form(".main")
    with failing(maker, "swap", key=kind):
        assert maker.post(path, fields).status == 503
    assert maker.post(path, fields).status == 200
    made = maker.url, maker.data("seed-hash")
    assert (maker.post(path, fields).url, maker.data("seed-hash")) == made


@pytest.mark.parametrize(("method", "key"), [("read", ""), ("swap", "challenge")])
def test_a_forget_me_that_fails_says_that_nothing_was_deleted(sit_down, method, key):
    table = finished(sit_down().post("/challenges", {}), "Ann")
    path = link(table)
    table.visit("/history/forget")
    with failing(table, method, key):
        assert table.click("Delete everything").text("h1") == "Nothing was deleted"
    assert (board(table.visit(path)), bool(table.stored)) == (["Ann"], True)


def test_a_forget_me_that_fails_halfway_says_so_and_can_be_finished(sit_down):
    table = finished(sit_down().post("/challenges", {}), "Ann")
    path = link(table)
    table.visit("/history/forget")
    with failing(table, "delete"):
        assert table.click("Delete everything").text("h1") == "Your game was not deleted"
    assert board(Insider(table.site, path)) == []
    assert table.visit("/history/forget").click("Delete everything").cookie is None


def test_an_error_leads_back_to_its_own_part_of_the_site(sit_down):
    table = sit_down().press("deal")
    parts = [
        "/casino",
        "/learn",
        "/practice",
        "/strategy",
        "/counting",
        "/counting/drills",
        "/history",
    ]
    for path in [*parts, "/challenges", "/tables", "/device"]:
        with failing(table, "read"):
            assert table.visit(path).page.select_one("main a")["href"] == path
        assert table.visit(f"{path}/no/such/page").page.select_one("main a")["href"] == path
