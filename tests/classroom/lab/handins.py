"""Hand-ins for the lab's tests. Each is a dict of its files' texts, by their paths."""

import io
import json
import subprocess
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from blackjack_web.classroom.lab.copying import working_copy
from blackjack_web.classroom.lab.download import DownloadReader, Unusable
from blackjack_web.classroom.lab.handins import find_handins
from blackjack_web.classroom.lab.work import STARTER
from blackjack_web.classroom.referee import scratch_folder

from ...cli.test_commands import COMMAND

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


def copies_in(*paths):
    """Pair each hand-in with the Python files that the checks would run, or with its error."""

    def copy_of(handin):
        try:
            with working_copy(handin.attempts) as work:
                return files_in(work.folder)
        except Unusable as error:
            return str(error)

    with scratch_folder() as scratch:
        handins = find_handins(paths, DownloadReader(scratch))
        return [(handin, handin.error or copy_of(handin)) for handin in handins]


def marks(*words):
    """Run `lab check`, and give each hand-in's part of the JSON by its name.

    It runs apart from pytest, which each hand-in's process would otherwise import again.
    """
    done = subprocess.run([*COMMAND, "lab", "check", *words, "--json"], capture_output=True)
    assert b"Traceback" not in done.stdout + done.stderr
    return {handin["name"]: handin for handin in json.loads(done.stdout)["handins"]}


def failures(handin):
    assert not handin["error"]
    return {one["name"]: one["message"] for one in handin["checks"] if one["result"] == "fail"}
