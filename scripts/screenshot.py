"""Take the README's picture of a real game. Needs chromium on the PATH."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.servers import ROOT, gunicorn


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        gunicorn(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 800}, reduced_motion="reduce")

        page.goto(f"{server.url}/casino")
        page.click("[name=mode][value=before]")
        page.wait_for_selector("[value=before][aria-pressed=true]")
        while not page.query_selector("#split:enabled"):  # a pair opens every move
            turn = int(page.input_value("[name=turn]"))
            page.click(".move.main")  # Deal, or the coach's choice
            page.wait_for_selector(f"[name=turn][value='{turn + 1}']", state="attached")
        page.wait_for_selector("#split:not([aria-disabled])")
        page.mouse.move(0, 0)
        page.screenshot(path=ROOT / "docs" / "screenshot.png")


if __name__ == "__main__":
    main()
