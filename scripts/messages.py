"""Bring every catalogue up to date with the code. `make messages NEW=fr` also starts a new one."""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

from blackjack_web.rules.cards import DECK

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "translations"

KEYWORDS = DEFAULT_KEYWORDS | {
    **dict.fromkeys(["lazy", "Refusal"], DEFAULT_KEYWORDS["gettext"]),
    "lazy_pgettext": DEFAULT_KEYWORDS["pgettext"],
}
SOURCES = {"blackjack_web": ("**.py", "python"), "templates": ("**.html", "jinja2")}
JINJA = {"**.html": {"newstyle_gettext": "true", "trimmed": "true", "silent": "false"}}


def extract() -> Catalog:
    """Find every message in the code. Each names its files but no line, which any edit moves."""
    found = Catalog()
    for folder, method in SOURCES.items():
        for file, _line, text, notes, context in extract_from_dir(
            ROOT / folder, [method], JINJA, KEYWORDS, ["Translators:"], strip_comment_tags=True
        ):
            place = Path(folder, file).as_posix(), 0
            found.add(text, locations=[place], auto_comments=notes, context=context)
    for card in DECK:
        found.add(str(card), locations=[("blackjack_web/rules/cards.py", 0)])
    return found


def path_of(locale: str) -> Path:
    return FOLDER / locale / "LC_MESSAGES" / "messages.po"


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(catalogue: Catalog, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, include_lineno=False, ignore_obsolete=True)


def main(new_locales: list[str]) -> None:
    for locale in new_locales:
        if not path_of(locale).exists():
            new = Catalog(locale, header_comment="", project="blackjack-web", fuzzy=False)
            write(new, path_of(locale))
    messages = extract()
    for path in sorted(FOLDER.glob("*/LC_MESSAGES/messages.po")):
        catalogue = read(path)
        catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
        write(catalogue, path)


if __name__ == "__main__":
    main(sys.argv[1:])
