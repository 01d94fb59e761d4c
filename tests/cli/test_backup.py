"""`backup` and `restore`, on both stores."""

import os
import pty
import shlex
import subprocess
import time

import pytest

from benchmarks.servers import environment
from blackjack_web.storage import backup
from blackjack_web.storage.store import Item, Stored, StoreUnavailable, key_for

from ..helpers import DAY, Insider, without_privilege
from ..web.test_device import make_link
from .test_commands import COMMAND, run

PLAYER, OTHER = "a" * 32, "b" * 32


@pytest.fixture
def file(tmp_path):
    """A backup of one player."""
    backup.write(tmp_path / "backup", [Item(PLAYER, int(time.time()) + DAY, Stored(7, b"saved"))])
    return tmp_path / "backup"


def refusal(result):
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    return line


@pytest.mark.parametrize("route", [("sqlite", "redis"), ("redis", "sqlite")])
def test_every_key_moves_with_its_version_archive_and_expiry(sites, file, route):
    old, new = (sites[kind] for kind in route)
    written = {f"{n:032x}": (Stored(0, b"%d" % n, b"archive"), DAY + 10 * n) for n in range(250)}
    written["challenge-01"] = Stored(0, os.urandom(100_000)), 30 * DAY
    written["other-02"] = Stored(0, b""), 600
    start = time.time()
    for key, (stored, seconds) in written.items():
        old.store.swap(key, stored, seconds)
    old.store.swap("other-02", Stored(1, b"changed"), 600)
    old.store.swap(PLAYER, Stored(0, b"expired"), -1)
    old.store.check()

    assert "players: 250, other records: 2" in old.run("backup", file).output
    assert file.stat().st_mode & 0o777 == 0o600
    assert new.run("restore", file).exit_code == 0
    assert new.holds == old.holds
    for key, (stored, _) in written.items():
        expected = (2, b"changed", None) if key == "other-02" else stored._replace(version=1)
        assert new.store.read(key, with_archive=True) == expected
    for item in new.store.items():
        assert start - 2 < item.expires - written[item.key][1] < time.time() + 2


def test_players_are_replaced_only_on_request(site, file):
    site.store.swap(OTHER, Stored(0, b"here"), DAY)
    site.store.swap(PLAYER, Stored(0, b"newer", b"archive"), DAY)
    before = site.holds
    assert "--replace" in refusal(site.run("restore", file))
    assert site.holds == before
    site.run("restore", "--replace", file)
    assert site.holds == {PLAYER: (7, b"saved", None)}


def test_a_challenge_is_no_player_and_is_kept(site, file):
    site.store.swap("challenge-01", Stored(0, b"open"), DAY)
    site.run("restore", file)
    assert set(site.holds) == {PLAYER, "challenge-01"}


def test_what_has_expired_since_is_not_restored(site, file):
    now = int(time.time())
    backup.write(file, [Item(PLAYER, now + DAY, Stored(1, b"")), Item(OTHER, now, Stored(1, b""))])
    assert "expired since: 1" in site.run("restore", file).output
    assert set(site.holds) == {PLAYER}


@pytest.mark.parametrize(
    ("key", "why"), [(PLAYER, "All its players have expired"), ("table-01", "It has no players")]
)
def test_a_backup_with_no_player_left_does_not_empty_a_site(site, tmp_path, key, why):
    now, file = int(time.time()), tmp_path / "old"
    alive = Item("challenge-01", now + DAY, Stored(1, b""))
    backup.write(file, [Item(key, now - 1, Stored(1, b"")), alive])
    site.store.swap(OTHER, Stored(0, b"here"), DAY)
    assert why in refusal(site.run("restore", "--replace", file))
    assert set(site.holds) == {OTHER}


def test_every_command_names_the_store_that_it_used(site, file):
    site.store.swap(f"table-{key_for('a')}", Stored(0, b""), DAY)
    for words in (["restore", file], ["backup", file], ["stats"], ["remove", "/tables/a"]):
        result = site.run(*words)
        assert (result.exit_code, str(site.store) in result.output) == (0, True)
    assert site.stats()["store"] == str(site.store)


@pytest.mark.parametrize("offered", ["redis://127.0.0.1:6379", ""])
def test_a_platforms_shell_restores_nothing_to_its_own_disk(tmp_path, monkeypatch, file, offered):
    monkeypatch.setenv("XDG_DATA_HOME", str(disk := tmp_path / "disk"))
    monkeypatch.setenv("REDIS_URL", offered)
    assert "BLACKJACK_REDIS_URL" in refusal(run("restore", str(file)))
    assert not disk.exists()
    assert run("restore", str(file), DATA_DIR=disk).exit_code == 0


def test_a_cut_or_damaged_file_changes_nothing(site, file):
    site.store.swap(OTHER, Stored(0, b"here"), DAY)
    whole, gzip_header = (
        file.read_bytes(),
        range(len(backup.FIRST_LINE), len(backup.FIRST_LINE) + 10),
    )
    cut = [whole[:length] for length in range(len(whole))]
    flipped = [
        whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]
        for at in range(len(whole))
        if at not in gzip_header  # whose date, for one, means nothing
    ]
    for damaged in [*cut, *flipped, whole + whole]:
        file.write_bytes(damaged)
        assert f"Cannot restore {file}: It is" in refusal(site.run("restore", "--replace", file))
    assert set(site.holds) == {OTHER}


def test_a_restore_that_fails_leaves_sqlite_as_it_was(sites):
    site = sites["sqlite"]
    site.store.swap(OTHER, Stored(0, b"here"), DAY)
    with pytest.raises(StoreUnavailable):
        site.store.load([Item(PLAYER, 2**40, Stored(1, None))], replace=True)
    assert set(site.holds) == {OTHER}


def test_a_backup_that_fails_leaves_the_last_one_and_nothing_else(file):
    def failing():
        yield Item(OTHER, 0, Stored(1, os.urandom(100_000)))
        assert file.read_bytes() == before
        raise StoreUnavailable

    before = file.read_bytes()
    with pytest.raises(StoreUnavailable):
        backup.write(file, failing())
    assert [one.read_bytes() for one in file.parent.iterdir()] == [before]


def test_moves_go_on_during_a_backup(site):
    for key in (PLAYER, OTHER):
        site.store.swap(key, Stored(0, b""), DAY)
    seen = []
    for item in site.store.items():
        assert site.store.swap(item.key, Stored(site.store.read(item.key).version, b""), 2 * DAY)
        seen.append(item.key)
    assert sorted(seen) == [PLAYER, OTHER]


def test_a_backup_overwrites_only_a_backup(sites, tmp_path):
    site = sites["sqlite"]
    for path in (tmp_path / "games/players.sqlite3", tmp_path):
        assert "left alone" in refusal(site.run("backup", path))
    assert "No such file" in refusal(site.run("backup", tmp_path / "nowhere/backup"))


@pytest.mark.parametrize(
    "words", [["stats"], ["backup", "file"], ["restore", "file"], ["remove", "/tables/a"]]
)
def test_a_command_that_has_nothing_to_read_makes_no_store(tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    assert refusal(run(*words, DATA_DIR=tmp_path / "mistyped"))
    assert refusal(run(*words, REDIS_URL=f"unix://{tmp_path}/down"))
    assert not list(tmp_path.iterdir())


def test_a_read_only_or_damaged_store_is_named_as_the_cause(sites, tmp_path):
    site, folder = sites["sqlite"], tmp_path / "games"
    command = [*without_privilege(), *COMMAND, "backup", tmp_path / "backup"]
    folder.chmod(0o500)
    result = subprocess.run(command, env=environment(site.settings), capture_output=True)
    folder.chmod(0o700)
    assert result.stderr.endswith(b"SQLite must be able to write there, even to read them.\n")
    (folder / "players.sqlite3").write_bytes(b"damaged" * 100)
    assert refusal(site.run("stats")).endswith(f"games in {folder}: file is not a database.")


def test_a_used_link_does_not_come_back(site, sit_down, file):
    table = sit_down(**site.settings).press("deal")
    link = make_link(table)
    assert "players: 1, other records: 0" in site.run("backup", file).output
    with file.open("rb") as written:
        assert [item.key for item in backup.read(written)] == [table.key]
    Insider(table.site, link).press("continue")
    site.run("restore", "--replace", file)
    assert (table.visit("/").turn, Insider(table.site, link).status) == (1, 404)


def test_a_store_with_no_players_replaces_only_a_backup_with_none(site, file):
    site.store.swap("challenge-01", Stored(0, b"open"), DAY)
    for kept in (file.read_bytes(), backup.TITLE + b"99\n"):
        file.write_bytes(kept)
        assert "The store holds no players" in refusal(site.run("backup", file))
        assert file.read_bytes() == kept
    file.write_bytes(b"")
    assert [site.run("backup", file).exit_code for _ in range(2)] == [0, 0]


def in_a_shell(site, words, **options):
    env = environment(site.settings) | {"PYTHONUNBUFFERED": ""}
    command = f"{shlex.join(COMMAND)} {words}"
    return subprocess.run(command, shell=True, env=env, stderr=subprocess.PIPE, **options)


def test_a_backup_goes_through_pipes_and_is_checked_whole(sites, tmp_path):
    old, new = sites["sqlite"], sites["redis"]
    old.store.swap(PLAYER, Stored(0, os.urandom(200_000), b"archive"), DAY)
    new.store.swap(OTHER, Stored(0, b"here"), DAY)
    sent = in_a_shell(old, "backup -", stdout=subprocess.PIPE, cwd=tmp_path)
    assert sent.stderr.endswith(b" to standard output (players: 1, other records: 0).\n")
    assert not (tmp_path / "-").exists()
    cut = in_a_shell(new, "restore --replace -", input=sent.stdout[:-1])
    assert cut.stderr == b"Error: Cannot restore standard input: It is cut short or damaged.\n"
    assert set(new.holds) == {OTHER}
    in_a_shell(new, "restore --replace /dev/stdin", input=sent.stdout, check=True)
    assert new.holds == old.holds


def test_a_backup_that_the_shell_sends_to_a_file_is_private(sites, file):
    file.chmod(0o644)
    in_a_shell(sites["sqlite"], f"backup - > {file}", check=True)
    assert (file.stat().st_mode & 0o777, file.read_bytes()[:9]) == (0o600, b"blackjack")


def test_a_dash_is_a_stream_and_a_file_only_by_its_path(sites, file, monkeypatch):
    site = sites["sqlite"]
    monkeypatch.chdir(file.parent)
    assert "players: 1" in run("restore", "-", typed=file.read_bytes(), **site.settings).output
    site.run("backup", "./-")
    assert (file.parent / "-").read_bytes().startswith(backup.TITLE)


@pytest.mark.parametrize(
    ("words", "make", "cause"),
    [
        ("backup -", pty.openpty, b"not text"),
        ("backup -", os.pipe, b"Broken pipe"),
        ("restore - <&-", pty.openpty, b"not text"),
    ],
)
def test_a_stream_that_cannot_carry_a_backup_gets_one_line(sites, words, make, cause):
    reader, writer = make()
    with os.fdopen(reader) as far_end, os.fdopen(writer, "w") as output:
        if make is os.pipe:
            far_end.close()
        result = in_a_shell(sites["sqlite"], words, stdout=output)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert cause in line


def test_a_terminal_is_shown_a_progress_bar(sites, file):
    site = sites["sqlite"]
    site.run("restore", file)
    screen, terminal = pty.openpty()
    subprocess.run([*COMMAND, "backup", file], env=environment(site.settings), stderr=terminal)
    os.close(terminal)
    with os.fdopen(screen, "rb", buffering=0) as shown:
        assert b"100%" in shown.read(10_000)


def test_a_friends_table_is_restored_in_mid_round(site, sit_down, tmp_path):
    ana = sit_down("/tables", shoe="10S 7S 10H 10D", **site.settings).open_table()
    ana.join(ana.url, "Ana").press("deal")
    site.run("backup", file := str(tmp_path / "backup"))
    ana.press("hit")
    site.run("restore", "--replace", file)
    assert ana.reload().press("stand").seats == {"Ana": 1010}
