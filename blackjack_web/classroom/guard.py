"""Keeps a mistake in a student's code away from the teacher's files, secrets and network.

It is no sandbox: a program that the student's code starts is not guarded, for one.
"""

import os
import sys
import tempfile
from pathlib import Path
from typing import Any

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC

# Python's audit events that change a file, with the places of the arguments that name the file.
_CHANGES = {
    "open": [0],
    "os.chmod": [0],
    "os.chown": [0],
    "os.link": [0, 1],
    "os.mkdir": [0],
    "os.remove": [0],
    "os.rename": [0, 1],
    "os.rmdir": [0],
    "os.symlink": [1],
    "os.truncate": [0],
    "os.utime": [0],
    "_winapi.CopyFile2": [1],
    "shutil.rmtree": [0],
    "sqlite3.connect": [0],
}
_NETWORK = {
    "socket.bind",
    "socket.connect",
    "socket.getaddrinfo",
    "socket.gethostbyaddr",
    "socket.gethostbyname",
    "socket.getnameinfo",
    "socket.sendmsg",
    "socket.sendto",
}


def confine_to(folder: Path) -> None:
    """Move this process into a folder, and refuse it the network and writing anywhere else."""
    folder = folder.resolve()
    os.chdir(folder)
    tempfile.tempdir = str(folder)
    for name in os.environ.keys() - {"SYSTEMROOT"}:  # Python on Windows needs that one.
        del os.environ[name]

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _NETWORK:
            raise PermissionError("Your code may not use the network here")
        if event in _CHANGES and (event != "open" or arguments[2] & _WRITING):
            for place in _CHANGES[event]:
                _refuse_if_outside(folder, arguments[place])

    sys.addaudithook(audit)


def _refuse_if_outside(folder: Path, file: int | str | bytes | Path) -> None:
    if isinstance(file, int):  # The file was allowed when it was opened.
        return
    name = os.fsdecode(file)
    if name != os.devnull and not Path(name).resolve().is_relative_to(folder):
        raise PermissionError(f"Your code may not write outside its own folder, as to {name}")
