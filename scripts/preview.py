"""Draw the picture that a chat shows with a link. It has no words, so it suits any language."""

from playwright.sync_api import sync_playwright

from benchmarks.servers import ROOT

from .screenshot import launch

STATIC = ROOT / "static"
PAGE = """
<style>
  .felt { display: flex; align-items: center; justify-content: center; height: 100vh; }
  .felt > .card { --card: 290px; margin-inline: -45px; }
  .felt > .card:first-of-type { rotate: -9deg; }
  .felt > .card:last-of-type { rotate: 8deg; }
  .card svg { display: block; width: 100%%; height: 100%%; }
  .felt > .chip-stack { margin: 250px 110px 0; font-size: 70px; outline: 0; }
</style>
<div class="felt">%s</div>
"""


def stack(*values: int) -> str:
    chips = "".join(f'<i class="chip" data-chip="{value}"></i>' for value in values)
    return f'<div class="chip-stack">{chips}</div>'


def card(code: str) -> str:
    return f'<span class="card">{(STATIC / "cards" / f"{code}.svg").read_text("utf-8")}</span>'


def main() -> None:
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 1200, "height": 630})
        page.set_content(PAGE % (stack(25, 25, 5, 5) + card("AS") + card("KH") + stack(100, 10)))
        for name in ("theme", "base", "felt", "card", "chip"):
            page.add_style_tag(path=STATIC / "css" / f"{name}.css")
        page.screenshot(path=STATIC / "preview.jpg", quality=85)


if __name__ == "__main__":
    main()
