"""The game as people install it, started in another folder."""

import shutil
import subprocess
import sys

import pytest

from benchmarks.servers import ROOT, Server, environment, free_port

from ..helpers import Insider, count_rows, need
from ..test_docs import examples


def run(*command, **options):
    subprocess.run([str(word) for word in command], check=True, **options)


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    """The wheel, built by way of the sdist, with the extra `testing`."""
    folder, uv = tmp_path_factory.mktemp("wheel"), shutil.which("uv", path=ROOT / ".tools/bin")
    uv = uv or need("uv")
    run(uv, "build", "--quiet", "--out-dir", folder, ROOT)
    (wheel,) = folder.glob("*.whl")
    run(uv, "venv", "--quiet", "--python", sys.executable, folder / "venv")
    run(
        uv,
        "pip",
        "install",
        "--quiet",
        "--python",
        folder / "venv",
        f"{wheel}[testing]",
        cwd=folder,
    )
    return folder / "venv"


def test_the_installed_game_has_its_files_and_passes_the_docs_suite_both_ways(venv, tmp_path):
    suite, *_ = examples(ROOT / "docs/scraping.md", "python")
    (tmp_path / "test_table.py").write_text(suite)

    def pytest_says(*flags):
        command = [venv / "bin/pytest", "-q", "-W", "error", *flags]
        env = environment({"REDIS_URL": "not for the tests"})
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True).stdout

    port = free_port()
    command = [venv / "bin/blackjack-web", "play", "--no-browser", "--port", port]
    with Server(command, port, tmp_path, cwd=tmp_path, TEST_MODE=1) as server:
        table = Insider(server.url).coach("before").press("deal")
        assert set(table.values) == {"hit", "stand"}
        for element in table.page.select("link, script, img"):
            assert table.send("GET", element.get("href") or element["src"]).status_code == 200
        assert table.visit("/strategy").status == table.visit("/history/checker").status == 200

        assert "2 passed in" in pytest_says()
        assert count_rows(tmp_path) == 1
        assert "2 passed in" in pytest_says("--blackjack-url", server.url)
        assert count_rows(tmp_path) == 3
