"""Tells a class's folder from one student's, by what lies in it and by the names there."""

import re

from .download import File, Folder, is_archive
from .sites import read_name
from .work import module_of

MOST_VERSIONS = 3  # A folder with more copies of the lab is a class, whatever their names.

# A name that is made of these words, with numbers and single letters, is not a person's.
_COMMON_WORDS = """
    all app archive asset assignment attempt backup bak bin blackjack build card check class code
    copy data dist doc document docx done download draft feedback file final first fix fixed folder
    game group hand handin homework hw idea image img in index lab last late latest lib main master
    me misc my new note of old orig original out output part pdf period photo picture pile play
    previous program project py python read readme report resource run screenshot script sec second
    section simple solution source src starter step submission submit temp test the tmp try ui
    untitled updated util v version week work working zip
"""


def is_a_class(folder: Folder, at_top: bool, is_owned: bool = False) -> bool:
    """Tell a class or a section from one student's work. In doubt it is a class, to lose nobody.

    `at_top` is whether this is the folder that the command was given, or is alone in it.
    `is_owned` is whether a folder above it has a person's name.
    """
    # A name such as shot_2027_01_09.png looks like Canvas's, so one alone proves nothing.
    uploads = [one for one in folder.items if read_name(one.name)]
    if any(map(has_lab_files, uploads)) or (uploads and not has_lab_files(folder)):
        return True
    is_owned = is_owned or (not at_top and _is_personal(folder.name))
    copies = _copies_in(folder)
    if len(copies) > MOST_VERSIONS or (not is_owned and numbered_alike(folder)):
        return True
    # Beside the lab's files, only another copy of them can be somebody else's.
    others = copies if _is_a_workplace(folder) else folder.items
    folders = [one for one in others if isinstance(one, Folder)]
    if any(is_a_class(one, at_top and len(folder.items) == 1, is_owned) for one in folders):
        return True
    handins = filter(_may_be_a_handin, others)
    people = [one for one in handins if _is_personal(owner_of(one), folder.name)]
    # In nobody's folder, one person's work makes a class if it is a zip or has anything beside it.
    if not is_owned and any(one in copies or is_archive(one.name) for one in people):
        return len(folder.items) > 1 or is_archive(people[0].name)
    return len(people) > 1 and any(map(_is_a_container, people))


def numbered_alike(folder: Folder) -> list[str]:
    """List a few names such as `handin1` and `handin2`, which may be students or may be drafts."""
    copies = _copies_in(folder)
    if len(copies) > MOST_VERSIONS or _is_a_workplace(folder):
        return []
    stems = {one.name: one.name.partition(".")[0].casefold() for one in folder.items}
    for copy in copies:
        series = re.sub(r"\d+", r"\\d+", re.escape(stems[copy.name]))
        alike = {name: stem for name, stem in stems.items() if re.fullmatch(series, stem)}
        if len(set(alike.values())) > 1 and not _names_students(copy):
            return list(alike)
    return []


def _names_students(folder: Folder) -> bool:
    return _is_personal(owner_of(folder)) or is_a_class(folder, at_top=False)


def _copies_in(folder: Folder) -> list[Folder]:
    return [one for one in folder.items if isinstance(one, Folder) and has_lab_files(one)]


def _is_a_workplace(folder: Folder) -> bool:
    return any(module_of(one.name) for one in folder.items)


def has_lab_files(item: File | Folder) -> bool:
    if isinstance(item, Folder):
        return any(map(has_lab_files, item.items))
    upload = read_name(item.name)
    return bool(module_of((upload and upload.file) or item.name))


def owner_of(item: File | Folder) -> str:
    """Name an item's student, who may be the only one in a folder such as `Section B`."""
    match item:
        case Folder(items=[Folder() as only]) if _is_personal(only.name):
            return without_suffix(item.name if _is_personal(item.name) else only.name)
    return without_suffix(item.name)


def _may_be_a_handin(item: File | Folder) -> bool:
    return _is_a_container(item) or item.name.lower().endswith((".py", ".ipynb", ".pdf", ".docx"))


def _is_a_container(item: File | Folder) -> bool:
    return isinstance(item, Folder) or is_archive(item.name)


def _is_personal(name: str, parent: str = "") -> bool:
    """Say whether a name could be a person's, other than the one whom its `parent` names."""
    words = _words(name)
    common = {*_COMMON_WORDS.split(), *_words(parent)}
    known = [word for word in words if word in common or word.removesuffix("s") in common]
    unknown = [word for word in words if word not in known and len(word) > 1]
    return bool(unknown or not known)


def _words(name: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", without_suffix(name))
    return re.findall(r"[^\W\d_]+", spaced.casefold())


def without_suffix(name: str) -> str:
    return name.rpartition(".")[0] if is_archive(name) else name
