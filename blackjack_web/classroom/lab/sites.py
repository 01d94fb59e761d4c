"""Reads who handed a file in, and when, from the name that a course site has given it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import product, takewhile

from .download import File, Folder

# `file` is the name that the student gave it. A folder for a whole attempt has none.
_PATTERNS = {
    # Lab 3_aash_attempt_2027-01-09-21-15-00_card.py, and a receipt that ends in -00.txt
    "Blackboard": r"(?P<id>.+_.+?)_attempt_(?P<date>\d{4}(-\d\d){5})(_(?P<file>.+)|\.txt)?",
    # Ana Ash_101_assignsubmission_file/, or Ana Ash_101_assignsubmission_file_card.py
    "Moodle": r"(?P<student>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.+)?",
    # 101-77 - Ana Ash - Jan 9, 2027 915 PM - lab.zip
    "Brightspace": (
        r"(?P<id>\d+)-\d+ - (?P<student>.+?) ?- (?P<date>((?!- ).)*\d{4}.*?)( - (?P<file>.+))?"
    ),
    # ashana_101_9001_card.py, birchben_LATE_102_9007_card-1.py, or ashana_101_text.html
    "Canvas": (
        r"(?P<student>[^A-Z ]+?)_(?P<late>LATE_|late_)?(?P<id>\d+)_"
        r"(\d+_|(?=(text|link)\.html))(?P<file>.+)"
    ),
    # LATE_anon_k3F9x_9001_card.py, where an assignment is marked anonymously
    "Canvas, anonymous": (
        r"(?P<late>LATE_)?(?P<student>anon_(?P<id>\w{5}))_(\d+_|(?=(text|link)\.html))(?P<file>.+)"
    ),
}

_DAYS = ("%b %d %Y", "%B %d %Y", "%d %b %Y", "%d %B %Y")
_DATES = ["%Y-%m-%d-%H-%M-%S", *map(" ".join, product(_DAYS, ("%I%M %p", "%H%M")))]


@dataclass(frozen=True)
class SiteName:
    site: str
    student: str
    id: str
    late: bool | None  # Only Canvas says whether work was late.
    date: str  # It is empty where a site gives only the latest attempt.
    file: str | None


def read_name(name: str, title: str = "") -> SiteName | None:
    """Read a name, if a site gave it. `title` is what Blackboard puts before each username."""
    for site, pattern in _PATTERNS.items():
        if found := re.fullmatch(pattern, name):
            parts = found.groupdict()
            id = parts["id"].removeprefix(title if site == "Blackboard" else "")
            late = bool(parts["late"]) if "late" in parts else None
            date = parts.get("date", "")
            return SiteName(site, parts.get("student", id), id, late, date, parts["file"])
    return None


def time_of(date: str) -> datetime | None:
    """Read the date of an attempt, if it is in numbers or in English."""
    # 115 PM becomes 0115 PM, or it would be read as five past eleven.
    plain = " ".join(re.sub(r"\b(\d{3})\b", r"0\1", date).replace(",", " ").split())
    for form in _DATES:
        with suppress(ValueError):
            return datetime.strptime(plain, form)
    return None


def blackboard_title(uploads: Iterable[File | Folder]) -> str:
    """Find the assignment's title, which may hold underscores as a username may.

    It is the start that all the names share, short of any username that a receipt gives.
    """
    starts = []
    for upload in uploads:
        if found := re.fullmatch(_PATTERNS["Blackboard"], upload.name):
            username = "" if found["file"] or isinstance(upload, Folder) else _username_on(upload)
            starts.append(found["id"].removesuffix(username))
    columns = zip(*(start.split("_")[:-1] for start in starts), strict=False)
    shared = takewhile(lambda words: len(set(words)) == 1, columns)
    return "".join(f"{words[0]}_" for words in shared)


def _username_on(receipt: File) -> str:
    """Read the username from a receipt's first line, such as `Name: Ana Ash (aash)`."""
    found = re.match(r"[^\r\n]*\((\S+)\)", receipt.read().decode(errors="replace"))
    return found[1] if found else ""
