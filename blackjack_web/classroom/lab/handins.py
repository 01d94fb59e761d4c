"""Finds the hand-ins in what a teacher has downloaded, and unpacks one."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath

from ..referee import scratch_folder
from .folders import File, Folder, Unusable, open_folder, reading, refuse_if_too_large
from .work import CLASSES, Work

MAX_FILES = 2000


def find_handins(paths: Sequence[Path], left_out: Callable[[PurePath], None]) -> dict[str, Folder]:
    """Find every hand-in, and name it after its zip or folder. Namesakes go by their paths.

    `left_out` is told of each file that lies loose among the hand-ins.
    """
    found = []
    for path in {path.resolve(): path for path in paths}.values():
        folder = open_folder(path)
        # Beside other paths, a folder that holds one zip is a student's. Alone, it is the class's.
        several = _several_in(folder) or (_sole_zip_in(folder) if len(paths) == 1 else [])
        found += [one for one in several if isinstance(one, Folder)] or [folder]
        for loose in (one for one in several if isinstance(one, File)):
            left_out(loose.path)
    uses = Counter(map(_name, found))
    return {_name(one) if uses[_name(one)] == 1 else str(one.path): one for one in found}


@contextmanager
def unpacked(handin: Folder) -> Iterator[Work]:
    """Copy a hand-in to a scratch folder, so that its code can write nothing inside the original.

    The copy has no `__pycache__`, so what runs is the source as it is now.
    """
    files = _files_in(handin, into_zips=False)
    if not any(map(_module_of, files)):  # a course site may put each student's zip in a folder
        files = _files_in(handin, into_zips=True)
    wanted = _lab_files(handin, files)
    with scratch_folder() as scratch:
        copies = {file: Path(scratch, file.path.relative_to(handin.path)) for file in files}
        for file, copy in copies.items():
            with reading(file.path):
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(file.read())
        yield Work(Path(scratch), {module: copies[file] for module, file in wanted.items()})


def _several_in(folder: Folder) -> list[File | Folder]:
    """List what a download holds. The list is empty if the folder is itself one hand-in."""
    try:
        contents = folder.contents
    except Unusable:
        return []
    if sum(bool(_module_of(one)) for one in contents) > 1:
        return []
    likely = [one for one in contents if isinstance(one, Folder) and _could_be_a_handin(one)]
    if len(likely) == 1:  # the whole download may be wrapped in one more folder
        return _several_in(likely[0])
    return contents if likely else []


def _sole_zip_in(folder: Folder) -> list[File | Folder]:
    with suppress(Unusable):
        match folder.contents:
            case [Folder(is_zip=True)] if not folder.is_zip:
                return folder.contents
    return []


def _could_be_a_handin(folder: Folder) -> bool:
    """Tell a student's folder from one that is only part of a hand-in, such as `images`."""
    try:
        return (
            folder.is_zip
            or not folder.contents
            or any(
                one.is_zip if isinstance(one, Folder) else _module_of(one, (".py", ".java"))
                for one in folder.walk(into_zips=False)
            )
        )
    except Unusable:
        return True


def _files_in(handin: Folder, into_zips: bool) -> list[File]:
    files, size = [], 0
    for file in handin.walk(into_zips):
        if isinstance(file, File):
            files.append(file)
            refuse_if_too_large(size := size + file.size)
            if len(files) > MAX_FILES:
                raise Unusable(f"It has over {MAX_FILES:,} files.")
    return files


def _lab_files(handin: Folder, files: list[File]) -> dict[str, File]:
    """Pick out the files that stand for the starter's, or say why that cannot be done."""
    found: dict[str, File] = {}
    for file in files:
        if (module := _module_of(file)) and (first := found.setdefault(module, file)) is not file:
            one, other = (each.path.relative_to(handin.path) for each in (first, file))
            raise Unusable(f"It has two candidates for {module}.py: {one} and {other}. Keep one.")
    if found:
        return found
    if any(file.path.suffix == ".java" for file in files):
        raise Unusable("It is in Java, and this lab is in Python.")
    if files:
        raise Unusable("It has none of the lab's files, such as card.py.")
    raise Unusable("It is empty.")


def _module_of(file: File | Folder, suffixes: Sequence[str] = (".py",)) -> str | None:
    """Say which of the starter's files this is, if any. `CardPile.py` is `card_pile`."""
    spellings = {module.replace("_", ""): module for module in CLASSES}
    if isinstance(file, File) and file.path.suffix in suffixes:
        return spellings.get(file.path.stem.lower().replace("_", ""))
    return None


def _name(handin: Folder) -> str:
    path = Path(handin.path).resolve() if handin.path.name in ("", "..") else handin.path
    return path.stem if handin.is_zip else path.name
