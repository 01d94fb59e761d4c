"""A visitor who presses a page's real forms, and reads its promised markup."""

from collections.abc import Mapping
from decimal import Decimal
from functools import cached_property
from typing import Any, NoReturn, Self
from urllib.parse import urldefrag, urlencode, urljoin, urlsplit

import requests
from bs4 import BeautifulSoup, Tag
from flask import Flask
from requests.structures import CaseInsensitiveDict

TABLES = {"simple": "/", "casino": "/casino", "practice": "/practice", "today": "/today"}


class Visitor:
    """One browser without JavaScript, at an app from `create_app` or at a server's URL.

    Each verb returns the visitor, so they can be chained. One that cannot be done raises an
    `AssertionError` that shows the table. `page` is the parsed page, and `status` its HTTP status.
    """

    def __init__(self, site: Flask | str, path: str = "/") -> None:
        self.site = site
        self.client = site.test_client() if isinstance(site, Flask) else None
        self.cookies = requests.cookies.RequestsCookieJar()
        self.visit(path)

    # Verbs

    def visit(self, path: str) -> Self:
        """Open a page, such as `/history`."""
        return self._read(self.send("GET", path))

    def reload(self) -> Self:
        """Ask for this page again, as one must at a friends' table to see the others' moves."""
        return self.visit(urlsplit(self.url).path)

    def open_table(self) -> Self:
        """Open a friends' table under this visitor's Casino rules. `url` is then its link."""
        return self.visit("/tables").submit(".main")

    def join(self, link: str, name: str) -> Self:
        """Take a seat at the friends' table that has this link."""
        __tracebackhide__ = True
        if self.visit(urlsplit(link).path).press("join", name=name).alert:
            self.fail("The seat was refused.")
        return self

    def press(self, actions: str, **typed: object) -> Self:
        """Press each move's button in turn: `press("deal", bet=25)`, `press("hit stand")`."""
        __tracebackhide__ = True
        for action in actions.split():
            if action not in self.moves:
                self.fail(f"There is no open {action} button.")
            self.submit(f"[name=action][value={action}]", **typed)
            typed = {}
        return self

    def stack(self, cards: str = "", chips: int | None = None) -> Self:
        """Put cards such as `"10S 9H"` on top of this table's next deal. It needs test mode.

        At the Casino, or in a seat at a friends' table, `chips` sets the bankroll.
        """
        __tracebackhide__ = True
        bankroll = {} if chips is None else {"chips": chips}
        self.post("/testing/cards", {"table": self._table(), "cards": cards, **bankroll})
        if self.status == 404:
            self.fail("The server is not in test mode. Start it with BLACKJACK_TEST_MODE=1.")
        if self.status != 200:
            self.fail("The cards or the chips were refused.")
        return self

    def coach(self, mode: str) -> Self:
        """Switch the coach to `off`, `after` or `before`."""
        return self.submit(f"[name=mode][value={mode}]")

    def choose_rules(self, **rules: object) -> Self:
        """Fill in the rules form, as in `choose_rules(decks=2)`, which leads to the Casino."""
        typed = {name: _as_typed(value) for name, value in rules.items()}
        return self.visit("/casino/rules").submit(".main", **typed)

    def submit(self, button: str, **typed: object) -> Self:
        """Press the first open button that a CSS selector picks, with typed fields."""
        __tracebackhide__ = True
        method, path, fields = self.form(button, **typed)
        if method == "get":
            return self.visit(f"{path}?{urlencode(fields)}")
        return self.post(path, fields)

    # What the page shows

    @cached_property
    def page(self) -> BeautifulSoup:
        # Parse only on demand, since parsing a page takes longer than serving it.
        return BeautifulSoup(self.response.text, "html.parser")

    @property
    def url(self) -> str:
        """The page's whole address, after any redirects. In process the host is `localhost`."""
        return str(self.response.request.url)

    @property
    def headers(self) -> Mapping[str, str]:
        """The HTTP headers that came with the page, by their names in any case."""
        return CaseInsensitiveDict(self.response.headers.items())

    def hands(self, who: str) -> list[str]:
        """The hands of `"you"`, the `"house"` or every `"friend"`, as in `["? 7H 6S"]`."""
        return [
            " ".join(str(card["data-card"]) for card in hand.select("img[data-card]"))
            for hand in self.page.select(f"[data-hand={who}]")
        ]

    @property
    def scores(self) -> dict[str, int]:
        """Each side's score, as `{"house": 13, "you": 20}`. After a split, your last hand's."""
        hands = self.page.select("[data-hand]")
        return {str(hand["data-hand"]): int(str(hand["data-score"])) for hand in hands}

    @property
    def moves(self) -> set[str]:
        """The moves that are open."""
        return {str(b["value"]) for b in self.page.select("button[name=action]:not([disabled])")}

    @property
    def outcome(self) -> str | None:
        """How the round ended, as `win`, `lose` or `push`, or `None` until it has."""
        return self.data("outcome")

    @property
    def bankroll(self) -> Decimal:
        """The chips that are not on the Casino table."""
        return Decimal(self.data("bankroll") or self.fail("The page shows no bankroll."))

    @property
    def seats(self) -> dict[str, Decimal]:
        """At a friends' table: each seat's name and its chips not at stake, in playing order."""
        seats = self.page.select("[data-seat]")
        return {one.select("bdi")[0].get_text(): Decimal(str(one["data-chips"])) for one in seats}

    @property
    def values(self) -> dict[str, float]:
        """The coach's value for each move."""
        rated = self.page.select("[data-move][data-value]")
        return {str(one["data-move"]): float(str(one["data-value"])) for one in rated}

    @property
    def best(self) -> str | None:
        """The move that the coach marks as best."""
        best = self.page.select_one("[data-best]")
        return str(best["data-move"]) if best else None

    @property
    def notice(self) -> str | None:
        """The key of the notice, if a request was set aside."""
        return self.data("notice")

    @property
    def alert(self) -> str | None:
        """Why input was refused, if it was."""
        return self.text("[role=alert]")

    def data(self, name: str) -> str | None:
        """The first `data-` attribute of this name, as in `data("reason")`."""
        element = self.page.select_one(f"[data-{name}]")
        return str(element[f"data-{name}"]) if element else None

    def text(self, selector: str) -> str | None:
        """The words of the first element that a CSS selector picks."""
        element = self.page.select_one(selector)
        return " ".join(element.get_text().split()) if element else None

    def __repr__(self) -> str:
        shown = {
            "house": " | ".join(self.hands("house")),
            "you": " | ".join(self.hands("you")),
            "outcome": self.outcome,
            "bankroll": self.data("bankroll"),
            "open": " ".join(sorted(self.moves)),
            "notice": self.notice,
            "alert": self.alert,
        }
        parts = [f"{name}: {value}" for name, value in shown.items() if value]
        return f"<{self.text('h1')} ({self.status}) {'; '.join(parts)}>"

    # The plumbing, which is not promised

    def fail(self, why: str) -> NoReturn:
        __tracebackhide__ = True
        raise AssertionError(f"{why}\n{self!r}")

    def form(self, button: str, **typed: object) -> tuple[str, str, dict[str, object]]:
        __tracebackhide__ = True
        pressed = self.page.select_one(f"button:is({button}):not([disabled])")
        if not pressed or not (form := pressed.find_parent("form")):
            self.fail(f"The selector {button} picks no open button of a form.")
        fields = _fields(form)
        if unknown := set(typed) - set(fields):
            self.fail(f"The form has no field {', '.join(sorted(unknown))}.")
        if pressed.has_attr("name"):
            fields[str(pressed["name"])] = pressed["value"]
        method = pressed.get("formmethod") or form.get("method", "get")
        address = pressed.get("formaction") or form.get("action", self.url)
        return str(method), urldefrag(str(address)).url, fields | typed

    def post(self, path: str, fields: Any, **options: Any) -> Self:
        return self._read(self.send("POST", path, data=fields, **options))

    def send(self, method: str, path: str, **options: Any) -> Any:
        if self.client:
            return self.client.open(path, method=method, follow_redirects=True, **options)
        prefix = urlsplit(str(self.site)).path.rstrip("/")
        if path.startswith("/") and not path.startswith(f"{prefix}/"):
            path = prefix + path
        # Each request has its own connection, so a visitor needs no closing.
        with requests.Session() as http:
            http.cookies = self.cookies
            return http.request(method, urljoin(str(self.site), path), timeout=20, **options)

    def _table(self) -> object:
        """The name of the table on show, which the coach's form has wherever there is one."""
        __tracebackhide__ = True
        if switch := self.page.select_one("input[name=table]"):
            return switch["value"]
        if not self.page.select_one("button[name=drill]"):
            self.fail("This page has no table that can be stacked.")
        return "practice"

    def _read(self, response: Any) -> Self:
        self.response, self.status = response, response.status_code
        vars(self).pop("page", None)
        return self


def _as_typed(rule: object) -> str:
    """Write a value of `Rules` as the form has it. Only `True` and `False` differ."""
    return ("yes" if rule else "no") if isinstance(rule, bool) else str(rule)


def _fields(form: Tag) -> dict[str, object]:
    fields: dict[str, object] = {
        str(field["name"]): field.get("value", "") for field in form.select("input[name]")
    }
    for menu in form.select("select[name]"):
        fields[str(menu["name"])] = menu.select("option[selected]")[0]["value"]
    return fields
