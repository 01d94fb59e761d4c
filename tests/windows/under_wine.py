"""The commands on Python for Windows. `make test-windows` installs that, and runs this file."""

import json
import os
import subprocess
from contextlib import contextmanager

import pytest

from benchmarks.servers import ROOT, free_port

from ..classroom.lab.downloads import Student, download
from ..classroom.lab.handins import PLAIN, SOLUTIONS, changed, failures, files_in, write, zipped
from ..helpers import Insider

PYTHON = ROOT / ".tools/windows/python"
COMMAND = ["wine", PYTHON / "python.exe", "-m", "blackjack_web"]
ENVIRONMENT = os.environ | {
    "WINEPREFIX": str(PYTHON.with_name("wine")),
    "WINEPATH": f"Z:{PYTHON};Z:{PYTHON}/Library/bin",
    "WINEDEBUG": "-all",
    # NumPy needs functions that Wine's own ucrtbase lacks, and a crash must not wait in a debugger.
    "WINEDLLOVERRIDES": "ucrtbase=n,b;winedbg.exe=d",
    "PYTHONDONTWRITEBYTECODE": "",
    "BLACKJACK_STACKED_DECK": "10S 7H 9C 5D",
}


@pytest.fixture(scope="module", autouse=True)
def wine():
    subprocess.run(["winecfg", "-v", "win10"], env=ENVIRONMENT, check=True)
    yield
    subprocess.run(
        ["wineserver", "--kill"], env=ENVIRONMENT
    )  # It ends only this prefix's programs.


def run(folder, line):
    """Run a command with `--json`. Python under Wine needs a pipe for each standard stream."""
    words = [*COMMAND, *line.split(), "--json"]
    done = subprocess.run(
        words, cwd=folder, env=ENVIRONMENT, input=b"", capture_output=True, timeout=600
    )
    assert b"Traceback" not in done.stderr, done.stderr.decode()
    return json.loads(done.stdout)


@contextmanager
def serving(folder, line):
    url = f"http://127.0.0.1:{(port := free_port())}"
    words = [*COMMAND, *line.split(), "--no-browser", f"--port={port}"]
    settings = ENVIRONMENT | {"BLACKJACK_DATA_DIR": f"Z:{folder}/.games"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(words, cwd=folder, env=settings, **pipes) as server:
        try:
            assert url in server.stdout.readline().decode()
            yield url
        finally:
            server.kill()


@pytest.mark.parametrize("line", ["play", "lab play"])
def test_a_round_is_played(tmp_path, line):
    with serving(write(tmp_path, PLAIN), line) as url:
        table = Insider(url).press("deal stand")
        assert (table.scores, table.outcome) == ({"you": 14, "house": 17}, "lose")


def test_a_class_is_marked(tmp_path):
    """Python takes longer to start here than each check is given."""
    odd_names = dict.fromkeys(["I:O notes.txt", "why?.txt", "Icon\r", "con.txt"], "")
    endless = changed("card.py", "return (self.rank, self.suit) <", "while True: (1, 1) <")
    students = [
        Student(
            "Zoë", "Li", 101, [{"lab.zip": zipped(files_in(SOLUTIONS / "javalike") | odd_names)}]
        ),
        Student("Ben", "Birch", 102, [endless]),
        Student("Cy", "Cole", 103, [changed("card.py", "RANKS =", "open('C:/log', 'w')\nRANKS =")]),
    ]
    files = {"class.zip": zipped(download("moodle", students)[0]), "random.py": "1 / 0"}
    write(tmp_path, files | {"grades.csv": "Identifier,Grade\r\nParticipant 101,\r\n"})
    line = "lab check class.zip --timeout 1 --feedback to --gradebook grades.csv --column Grade"
    ben, cy, zoe = run(tmp_path, line)["handins"]
    assert (zoe["student"], failures(zoe), zoe["grade"]) == ("Zoë Li", {}, 100)
    assert list(failures(ben).values()) == ["card.py, line 15: It ran out of time after 1 s."]
    assert "may not write outside" in failures(cy)["card.py can be imported"]
    assert (tmp_path / "grades-marked.csv").read_bytes().endswith(b"Participant 101,100\r\n")
    assert "The grade is 100" in (tmp_path / "to/Zoë Li.txt").read_text()


def test_a_contest_is_held(tmp_path):
    bots = {"random.py": "def bot(seen): return 'stand'", "ben/loops.py": "while True: pass"}
    stands, loops = run(write(tmp_path, bots), "contest . --rounds 50 --timeout 1")["entries"]
    assert (stands["name"], stands["rank"]) == ("random", 1)
    assert loops["error"] == "loops.py, line 1: It ran out of time after 1 s."
