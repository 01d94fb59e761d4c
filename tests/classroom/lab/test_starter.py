"""`lab new`, and the files that it writes."""

import subprocess
import sys
from importlib.metadata import version

import pytest

from benchmarks.servers import ROOT
from blackjack_web.classroom.lab.work import CLASSES, STARTER

from ...cli.test_commands import run


def test_it_writes_the_whole_starter_and_says_where_to_begin(tmp_path):
    result = run("lab", "new", str(folder := tmp_path / "course/lab"))
    assert result.output.endswith(f"{folder / 'README.md'}\n")
    starter = {file.name: file.read_bytes() for file in STARTER.glob("*.*")}
    assert {file.name: file.read_bytes() for file in folder.iterdir()} == starter


@pytest.mark.parametrize("module", CLASSES)
def test_each_file_runs_as_it_stands_with_nothing_installed(module):
    command = [sys.executable, "-BES", STARTER / f"{module}.py"]
    assert subprocess.check_output(command, stdin=subprocess.DEVNULL)


@pytest.mark.parametrize("page", [STARTER / "README.md", ROOT / "docs/lab.md"])
def test_the_student_is_told_to_install_this_releases_wheel(page):
    wheel = f"blackjack_web-{version('blackjack-web')}-py3-none-any.whl"
    assert f"python -m pip install {wheel}\n" in page.read_text()


def test_it_overwrites_nothing(tmp_path):
    (mine := tmp_path / "simple_ui.py").write_text("mine")
    result = run("lab", "new", str(tmp_path))
    assert result.exit_code == 1
    assert "simple_ui.py is there already" in result.stderr
    assert (list(tmp_path.iterdir()), mine.read_text()) == ([mine], "mine")


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert "Not a directory" in run("lab", "new", str(tmp_path / "file/lab")).stderr
