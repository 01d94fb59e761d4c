"""Hand-ins for the lab's tests. Each is a dict of its files' texts, by their paths."""

import io
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from blackjack_web.lab.work import STARTER

SOLUTIONS = Path(__file__).with_name("solutions")


def files_in(folder):
    files = sorted(folder.rglob("*.py"))
    return {file.relative_to(folder).as_posix(): file.read_text("utf-8") for file in files}


PLAIN = files_in(STARTER) | files_in(SOLUTIONS / "plain")


def changed(file, old, new):
    """The plain solution, with one change."""
    assert PLAIN[file].count(old) == 1, old
    return PLAIN | {file: PLAIN[file].replace(old, new)}


def under(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


def zipped(files):
    with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def write(folder, files):
    """A name that ends in a slash is an empty folder."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if name.endswith("/"):
            (folder / name).mkdir()
        else:
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder
