import time
from contextlib import suppress
from urllib.parse import urljoin

from playwright.sync_api import Error, expect

from ..helpers import COOKIE, Insider

KEYS = {"hit": "h", "stand": "s", "double": "d", "split": "p", "surrender": "r"}
KEYS |= {"insure": "i", "decline": "n", "deal": "Enter"}

FOUR_HANDS = "deal decline split split split"

# One call to the browser, where a locator would make several and then poll.
PRESS = """(move) => new Promise((resolve, reject) => {
    const turn = () => Number(document.querySelector(".moves [name=turn]").value);
    const next = turn() + 1;
    new MutationObserver((_, observer) => turn() === next && resolve(observer.disconnect()))
        .observe(document.body, { attributes: true, childList: true, subtree: true });
    AbortSignal.timeout(15_000).onabort = () => reject(new Error(`No turn ${next} after ${move}`));
    const [button, another] = document.querySelectorAll(`button[name=action][value=${move}]`);
    if (!button || another) throw new Error(`There is not exactly one ${move} button`);
    button.ariaDisabled = null;
    button.click();
})"""

# A page's controls take no tap in its first half second.
END_THE_FIRST_HOLD = 'document.querySelector(".controls")?.getAnimations()[0]?.finish()'


class Tab:
    """One browser tab, whose methods are the player's verbs."""

    def __init__(self, page):
        self.page, self.requests, self._logged, self._forgiven = page, [], [], []
        page.set_default_timeout(15_000)
        page.on("console", lambda line: line.type == "error" and self._logged.append(line.text))
        page.on("pageerror", lambda error: self._logged.append(str(error)))
        page.on("request", lambda request: self.requests.append(request))

    def button(self, move):
        return self.page.locator(f"button[name=action][value={move}]")

    def read(self, selector, expression):
        """Evaluate an expression of `one` for each match. A locator costs as much as a new page."""
        script = f"selector => [...document.querySelectorAll(selector)].map(one => {expression})"
        return self.page.evaluate(script, selector)

    def read_one(self, selector, expression):
        (value,) = self.wait_for(selector).read(selector, expression)
        return value

    @property
    def moves(self):
        return self.read("button[name=action]", "one.value")

    @property
    def turn(self):
        return int(self.read_one(".moves [name=turn]", "one.value"))

    def wait_for(self, selector, present=True):
        """Playwright's own waiting backs off to a second, which would add up to minutes."""
        deadline = time.monotonic() + 15
        while self._finds(selector) != present:
            assert time.monotonic() < deadline, selector
            time.sleep(0.08)
        return self

    def _finds(self, selector):
        with suppress(Error):  # while one page gives way to the next
            return self.page.evaluate("selector => !!document.querySelector(selector)", selector)

    def wait_for_turn(self, turn):
        self.wait_for(f".moves [name=turn][value='{turn}']").page.wait_for_load_state()

    def press(self, moves, by="script"):
        """By script, unless the press itself is on trial, because that waits for nothing."""
        for move in moves.split():
            if by == "script":
                self.page.evaluate(PRESS, move)
                continue
            turn = self.turn
            if by == "mouse":
                self.wait_until_ready().button(move).click()
            elif by == "shortcut":
                self.wait_until_ready()
                self.page.keyboard.press(KEYS[move])
            else:
                self.wait_until_ready()
                self.tab_to(move)
                self.page.keyboard.press("Enter")
            self.wait_for_turn(turn + 1)
        return self

    def hurry(self, moves):
        """Have the same player make moves outside the browser, to reach a page that is far off."""
        (cookie,) = (one for one in self.page.context.cookies() if one["name"] == COOKIE)
        player = Insider(urljoin(self.page.url, "/"))
        player.cookies.set(COOKIE, cookie["value"])
        player.visit(self.page.url).hurry(moves)
        self.page.reload()
        return self

    def wait_until_ready(self):
        self.wait_for(".controls [aria-disabled]", present=False).page.evaluate(END_THE_FIRST_HOLD)
        return self

    def tab_to(self, move):
        """From the status line, the form or a button, whichever has the focus."""
        if not self.wait_for("#live:focus, .moves:focus-within")._finds(".move:focus"):
            self.page.keyboard.press("Tab")
        order = self.read(".moves :is(#bet, .move):not(:disabled)", "one.id")
        steps = order.index(move) - order.index(self.focus)
        for _ in range(abs(steps)):
            self.page.keyboard.press("Tab" if steps > 0 else "Shift+Tab")

    def stack(self, path, cards):
        """Put other cards than the server's own on top of the next deal at a table."""
        form = {"table": path.strip("/") or "simple", "cards": cards}
        assert self.page.request.post("/testing/cards", form=form, max_redirects=0).status == 303

    def intercept_moves(self, handle):
        """Reloads, because a page that is already open can slip a request past a new route."""

        def route_moves(route):
            return handle(route) if route.request.method == "POST" else route.continue_()

        self.page.route("/", route_moves)
        self.page.reload()

    def at_each(self, *sizes):
        """Gives the window each size in turn, which is far quicker than a game for each."""
        for width, height in sizes:
            self.page.set_viewport_size({"width": width, "height": height})
            assert self.page.evaluate("[innerWidth, innerHeight]") == [width, height]
            yield width, height

    def setting(self, label):
        return self.page.locator(f"label:has([aria-label='{label}']), label:text('{label}')")

    def coach(self, mode):
        (button := self.page.locator(f"button[name=mode][value={mode}]")).click()
        expect(button).to_have_attribute("aria-pressed", "true")
        return self

    @property
    def focus(self):
        return self.read_one(":focus", "one.id")

    @property
    def cards(self):
        return " ".join(self.read("[data-hand=you] img[data-card]", "one.dataset.card"))

    def data(self, name):
        return self.read_one(f"[data-{name}]", f"one.getAttribute('data-{name}')")

    @property
    def posts(self):
        return sum(request.method == "POST" for request in self.requests)

    def forgive(self, text):
        """Chromium itself logs each request that fails, and may do so at any later moment."""
        self._forgiven.append(text)

    @property
    def errors(self):
        return [one for one in self._logged if not any(text in one for text in self._forgiven)]
