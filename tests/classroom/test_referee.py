"""The clock, the guard and the machine's own faults, which the lab and the contest share."""

import socket
from functools import partial

import pytest

from blackjack_web.classroom.faults import Mishap, Stopped
from blackjack_web.classroom.referee import Referee, scratch_folder

from .jobs import SlowToStart, evaluate


@pytest.fixture(scope="module")
def call(tmp_path_factory):
    with Referee().watch(partial(evaluate, None), tmp_path_factory.mktemp("own")) as watched:
        yield partial(watched.call, cpu_seconds=5)


def test_neither_the_start_nor_a_wait_for_the_processor_is_charged(tmp_path):
    with Referee().watch(partial(evaluate, SlowToStart()), tmp_path) as watched:
        assert watched.call("import time; time.sleep(0.4); answer = 1", cpu_seconds=0.2) == 1


@pytest.mark.parametrize(
    ("code", "seconds", "cause"),
    [
        ("while True: print('again')", 0.2, "It ran out of time after 0.2 s."),
        ("print('again'); import time; time.sleep(60)", 0.05, "after waiting for 0.5 s."),
    ],
)
def test_endless_code_is_stopped_and_the_next_call_runs(call, code, seconds, cause):
    with pytest.raises(Stopped, match=cause) as stopped:
        call(code, cpu_seconds=seconds)
    assert ("<string>", 1) in stopped.value.stack
    assert stopped.value.printed.startswith("again\n")
    assert len(stopped.value.printed) < 70_000
    assert call("answer = 2") == 2


@pytest.mark.parametrize(
    ("code", "cause"),
    [("1 / 0", "ZeroDivisionError"), ("import os; os.kill(os.getpid(), 9)", "killed from outside")],
)
def test_a_fault_of_the_job_or_of_the_machine_is_no_fault_of_the_students(call, code, cause):
    with pytest.raises(Mishap, match=cause):
        call(code)


def test_a_process_that_cannot_start_is_no_fault_of_the_students(tmp_path):
    watched = Referee().watch(partial(evaluate, None), tmp_path / "gone")
    with watched, pytest.raises(Mishap, match="Python did not start"):
        watched.call("", cpu_seconds=5)


def test_a_scratch_folder_that_cannot_be_made_is_no_fault_of_the_students(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "gone"))
    with pytest.raises(Mishap, match="No such file"), scratch_folder():
        pass


def test_the_environment_is_empty(call):
    assert call("import os; answer = dict(os.environ)") == {}


@pytest.mark.parametrize(
    "code",
    [
        "open(file, 'w')",
        "open(file, 'r+')",
        "open(os.path.relpath(file), 'a')",
        "os.symlink(file, 'link'); open('link', 'w')",
        "os.remove(file)",
        "os.rename(file, 'mine')",
        "open('mine', 'w').close(); os.replace('mine', file)",
        "os.truncate(file, 0)",
        "os.mkdir(file + '2')",
        "shutil.rmtree(os.path.dirname(file))",
        "sqlite3.connect(file + '.db')",
    ],
)
def test_nothing_outside_its_folder_can_be_changed(call, tmp_path, code):
    (file := tmp_path / "marks").write_text("kept")
    with pytest.raises(Mishap, match="may not write outside its own folder"):
        call(f"import os, shutil, sqlite3; file = {str(file)!r}; {code}")
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "kept")


def test_it_may_read_anywhere_and_write_in_its_own_folder(call):
    code = f"""
import os, pathlib, tempfile
tempfile.TemporaryDirectory().cleanup()
open(os.devnull, "w").close()
pathlib.Path("copy").write_bytes(pathlib.Path({__file__!r}).read_bytes())
answer = os.path.getsize("copy")
"""
    assert call(code) > 1000


def test_the_network_is_refused(call):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        with pytest.raises(Mishap, match="may not use the network"):
            call(f"import socket; socket.socket().connect({listener.getsockname()})")
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
