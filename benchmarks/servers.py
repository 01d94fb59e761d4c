"""Real servers on loopback, for the benchmarks and the tests."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

import psutil

ROOT = Path(__file__).parents[1]
WORKERS = 2


def free_port() -> int:
    """A port for a server, which nothing else will be given before that server starts.

    A connection has just closed on it, so the system keeps it out of use for a minute.
    """
    with socket.create_server(("127.0.0.1", 0)) as listener:
        with socket.create_connection(listener.getsockname()):
            listener.accept()[0].close()
        return int(listener.getsockname()[1])


def environment(settings: Mapping[str, object]) -> dict[str, str]:
    """Our environment with only these game settings, so that no real store is ever touched."""
    ours = {key: value for key, value in os.environ.items() if not key.startswith("BLACKJACK_")}
    return ours | {f"BLACKJACK_{key}": str(value) for key, value in settings.items()}


class Server:
    """A process and its children. It can be killed and started again on the same port."""

    def __init__(
        self,
        command: Sequence[object],
        port: int,
        folder: Path,
        cwd: Path = ROOT,
        **settings: object,
    ) -> None:
        self.port, self.url = port, f"http://127.0.0.1:{port}"
        self.log = folder / f"server-{port}.log"
        self._command = [str(word) for word in command]
        self._cwd, self._environment = cwd, environment({"DATA_DIR": folder, **settings})

    def start(self) -> None:
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self._command,
                cwd=self._cwd,
                env=self._environment,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        deadline = time.monotonic() + 30
        while time.monotonic() < deadline and self.process.poll() is None:
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                return
            time.sleep(0.02)
        self.kill()
        raise RuntimeError(f"{self._command} did not start:\n{self.log.read_text()}")

    def kill(self) -> None:
        """Kill the process and its children, as `kill -9` does."""
        if self.process.poll() is None:
            workers = self.workers()
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            for worker in workers:  # The workers hold the port until they are gone.
                with suppress(psutil.NoSuchProcess):
                    while worker.status() != psutil.STATUS_ZOMBIE or worker.num_threads() > 1:
                        time.sleep(0.005)

    def replace_workers(self) -> None:
        """Send gunicorn a HUP, and wait until its old workers have gone."""
        old = self.workers()
        self.process.send_signal(signal.SIGHUP)
        if psutil.wait_procs(old, timeout=30)[1]:
            raise TimeoutError("The old workers did not leave.")

    def workers(self) -> list[psutil.Process]:
        return psutil.Process(self.process.pid).children()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()


class Gunicorn(Server):
    def start(self) -> None:
        """Start gunicorn and wait for its workers, since it listens before it has any."""
        super().start()
        deadline = time.monotonic() + 30
        while len(self.workers()) < WORKERS and time.monotonic() < deadline:
            time.sleep(0.02)


def gunicorn(
    folder: Path, *flags: str, app: str = "wsgi:app", cwd: Path = ROOT, **settings: object
) -> Server:
    """A gunicorn server on a free port, run from a checkout with its gunicorn.conf.py."""
    port = free_port()
    command = [
        own if (own := cwd / ".venv/bin/python").exists() else sys.executable,
        "-m",
        "gunicorn",
        app,
        "-w",
        WORKERS,
        "-b",
        f"127.0.0.1:{port}",
        *flags,
    ]
    return Gunicorn(command, port, folder, cwd, **settings)


def installed(commit: str, folder: Path) -> Path:
    """Write a commit's files into a folder, with its own dependencies, for `gunicorn` to serve."""
    archive = folder / "commit.zip"
    subprocess.run(["git", "archive", "-o", archive, commit], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, folder)
    uv = shutil.which("uv") or ROOT / ".tools/bin/uv"
    sync = [
        "sync",
        "--quiet",
        "--frozen",
        "--no-dev",
        "--extra=redis",
        f"--python={sys.executable}",
    ]
    subprocess.run([uv, *sync], cwd=folder, env=os.environ | {"VIRTUAL_ENV": ""}, check=True)
    return folder


def redis_server(folder: Path) -> Server:
    port = free_port()
    flags = ["--bind", "127.0.0.1", "--port", port, "--dir", folder, "--save", ""]
    # docs/deploying.md asks for these.
    lasting = ["--appendonly", "yes", "--appendfsync", "always"]
    server = Server(["redis-server", *flags, *lasting], port, folder)
    server.url = f"redis://127.0.0.1:{port}/0"
    return server
