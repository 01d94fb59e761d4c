"""Divides a download among its students, so that each of its files is in exactly one hand-in."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from .download import DownloadReader, File, Folder, is_archive
from .sites import SiteName, blackboard_title, read_name, time_of
from .work import module_of

# A name that is made of these words, with numbers and single letters, is not a person's.
_COMMON_WORDS = """
    all app archive asset assignment attempt backup bak bin blackjack build card check class code
    copy data dist doc document done download draft feedback file final first fix fixed folder game
    group hand handin homework hw idea image img in index lab last late latest lib main master me
    misc my new note of old orig original out output part period photo picture pile play previous
    program project py python read readme report resource run screenshot script second section
    simple solution source src starter step submission submit temp test the tmp try ui untitled
    updated util v version week work working zip
"""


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
class _LooseFiles(File):
    """One or more files that lie among hand-ins, and are in none."""


def _divide(where: str, item: File | Folder, at_top: bool) -> Iterator[tuple[str, File | Folder]]:
    """Yield the parts of an item that have one owner each, after their paths."""
    if isinstance(item, File) or not _is_a_class(item, at_top):
        yield where, item
        return
    sites = {upload.site for one in item.items if (upload := read_name(one.name))}
    loose = []
    for one in item.items:
        if read_name(one.name):
            yield f"{where}/{one.name}", one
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
        yield where, _LooseFiles(f"loose files in {item.name}", fault=fault)
        return
    for name in loose:
        fault = f"{name} lies loose among the hand-ins, and it cannot be told whose it is."
        yield f"{where}/{name}", _LooseFiles(name, fault=fault)


def _is_a_class(folder: Folder, at_top: bool) -> bool:
    """Tell a class or a section from one student's work. In doubt it is a class, to lose nobody.

    `at_top` is whether this is what the command was given, or all that that holds.
    """
    uploads = [one for one in folder.items if read_name(one.name)]
    if any(map(_has_lab_files, uploads)) or (uploads and not _has_lab_files(folder)):
        return True
    folders = [one for one in folder.items if isinstance(one, Folder)]
    if any(_is_a_class(one, at_top and len(folder.items) == 1) for one in folders):
        return True
    copies = list(filter(_has_lab_files, folders))
    if len(copies) > 3:
        return True
    # Beside the lab's files, only another copy of them can be somebody else's.
    is_a_workplace = any(module_of(one.name) for one in folder.items)
    others = copies if is_a_workplace else filter(_may_be_a_handin, folder.items)
    people = [one for one in others if _is_personal(_owner_of(one), folder.name)]
    if at_top and any(one in copies or is_archive(one.name) for one in people):
        return len(folder.items) > 1 or is_archive(people[0].name)
    return len(people) > 1 and any(
        isinstance(one, Folder) or is_archive(one.name) for one in people
    )


def _has_lab_files(item: File | Folder) -> bool:
    if isinstance(item, Folder):
        return any(map(_has_lab_files, item.items))
    upload = read_name(item.name)
    return bool(module_of((upload and upload.file) or item.name))


def _may_be_a_handin(item: File | Folder) -> bool:
    return (
        isinstance(item, Folder) or is_archive(item.name) or item.name.endswith((".py", ".ipynb"))
    )


def _owner_of(item: File | Folder) -> str:
    """Name an item's student, who may be the only one in a folder such as `Section B`."""
    match item:
        case Folder(items=[Folder() as one]) if _is_personal(one.name) and not _is_personal(
            item.name
        ):
            return _without_suffix(one.name)
    return _without_suffix(item.name)


def _is_personal(name: str, parent: str = "") -> bool:
    """Say whether a name could be a person's, other than the one whom its `parent` names."""
    words = _words(name)
    common = {*_COMMON_WORDS.split(), *_words(parent)}
    known = [word for word in words if word in common or word.removesuffix("s") in common]
    unknown = [word for word in words if word not in known and len(word) > 1]
    return bool(unknown or not known)


def _words(name: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", _without_suffix(name))
    return re.findall(r"[^\W\d_]+", spaced.casefold())


def _without_suffix(name: str) -> str:
    return name.rpartition(".")[0] if is_archive(name) else name


def _plain_handin(where: str, item: File | Folder) -> Handin:
    """Make the hand-in of a zip or a folder that no course site has named."""
    if isinstance(item, _LooseFiles):
        return Handin(where, item.name, item.name, error=item.fault)
    attempt = item if isinstance(item, Folder) else Folder("", [item])
    return Handin(where, _without_suffix(item.name), _owner_of(item), [attempt])


def _by_student(uploads: Sequence[tuple[str, File | Folder]]) -> Iterator[Handin]:
    """Gather the files and folders that a course site has named, whichever folders they are in."""
    title = blackboard_title([item.name for _, item in uploads])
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
        if isinstance(item, Folder) and _has_lab_files(item):
            name = _without_suffix(item.name)
        handin = Handin(
            where, name or upload.student, upload.student, id=upload.id, late=upload.late
        )
    if len(attempts) > 1 and not all(map(time_of, attempts)):
        dates = "; ".join(attempts)
        return replace(handin, error=f"It cannot be told which attempt is the latest: {dates}.")
    return replace(handin, attempts=list(attempts.values()))
