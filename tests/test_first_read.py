"""What docs/first-read.md promises someone who reads the code for the first time."""

import ast
import re
import shutil
import subprocess
import sys
import traceback
from collections import Counter

from benchmarks.servers import ROOT
from blackjack_web import BlackjackGame

PACKAGE = ROOT / "blackjack_web"
ONE_HIT, _, ADD_SOMETHING = (ROOT / "docs/first-read.md").read_text().partition("## Add something")


def test_the_page_quotes_the_code_as_it_is():
    quotes = re.findall(r"^### .*`(.+)`\n\n```\w+\n((?s:.*?))\n```", ONE_HIT, re.MULTILINE)
    assert len(quotes) == 6
    for name, quote in quotes:
        assert quote in ((ROOT if name.endswith(".html") else PACKAGE) / name).read_text(), name


def test_a_hit_reaches_the_rules_in_a_few_calls_and_none_comes_from_storage(sit_down, monkeypatch):
    stacks, play = [], BlackjackGame.play
    table = sit_down(deck="10S 9H 2H 3C").press("deal")
    monkeypatch.setattr(
        BlackjackGame, "play", lambda game: stacks.append(traceback.extract_stack()) or play(game)
    )
    table.press("hit")
    callers = [frame.filename for frame in stacks[0] if frame.filename.startswith(str(PACKAGE))]
    callers = [name for name in callers if "/testing/" not in name]
    assert 4 <= len(callers) <= 6
    assert not [name for name in callers if "/storage/" in name]


def test_no_two_types_share_a_name():
    like_a_students = {"starter", "stand_ins.py"}
    files = [file for file in PACKAGE.rglob("*.py") if not like_a_students & set(file.parts)]
    statements = [one for file in files for one in ast.parse(file.read_text("utf-8")).body]
    names = [one.name for one in statements if isinstance(one, ast.ClassDef)]
    names += [ast.unparse(one.targets[0]) for one in statements if isinstance(one, ast.Assign)]
    times = Counter(name for name in names if re.fullmatch(r"[A-Z][a-z]\w*", name))
    assert [name for name in times if times[name] > 1 or name.endswith("View")] == []


def test_the_page_that_it_adds_keeps_a_motto(tmp_path):
    checkout = tmp_path / "checkout"
    for name in ("blackjack_web", "templates", "static", "translations", "benchmarks"):
        shutil.copytree(ROOT / name, checkout / name)
    only_helpers = shutil.ignore_patterns("test_*", "classroom", "fixtures", "cases")
    shutil.copytree(ROOT / "tests", checkout / "tests", ignore=only_helpers)

    def edit(name, old, new):
        file = checkout / "blackjack_web" / name
        file.write_text(file.read_text().replace(old, new))

    field, views, template, test = re.findall(r"```\w+\n(.*?)```", ADD_SOMETHING, re.DOTALL)
    edit("player/model.py", "class Player:\n", f"class Player:\n{field}")
    (checkout / "blackjack_web/web/motto.py").write_text(views)
    (checkout / "templates/motto.html").write_text(template)
    edit("web/app.py", "    features = [", "    from . import motto\n    features = [motto,")
    (checkout / "tests/web/test_motto.py").write_text(test)
    command = [sys.executable, "-m", "pytest", "tests/web/test_motto.py"]
    printed = subprocess.run(command, cwd=checkout, text=True, capture_output=True).stdout
    assert "1 passed" in printed, printed
