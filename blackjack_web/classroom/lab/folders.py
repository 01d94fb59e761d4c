"""Shows folders and zips alike as folders, and reads no file until it is wanted."""

import io
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path, PurePath, PureWindowsPath
from zipfile import BadZipFile, ZipFile, ZipInfo

MAX_MB = 50  # for one hand-in
MAX_DEPTH = 10  # folders within folders, which a link can make endless

# The other archives cannot be opened, but they are somebody's hand-in, and must get a row.
_ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz")
_CLUTTER = ("__MACOSX", "__pycache__", "env", "venv", "site-packages")


class Unusable(Exception):
    """A hand-in cannot be checked at all. The message is a sentence that says why."""


@dataclass(frozen=True)
class File:
    path: PurePath
    size: int
    read: Callable[[], bytes]


@dataclass(frozen=True)
class Folder:
    """A folder or a zip. Its `path` may lead through zips, as `class.zip/ana.zip/lab` does."""

    path: PurePath
    read: Callable[[], list["File | Folder"]]
    is_zip: bool = False

    @cached_property
    def contents(self) -> list["File | Folder"]:
        """What it holds, in order, apart from hidden files and what tools leave behind."""
        with reading(self.path):
            found = sorted(self.read(), key=lambda one: one.path.name.casefold())
        return [one for one in found if not _is_clutter(one.path.name)]

    def walk(self, into_zips: bool, depth: int = MAX_DEPTH) -> Iterator["File | Folder"]:
        """Go through all that it holds, and all that its folders hold."""
        for one in self.contents:
            yield one
            if isinstance(one, Folder) and depth and (into_zips or not one.is_zip):
                yield from one.walk(into_zips, depth - 1)


def open_folder(path: Path) -> Folder:
    """Open a folder on the disk. A file is taken for a zip."""
    if path.is_dir():
        return Folder(path, partial(_on_disk, path))
    return Folder(path, lambda: _in_zip(path, ZipFile(path)), is_zip=True)


@contextmanager
def reading(path: PurePath) -> Iterator[None]:
    """Turn any failure to read or to unpack this path into `Unusable`."""
    try:
        yield
    except Unusable:
        raise
    except BadZipFile:
        raise Unusable(f"{path.name} is damaged, or is not a zip.") from None
    except Exception as error:  # each way of packing a zip has errors of its own
        cause = getattr(error, "strerror", None) or error
        raise Unusable(f"{path.name} cannot be read: {cause}.") from None


def refuse_if_too_large(size: int) -> None:
    if size > MAX_MB * 2**20:
        raise Unusable(f"It is over {MAX_MB} MB when unpacked.")


def _on_disk(folder: Path) -> list[File | Folder]:
    return [
        open_folder(path)
        if path.is_dir() or _is_archive(path)
        else File(path, path.stat().st_size, path.read_bytes)
        for path in folder.iterdir()
        if path.is_dir() or path.is_file()
    ]


def _in_zip(path: PurePath, archive: ZipFile) -> list[File | Folder]:
    # Some of Windows' tools write backslashes, and PureWindowsPath splits at either kind.
    names = {PureWindowsPath(member.filename): member for member in archive.infolist()}
    members = {name.relative_to(name.anchor).parts: member for name, member in names.items()}
    return _in_zipped_folder(path, archive, members)


def _in_zipped_folder(
    path: PurePath, archive: ZipFile, members: dict[tuple[str, ...], ZipInfo]
) -> list[File | Folder]:
    """List one folder of a zip. `members` has all that lies below it, by the parts of its path."""
    files = []
    below: dict[str, dict[tuple[str, ...], ZipInfo]] = defaultdict(dict)
    for parts, member in members.items():
        if len(parts) == 1 and not member.filename.endswith(("/", "\\")):
            file = File(path / parts[0], member.file_size, partial(_unzip, archive, member))
            files.append(file)
        elif parts:
            below[parts[0]][parts[1:]] = member
    folders = [
        Folder(path / name, partial(_in_zipped_folder, path / name, archive, inner))
        for name, inner in below.items()
    ]
    return folders + [_as_zip(file) if _is_archive(file.path) else file for file in files]


def _unzip(archive: ZipFile, member: ZipInfo) -> bytes:
    if member.flag_bits & 1:
        raise Unusable(f"{member.filename} is locked by a password.")
    return archive.read(member)


def _as_zip(file: File) -> Folder:
    def read() -> list[File | Folder]:
        refuse_if_too_large(file.size)
        return _in_zip(file.path, ZipFile(io.BytesIO(file.read())))

    return Folder(file.path, read, is_zip=True)


def _is_archive(path: PurePath) -> bool:
    return path.suffix.lower() in _ARCHIVES


def _is_clutter(name: str) -> bool:
    return name.startswith(".") or name in _CLUTTER
