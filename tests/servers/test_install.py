"""The game as people install it, started in another folder."""

import shutil
import subprocess
import sys

import pytest

from benchmarks.servers import ROOT, Server, free_port

from ..helpers import RemoteVisitor, need


def run(*command, **options):
    subprocess.run([str(word) for word in command], check=True, **options)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_game_has_its_templates_and_images(tmp_path, source):
    uv = shutil.which("uv", path=ROOT / ".tools/bin") or need("uv")
    if source == "wheel":
        run(uv, "build", "--quiet", "--out-dir", tmp_path, ROOT)  # by way of the sdist
        (package,) = tmp_path.glob("*.whl")
    else:
        package = f"git+{ROOT.as_uri()}"
    run(uv, "venv", "--quiet", "--python", sys.executable, tmp_path / "venv")
    run(uv, "pip", "install", "--quiet", "--python", tmp_path / "venv", package, cwd=tmp_path)

    port = free_port()
    command = [tmp_path / "venv/bin/blackjack-web", "play", "--no-browser", "--port", port]
    with Server(command, port, tmp_path, cwd=tmp_path) as server:
        table = RemoteVisitor(server.url).coach("before").press("deal")
        assert set(table.values) == {"hit", "stand"}
        for element in table.page.select("link, script, img"):
            assert table.send("GET", element.get("href") or element["src"]).status_code == 200
