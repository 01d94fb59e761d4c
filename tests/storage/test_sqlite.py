"""What can happen to the file, and to the clock, under a store that is in use."""

import os
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import apsw
import pytest

from blackjack_web.storage.store import Item, Stored, StoreUnavailable
from blackjack_web.storage.stores import sqlite_file
from blackjack_web.storage.stores.sqlite import FILE_NAME, SqliteStore
from blackjack_web.storage.stores.sqlite_file import connect

from ..helpers import DAY, count_rows, without_privilege

YEAR = 365 * DAY
SECRET = b"what the player did"


@pytest.fixture
def clock(monkeypatch):
    class Clock:
        system, steady = time.time(), time.monotonic()

        def wait(self, seconds):
            self.system += seconds
            self.steady += seconds

    clock = Clock()
    monkeypatch.setattr(time, "time", lambda: clock.system)
    monkeypatch.setattr(time, "monotonic", lambda: clock.steady)
    return clock


def on_disk(folder):
    return b"".join(file.read_bytes() for file in folder.iterdir())


def reading(folder):
    reader = connect(folder / FILE_NAME)
    reader.execute("BEGIN")
    reader.execute("SELECT count(*) FROM players").fetchall()
    return closing(reader)


@pytest.mark.parametrize(("jump", "restarted"), [(YEAR, False), (-YEAR, False), (YEAR, True)])
def test_a_jump_of_the_clock_deletes_nobody_and_sweeping_goes_on(tmp_path, clock, jump, restarted):
    store = SqliteStore(tmp_path)
    store.swap("regular", Stored(0, b""), 90 * DAY)
    store.swap("visitor", Stored(0, b""), DAY)
    clock.system += jump
    if restarted:
        store.open()
    for _ in range(2):
        clock.wait(61)
        store.check()
    clock.system -= jump
    assert count_rows(tmp_path) == 2
    clock.wait(DAY)
    store.swap("regular", Stored(1, b""), 90 * DAY)
    assert count_rows(tmp_path) == 1


def test_a_clock_that_was_right_to_jump_is_caught_up_with(tmp_path, clock):
    store = SqliteStore(tmp_path)
    store.swap("visitor", Stored(0, b""), DAY)
    clock.system += 2 * DAY
    clock.wait(0.6 * DAY)
    store.check()
    assert count_rows(tmp_path) == 0


def test_a_damaged_page_of_expired_players_stops_neither_moves_nor_backups(tmp_path, caplog):
    now = int(time.time())
    expired = [Item(f"old-{n}", now - 1, Stored(1, SECRET * 50)) for n in range(20)]
    alive = [Item(f"new-{n}", now + DAY, Stored(1, b"x" * 1000)) for n in range(20)]
    SqliteStore(tmp_path).load(expired + alive, replace=False)
    with (tmp_path / FILE_NAME).open("r+b") as file:
        file.seek(file.read().index(SECRET) // 4096 * 4096)
        file.write(b"\xff" * 4096)

    store = SqliteStore(tmp_path)
    assert all(store.swap("new-9", Stored(version, b""), DAY) for version in (1, 2, 3))
    (message,) = caplog.messages
    assert "Removing expired players failed" in message
    assert len(list(store.items(with_archive=True))) == 20


def test_the_sqlite_in_use_has_the_fix_for_the_race_at_a_reset_of_its_log(tmp_path):
    version = str(SqliteStore(tmp_path)).split()[1]
    assert tuple(map(int, version.split("."))) >= (3, 51, 3)


def test_each_write_is_on_the_disk_before_it_returns(tmp_path, monkeypatch):
    calls = []

    class File(apsw.VFSFile):
        def xWrite(self, *args):  # noqa: N802
            calls.append("write")
            super().xWrite(*args)

        def xSync(self, flags):  # noqa: N802
            calls.append("sync")
            super().xSync(flags)

    class Disk(apsw.VFS):
        def xOpen(self, name, flags):  # noqa: N802
            return File("", name, flags)

    disk = Disk("observed", base="")
    monkeypatch.setattr(apsw, "Connection", partial(apsw.Connection, vfs="observed"))
    store = SqliteStore(tmp_path)
    for version, archive in enumerate([None, b"rounds", None]):
        calls.clear()
        assert store.swap("player", Stored(version, SECRET, archive), DAY)
        assert calls[-2:] == ["write", "sync"]
    disk.unregister()


def test_a_request_waits_in_a_queue_for_as_long_as_it_moves(tmp_path, monkeypatch, clock):
    monkeypatch.setattr(sqlite_file, "PATIENCE_SECONDS", 0.01)
    sqlite_file.create(tmp_path / FILE_NAME)
    connection = sqlite_file.Connection(tmp_path / FILE_NAME)

    def use():
        with connection.borrow():
            return "served"

    use()
    with ThreadPoolExecutor(1) as pool:
        with connection.borrow():
            behind_a_crowd = pool.submit(use)
            time.sleep(0.1)
        assert behind_a_crowd.result() == "served"
        with connection.borrow():
            clock.wait(1)
            assert "behind other requests" in str(pool.submit(use).exception())


def test_other_users_cannot_read_a_new_database_or_an_older_one(tmp_path):
    def modes():
        return [file.stat().st_mode & 0o777 for file in tmp_path.iterdir()]

    in_use = SqliteStore(tmp_path)
    in_use.check()
    assert modes() == [0o600] * 3
    for file in tmp_path.iterdir():
        file.chmod(0o644)
    SqliteStore(tmp_path)
    assert modes() == [0o600] * 3


def test_a_file_that_was_replaced_is_not_written_to(tmp_path):
    store, _ = SqliteStore(tmp_path / "site"), SqliteStore(tmp_path / "other")
    store.check()
    (tmp_path / "other" / FILE_NAME).replace(tmp_path / "site" / FILE_NAME)
    with pytest.raises(StoreUnavailable, match="was replaced"):
        store.swap("player", Stored(0, b""), DAY)


def start_and_write(folder):
    return SqliteStore(folder).swap("player", Stored(0, b""), DAY)


def test_a_deleted_file_is_made_anew_while_another_process_holds_its_log(tmp_path):
    old = SqliteStore(tmp_path)
    old.swap("player", Stored(0, bytes(50_000)), DAY)
    (tmp_path / FILE_NAME).unlink()
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as worker:
        assert worker.submit(start_and_write, tmp_path).result()


def test_the_log_shrinks_after_a_long_reader(tmp_path):
    store, log = SqliteStore(tmp_path), tmp_path / f"{FILE_NAME}-wal"
    store.check()
    with reading(tmp_path):
        for number in range(30):
            store.swap(f"large-{number}", Stored(0, bytes(10**6)), DAY)
        assert log.stat().st_size > 30e6
    for version in range(3):
        store.swap("player", Stored(version, b""), DAY)
    assert log.stat().st_size <= 20e6


def test_a_deleted_player_is_overwritten_at_once(tmp_path):
    store = SqliteStore(tmp_path)
    store.swap("player", Stored(0, SECRET, SECRET * 1000), DAY)
    store.swap("player", Stored(1, SECRET * 2), DAY)
    assert SECRET in on_disk(tmp_path)
    store.delete("player")
    assert SECRET not in on_disk(tmp_path)


def test_or_with_the_next_sweep_if_a_reader_was_in_the_way(tmp_path, clock):
    store = SqliteStore(tmp_path)
    store.swap("player", Stored(0, SECRET), DAY)
    with reading(tmp_path):
        store.delete("player")
    assert SECRET in on_disk(tmp_path)
    clock.wait(61)
    store.check()
    assert SECRET not in on_disk(tmp_path)


def test_a_database_that_root_makes_belongs_to_the_folders_owner(tmp_path):
    if os.geteuid():
        pytest.skip("only root can give a file away")
    os.chown(tmp_path, 54321, 54321)
    store = SqliteStore(tmp_path)
    store.check()
    assert [file.stat().st_uid for file in tmp_path.iterdir()] == [54321] * 3


def start_while_read_only(folder):
    for number, name in enumerate(["", FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-shm"]):
        store, path = SqliteStore(Path(folder, str(number))), Path(folder, str(number), name)
        if not path.exists():
            path.write_bytes(bytes(8))  # SQLite would mend the permissions of an empty one
        path.chmod(0o500)
        with suppress(StoreUnavailable):
            store.read("player")
        with pytest.raises(StoreUnavailable):
            store.check()
        path.chmod(0o700)
        assert store.swap("player", Stored(0, b""), DAY)


def test_a_worker_that_starts_on_read_only_files_writes_once_it_may(tmp_path):
    code = f"from {__name__} import *; start_while_read_only({str(tmp_path)!r})"
    subprocess.run([*without_privilege(), sys.executable, "-c", code], check=True)
