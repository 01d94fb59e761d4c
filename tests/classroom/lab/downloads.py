"""A class's work, packed as each course site packs it. The students are invented."""

from datetime import datetime, timedelta
from itertools import count
from typing import NamedTuple

from .handins import under

# The attempts are this far apart, so that neither their days nor their hours sort as text.
FIRST, LATER = datetime(2027, 1, 9, 11, 5), timedelta(hours=7, minutes=5)


class Student(NamedTuple):
    first: str
    last: str
    number: int
    attempts: list  # Each is a dict of uploads, and the earliest comes first.
    late: bool = False

    @property
    def name(self):
        return f"{self.first} {self.last}"

    @property
    def username(self):
        return f"{self.first[0].lower()}_{self.number}"

    @property
    def dated(self):
        return [(FIRST + LATER * n, uploads) for n, uploads in enumerate(self.attempts)]

    @property
    def latest(self):
        """What a site holds that lets a student replace single files."""
        return {name: content for uploads in self.attempts for name, content in uploads.items()}


def canvas(one, numbers=count(9001)):  # noqa: B008
    student = f"{one.last}{one.first}".lower().replace(" ", "")
    start = f"{student}_{'LATE_' * one.late}{one.number}"
    files = {f"{start}_{next(numbers)}_{name}": content for name, content in one.latest.items()}
    return files or {f"{start}_text.html": ""}, student, str(one.number)


def brightspace(one, in_folders=False):
    files = {"index.html": ""}
    for time, uploads in one.dated:
        start = f"{one.number}-77 - {one.name} - {time:%b %-d, %Y %-I%M %p}"
        for name, content in (uploads or {"comment.txt": ""}).items():
            files[f"{start}{'/' if in_folders else ' - '}{name}"] = content
    return files, one.name, str(one.number)


def moodle(one, in_folders=True):
    start, between = f"{one.name}_{one.number}_assignsubmission", "/" if in_folders else "_"
    files = {f"{start}_file{between}{name}": content for name, content in one.latest.items()}
    return files | {f"{start}_onlinetext{between}onlinetext.html": ""}, one.name, str(one.number)


def blackboard(one):
    files = {}
    for time, uploads in one.dated:
        start = f"Lab_3_{one.username}_attempt_{time:%Y-%m-%d-%H-%M-%S}"
        files[f"{start}.txt"] = f"Name: {one.name} ({one.username})\r\nAssignment: Lab_3\r\n"
        files |= {f"{start}_{name}": content for name, content in uploads.items()}
    return files, one.username, one.username


def by_hand(one, section=""):
    folder = f"{one.name} {one.number}"
    return under(f"{section}{folder}", one.latest or {"": ""}), folder, None


# Each gives a student's files in the download, and the `student` and `id` that they should get.
LAYOUTS = {
    "canvas": canvas,
    "brightspace": brightspace,
    "brightspace in folders": lambda one: brightspace(one, in_folders=True),
    "moodle": moodle,
    "moodle flat": lambda one: moodle(one, in_folders=False),
    "blackboard": blackboard,
    "by hand": by_hand,
    "by hand in sections": lambda one: by_hand(one, f"Section {one.number % 2}/"),
}


def download(layout, students):
    """Give the download's files, and each student's name and id in it."""
    packed = [LAYOUTS[layout](one) for one in students]
    files = {name: content for files, _, _ in packed for name, content in files.items()}
    return files, [(student, id) for _, student, id in packed]
