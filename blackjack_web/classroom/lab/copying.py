"""Chooses a hand-in's files, and copies them to a folder in which they can run on any system."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ..faults import is_the_machines_fault
from ..referee import scratch_folder
from .download import Allowance, File, Folder, Unusable, is_archive
from .work import CLASSES, STARTER, Work, module_of

_MOST_NAMED = 5  # An error names this many of the files that were there.

# Windows refuses these names, or takes them for a drive or a device. No code can need such a file.
_NOT_PORTABLE = re.compile(r'[<>:"|?*\\\x00-\x1f]|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.I)


class _Found(NamedTuple):
    """A file in an attempt, and the folders that lead to it."""

    folders: tuple[str, ...]
    file: File

    def __str__(self) -> str:
        return "/".join([*self.folders, self.file.name])

    def is_below(self, other: "_Found") -> bool:
        depth = len(other.folders)
        return len(self.folders) > depth and self.folders[:depth] == other.folders


@contextmanager
def working_copy(attempts: Sequence[Folder]) -> Iterator[Work]:
    """Lay each attempt over the earlier ones in a scratch folder, or raise `Unusable`.

    The lab's files lie at the top of the copy under the starter's names, whatever they were called.
    """
    with scratch_folder() as scratch:
        work = Work(scratch)
        _write(work.folder / "user_interface.py", (STARTER / "user_interface.py").read_bytes())
        problems: dict[str, str] = {}  # A later attempt may mend a problem of an earlier one.
        for attempt in attempts:
            files = sorted(map(_Found._make, attempt.walk()), key=lambda one: len(one.folders))
            chosen = _lab_files(files, problems)
            _copy_other_files(files, list(chosen.values()), work)
            for module, found in chosen.items():
                _copy_lab_file(module, found, work)
        if problems:
            raise Unusable(next(iter(problems.values())))
        if work.names.keys() <= {"user_interface"}:
            raise Unusable(_what_was_there(attempts))
        yield work


def _lab_files(files: Sequence[_Found], problems: dict[str, str]) -> dict[str, _Found]:
    """Choose the file nearest the top for each of the starter's, and update the `problems`."""
    candidates = defaultdict(list)
    for found in files:
        if module := module_of(found.file.name):
            candidates[module].append(found)
    for module, (first, *others) in candidates.items():
        problems.pop(module, None)
        rivals = [
            one
            for one in others
            if not one.is_below(first) and one.file.read() != first.file.read()
        ]
        if first.file.fault:
            problems[module] = first.file.fault
        elif rivals:
            problems[module] = _two_candidates(module, first, rivals[0])
    # An archive that cannot be opened may hold the very work that was meant.
    unopened = [one.file.fault for one in files if one.file.fault and is_archive(one.file.name)]
    if CLASSES.keys() <= {*candidates, "user_interface"}:
        problems.pop("archive", None)
    elif unopened:
        problems["archive"] = unopened[0]
    return {module: found[0] for module, found in candidates.items()}


def _two_candidates(module: str, one: _Found, other: _Found) -> str:
    advice = "Keep one."
    if one.folders != other.folders:
        advice = "It cannot be told whether this is one hand-in or several. Check each by itself."
    return f"It has two candidates for {module}.py: {one} and {other}. {advice}"


def _copy_lab_file(module: str, found: _Found, work: Work) -> None:
    _write(work.folder / f"{module}.py", found.file.read())
    work.names[module] = found.file.name
    # Their other files may import it as in Java, by a name such as CardPile.
    if (alias := re.split(r"[^A-Za-z_]", found.file.name)[0]) != module:
        work.aliases[alias] = module


def _copy_other_files(files: Sequence[_Found], chosen: Sequence[_Found], work: Work) -> None:
    """Copy what the student's code may import or open, as it lay beside the lab's files."""
    code = chosen or [one for one in files if one.file.name.endswith(".py")][:1]
    homes = sorted({(), *(one.folders for one in code)}, key=len, reverse=True)
    allowance = Allowance()
    for folders, file in reversed(files):  # The one nearest the top is written last, and so stays.
        home = next(home for home in homes if folders[: len(home)] == home)
        place = (*folders[len(home) :], file.name)
        if file.fault and file.name.endswith(".py") and not module_of(file.name):
            raise Unusable(file.fault)
        if file.content and not module_of(file.name) and not any(map(_NOT_PORTABLE.search, place)):
            allowance.spend(file.content.stat().st_size)
            try:
                _write(work.folder.joinpath(*place), file.read())
            except OSError as error:  # Its name may be too long here, or also that of a folder.
                if is_the_machines_fault(error):
                    raise


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _what_was_there(attempts: Sequence[Folder]) -> str:
    names = list(dict.fromkeys(file.name for attempt in attempts for _, file in attempt.walk()))
    if not names:
        return "It is empty."
    if any(name.endswith(".java") for name in names):
        return "It is in Java, and this lab is in Python."
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    there = ", ".join(names[:_MOST_NAMED]) + more
    return f"It has none of the files that the lab asks for, such as card.py. It has {there}."
