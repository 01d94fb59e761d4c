"""Reads a download once, into a tree in which a zip is a folder like any other.

What a zip holds goes to numbered files on the disk. So no name from a zip becomes a path here,
and neither memory nor open files grow with the size of the class's work.
"""

import os
import shutil
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ..clutter import is_clutter
from ..faults import Mishap, is_the_machines_fault

MAX_FILES, MAX_MB = 2000, 50  # These are the limits for one hand-in.
MAX_FILE_MB = 1  # A larger file is no source code, and is not read.
MAX_ZIPS_DEEP, MAX_FOLDERS_DEEP = 5, 20

_LOCKED, _NAMED_IN_UTF8 = 0x1, 0x800  # These are flags of a zip's member.


class Unusable(Exception):
    """A hand-in cannot be checked at all. The message is a sentence that says why."""


class TooLarge(Unusable):
    pass


@dataclass(frozen=True)
class File:
    """A file. Its bytes lie at `content`, unless a `fault` says why it could not be read."""

    name: str
    content: Path | None = None
    fault: str | None = None

    def read(self) -> bytes:
        return self.content.read_bytes() if self.content else b""


@dataclass
class Folder:
    name: str
    items: "list[File | Folder]" = field(default_factory=list)
    is_zip: bool = False

    def walk(self) -> Iterator[tuple[tuple[str, ...], File]]:
        """Yield every file in it or below it, after the names of the folders that lead there."""
        for item in self.items:
            if isinstance(item, File):
                yield (), item
            else:
                yield from (((item.name, *folders), file) for folders, file in item.walk())


class Allowance:
    """Counts one hand-in's files, and refuses the first that is too many."""

    def __init__(self) -> None:
        self._files = self._bytes = 0

    def spend(self, size: int) -> None:
        self._files += 1
        self._bytes += size
        if self._files > MAX_FILES:
            raise TooLarge(f"It has over {MAX_FILES:,} files.")
        if self._bytes > MAX_MB * 2**20:
            raise TooLarge(f"It is over {MAX_MB} MB when unpacked.")


def is_archive(name: str) -> bool:
    """Only a zip can be opened, but another archive is somebody's hand-in all the same."""
    return name.lower().endswith((".zip", ".7z", ".rar", ".tar", ".gz", ".tgz"))


class DownloadReader:
    """Reads folders and zips, apart from clutter and from the paths in `leave_out`."""

    def __init__(self, scratch: Path, leave_out: Collection[Path] = ()) -> None:
        self._spare_paths = (scratch / str(number) for number in count())
        self._leave_out = {path.resolve() for path in [scratch, *leave_out]}

    def read(self, path: Path, depth: int = 0) -> File | Folder:
        path = Path(os.path.abspath(path))  # noqa: PTH100, since resolve() would rename a link.
        name = _decoded(os.fsencode(path.name))
        try:
            if path.is_dir():
                return Folder(name, [self.read(one, depth + 1) for one in self._list(path, depth)])
            if is_archive(name):
                return self._unzip(name, path)
            _refuse_if_no_source(name, path.stat().st_size)
            path.open("rb").close()
            return File(name, path)
        except Exception as error:
            return _unreadable(name, error)

    def _list(self, folder: Path, depth: int) -> list[Path]:
        return [
            path
            for path in sorted(folder.iterdir())
            if not is_clutter(path.name)
            and path.resolve() not in self._leave_out
            and (path.is_file() or (path.is_dir() and depth < MAX_FOLDERS_DEEP))
            and not folder.resolve().is_relative_to(path.resolve())  # A link may lead back up.
        ]

    def _unzip(
        self, name: str, path: Path, depth: int = 0, allowance: Allowance | None = None
    ) -> Folder:
        """Read a zip. One that lies in another has an `allowance`, for all that it holds."""
        if depth > MAX_ZIPS_DEEP:
            raise TooLarge(f"It has zips within zips, over {MAX_ZIPS_DEEP} deep.")
        folders: dict[tuple[str, ...], Folder] = {(): Folder(name, is_zip=True)}
        with ZipFile(path) as archive:
            for member in archive.infolist():
                *folder_names, file_name = _path_of(member)
                inside: tuple[str, ...] = ()
                for folder_name in folder_names:
                    if is_clutter(folder_name) or len(inside) == MAX_FOLDERS_DEEP:
                        break
                    parent, inside = folders[inside], (*inside, folder_name)
                    if inside not in folders:
                        folders[inside] = Folder(folder_name)
                        parent.items.append(folders[inside])
                else:
                    if file_name and not is_clutter(file_name):
                        item = self._extract(file_name, archive, member, depth, allowance)
                        folders[inside].items.append(item)
        return folders[()]

    def _extract(
        self, name: str, archive: ZipFile, member: ZipInfo, depth: int, allowance: Allowance | None
    ) -> File | Folder:
        copy = next(self._spare_paths)
        try:
            _refuse_if_unfit(name, member)
            if allowance:  # An archive's size is not counted, since it may be mostly a .venv.
                allowance.spend(0 if is_archive(name) else member.file_size)
            with archive.open(member) as source, copy.open("wb") as target:
                shutil.copyfileobj(source, target)
            if not is_archive(name):
                return File(name, copy)
            try:
                return self._unzip(name, copy, depth + 1, allowance or Allowance())
            finally:
                copy.unlink()
        except Exception as error:  # Each way in which a zip is damaged has an error of its own.
            if allowance and isinstance(error, TooLarge):
                raise
            return _unreadable(name, error)


def _path_of(member: ZipInfo) -> list[str]:
    """Split a member's name into its folders and its file, which is empty for a folder."""
    raw = member.orig_filename.encode("utf-8" if member.flag_bits & _NAMED_IN_UTF8 else "cp437")
    # Some tools on Windows write backslashes. In Shift JIS and GBK, that byte can be half a letter.
    if raw.decode(errors="ignore").encode() == raw:
        raw = raw.replace(b"\\", b"/")
    *folders, file = _decoded(raw).split("/")
    return [*(name for name in folders if name not in ("", ".")), file]


def _decoded(name: bytes) -> str:
    """Read a name as UTF-8. Other bytes are spelt out, which keeps different names apart."""
    return unicodedata.normalize("NFC", name.decode(errors="backslashreplace"))


def _refuse_if_unfit(name: str, member: ZipInfo) -> None:
    if member.flag_bits & _LOCKED:
        raise Unusable(f"{name} is locked by a password.")
    # With any other method, Python unpacks more than the member declares before it notices.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Unusable(f"{name} is packed by an unusual method. Make an ordinary zip.")
    if not is_archive(name):
        _refuse_if_no_source(name, member.file_size)
    elif member.file_size > max(MAX_MB * 2**20, 10 * member.compress_size):
        raise TooLarge(f"It is over {MAX_MB} MB when unpacked.")


def _refuse_if_no_source(name: str, size: int) -> None:
    if size > MAX_FILE_MB * 2**20:
        raise Unusable(f"{name} is over {MAX_FILE_MB} MB.")


def _unreadable(name: str, error: Exception) -> File:
    if isinstance(error, Mishap):
        raise error
    if is_the_machines_fault(error):
        raise Mishap.of(error)
    if isinstance(error, Unusable):
        return File(name, fault=str(error))
    if isinstance(error, OSError) and error.strerror and error.filename:
        return File(name, fault=f"{name} cannot be read: {error.strerror}.")
    if isinstance(error, BadZipFile) and is_archive(name):
        return File(name, fault=f"{name} is damaged, or is not a zip.")
    return File(name, fault=f"{name} is damaged.")
