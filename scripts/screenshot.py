"""Take the README's picture of a real game. Needs chromium on the PATH."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

from benchmarks.servers import ROOT, gunicorn
from blackjack_web.testing import Visitor


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        gunicorn(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        rename = f"--host-resolver-rules=MAP blackjack.example 127.0.0.1:{server.port}"
        browser = launch(playwright, rename)
        page = browser.new_page(viewport={"width": 1280, "height": 800}, reduced_motion="reduce")

        link = Visitor(server.url).open_table().url
        friends = [Visitor(server.url).join(link, name) for name in ("Clubs", "Diamonds")]
        page.goto(link.replace(server.url, "http://blackjack.example"))
        page.fill("[name=name]", "Hearts")
        page.click("#join")
        page.wait_for_selector("[data-mine]")
        friends += [Visitor(server.url).join(link, name) for name in ("Spades", "Joker")]
        page.click("[name=mode][value=before]")
        page.wait_for_selector("[value=before][aria-pressed=true]")

        while True:
            for friend in friends:
                play(friend)
            page.reload()
            if page.query_selector("#split:enabled") and int(friends[0].data("deal") or 0) > 3:
                break  # A pair opens every move.
            # The main button is a bet, or the coach's choice.
            if page.query_selector(".move.main"):
                turn = int(page.input_value(".moves [name=turn]"))
                page.click(".move.main")
                page.wait_for_selector(f"[name=turn][value='{turn + 1}']", state="attached")
        page.mouse.move(0, 0)
        page.evaluate("scrollTo(0, 0)")
        page.screenshot(path=ROOT / "docs" / "friends.png")


def launch(playwright: Playwright, *flags: str) -> Browser:
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    return playwright.chromium.launch(executable_path=chromium, args=flags)


def play(friend: Visitor) -> None:
    """Play a friend's turn: hit below 16, and otherwise stand."""
    while moves := friend.reload().moves & {"deal", "decline", "hit", "rebuy"}:
        if "withdraw" in friend.moves:  # Their bet is already down.
            return
        stands = "hit" in moves and friend.scores["you"] >= 16
        friend.press("stand" if stands else moves.pop())


if __name__ == "__main__":
    main()
