"""Divides a download among its students, so that each of its files is in exactly one hand-in."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from .download import DownloadReader, File, Folder, is_archive
from .owners import has_lab_files, is_a_class, numbered_alike, owner_of, without_suffix
from .sites import SiteName, blackboard_title, read_name, time_of
from .work import module_of


@dataclass(frozen=True)
class Handin:
    """All that one student has handed in, or the `error` that keeps it from being checked."""

    path: str
    name: str
    student: str
    attempts: Sequence[Folder] = ()  # The earliest comes first.
    id: str | None = None
    late: bool | None = None
    error: str | None = None


def find_handins(paths: Sequence[Path], reader: DownloadReader) -> list[Handin]:
    """Find every hand-in. One is named after its zip or folder, and namesakes by their paths."""
    found: list[Handin] = []
    uploads: list[tuple[str, File | Folder]] = []
    for path in {path.resolve(): path for path in paths}.values():
        for where, item in _divide(path.as_posix(), reader.read(path), at_top=True):
            if read_name(item.name):
                uploads.append((where, item))
            else:
                found.append(_plain_handin(where, item))
    found += _by_student(uploads)
    uses = Counter(handin.name for handin in found)
    found = [one if uses[one.name] == 1 else replace(one, name=one.path) for one in found]
    return sorted(found, key=lambda handin: (handin.student.casefold(), handin.name))


@dataclass(frozen=True)
class _Unclaimed(File):
    """Something among the hand-ins whose owner cannot be told. Its `fault` says why."""


def _divide(where: str, item: File | Folder, at_top: bool) -> Iterator[tuple[str, File | Folder]]:
    """Yield the parts of an item that have one owner each, after their paths."""
    if isinstance(item, File) or not is_a_class(item, at_top):
        yield where, item
        return
    sites = {upload.site for one in item.items if (upload := read_name(one.name))}
    loose, alike = [], numbered_alike(item)
    for one in item.items:
        if read_name(one.name):
            yield f"{where}/{one.name}", one
        elif one.name in alike:
            fault = (
                "It cannot be told whether these are one student's or several students':"
                f" {', '.join(alike)}. Name each after its student, or check each by itself."
            )
            yield f"{where}/{one.name}", _Unclaimed(one.name, fault=fault)
        elif isinstance(one, Folder) or is_archive(one.name):
            yield from _divide(f"{where}/{one.name}", one, at_top and len(item.items) == 1)
        elif not (one.name == "index.html" and "Brightspace" in sites):  # That is the site's own.
            loose.append(one.name)
    if any(map(module_of, loose)):
        fault = (
            f"It cannot be told whether {item.name} is one hand-in or a class, since these files"
            f" lie loose beside what look like hand-ins: {', '.join(loose)}."
            " If it is a class, give them a folder. If not, move the other copies out."
        )
        yield where, _Unclaimed(f"loose files in {item.name}", fault=fault)
        return
    for name in loose:
        fault = f"{name} lies loose among the hand-ins, and it cannot be told whose it is."
        yield f"{where}/{name}", _Unclaimed(name, fault=fault)


def _plain_handin(where: str, item: File | Folder) -> Handin:
    """Make the hand-in of a zip or a folder that no course site has named."""
    if isinstance(item, _Unclaimed):
        return Handin(where, item.name, item.name, error=item.fault)
    attempt = item if isinstance(item, Folder) else Folder("", [item])
    return Handin(where, without_suffix(item.name), owner_of(item), [attempt])


def _by_student(uploads: Sequence[tuple[str, File | Folder]]) -> Iterator[Handin]:
    """Gather the files and folders that a course site has named, whichever folders they are in."""
    title = blackboard_title(item for _, item in uploads)
    students = defaultdict(list)
    for where, item in uploads:
        upload = read_name(item.name, title)
        assert upload
        students[upload.site, upload.id, upload.student].append((upload, where, item))
    for theirs in students.values():
        yield _site_handin(sorted(theirs, key=lambda one: time_of(one[0].date) or datetime.min))


def _site_handin(uploads: Iterable[tuple[SiteName, str, File | Folder]]) -> Handin:
    """Put one student's uploads, which come in order of time, into a folder for each attempt."""
    attempts: dict[str, Folder] = {}
    name = None
    for upload, where, item in uploads:
        attempt = attempts.setdefault(upload.date, Folder(upload.date))
        if isinstance(item, Folder) and not upload.file:
            attempt.items += item.items
        else:
            attempt.items.append(replace(item, name=upload.file or "a receipt"))
        if isinstance(item, Folder) and has_lab_files(item):
            name = without_suffix(item.name)
        handin = Handin(
            where, name or upload.student, upload.student, id=upload.id, late=upload.late
        )
    if len(attempts) > 1 and not all(map(time_of, attempts)):
        dates = "; ".join(attempts)
        return replace(handin, error=f"It cannot be told which attempt is the latest: {dates}.")
    return replace(handin, attempts=list(attempts.values()))
