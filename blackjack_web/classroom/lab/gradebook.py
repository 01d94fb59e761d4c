"""Fills one column of a course site's export of its gradebook, and leaves every other byte."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from .handins import Handin
from .marks import Marks
from .report import labels

# These are the headings in the four sites' exports, as `_squashed` gives them.
_SITE_IDS = ("id", "identifier", "username", "orgdefinedid")
_OTHER_IDS = ("idnumber", "studentid", "sisuserid", "sisloginid")
_FULL_NAMES = ("student", "fullname", "name")
_FIRST_NAMES, _LAST_NAMES = ("firstname",), ("lastname", "surname")
_ABOUT_THE_STUDENT = {*_SITE_IDS, *_OTHER_IDS, *_FULL_NAMES, *_FIRST_NAMES, *_LAST_NAMES}

# A site adds to an assignment's name, as in `Lab 3 (4711)` or `Assignment: Lab 3 (Real)`.
_DECORATED = r"(\w+: )?{name}( points grade)?( [(\[<].*)?"
_POINTS_IN_A_HEADING = re.compile(r"(?:MaxPoints:|Total Pts: )(\d+(?:[.,]\d+)?)")


class BadGradebook(Exception):
    """The export cannot be filled in. The message says why."""


class _Field(NamedTuple):
    """A cell's text, and where the cell lies in the file."""

    text: str
    span: tuple[int, int]


@dataclass(eq=False)
class _StudentRow:
    label: str
    ids: set[str]
    names: set[str]
    cell: _Field | None  # A row that is cut short has none.


class Gradebook:
    def __init__(self, file: Path, column: str, out_of: float | None = None) -> None:
        """Read an export, or raise `BadGradebook`. By default `out_of` is what the export says."""
        self.marked_file = file.with_stem(f"{file.stem}-marked")
        # Bytes that are not UTF-8 pass through this unchanged.
        self._text = file.read_bytes().decode(errors="surrogateescape")
        header, *rows = _table_in(self._text, file.name)
        headings = [_squashed(field.text) for field in header]
        place = _place_of(column, [field.text for field in header], file.name)
        self.heading = header[place].text

        self._rows, stated = [], _POINTS_IN_A_HEADING.findall(self.heading)
        for row in rows:
            values = dict(zip(headings, (field.text for field in row), strict=False))
            cell = row[place] if place < len(row) else None
            stated.append(values.get("maximumgrade", ""))  # Moodle has this column.
            if "pointspossible" in map(_squashed, values.values()):  # Canvas has this row.
                stated.append(cell.text if cell else "")
            elif student := _student_in(values, cell):
                self._rows.append(student)
        self.out_of = out_of or _full_points(next(filter(None, stated), "100"), file.name)
        texts = [field.text for row in rows for field in row]
        self._point = "," if any(re.fullmatch(r"\d+,\d\d?", text) for text in texts) else "."

    def fill(self, all_marks: Sequence[Marks]) -> tuple[bytes, list[str]]:
        """Return the export with the grades in it, and lines on what was and was not done."""
        matches = self._match([marks.handin for marks in all_marks])
        claims: dict[_StudentRow, int] = defaultdict(int)
        for rows in matches:
            for row in rows:
                claims[row] += 1
        grades, undone = {}, []
        for marks, label, rows in zip(all_marks, labels(all_marks), matches, strict=True):
            if not rows:
                undone.append(f"No row matches this hand-in: {label}")
            elif len(rows) > 1:
                undone.append(f"Several rows match this hand-in: {label}")
            elif claims[rows[0]] > 1:
                undone.append(f"Another hand-in matches the same row: {label}")
            elif marks.grade is None:
                undone.append(f"Not checked, and so not graded: {label}")
            elif not rows[0].cell:
                undone.append(f"The row ends before the column: {label}")
            else:
                grades[rows[0].cell.span] = marks.grade
        undone += [f"No hand-in: {row.label}" for row in self._rows if row not in claims]
        done = (
            f"{self.marked_file} has the grades out of {self.out_of:g} in the column"
            f" {self.heading}, for {len(grades)} of {len(self._rows)} students."
        )
        return self._with(grades), [done, *sorted(undone)]

    def _match(self, handins: Sequence[Handin]) -> list[list[_StudentRow]]:
        """List each hand-in's rows: those with its id, or else those left that have its name."""
        ids = [one.id and one.id.casefold() for one in handins]
        taken = {row for row in self._rows if not row.ids.isdisjoint(ids)}
        matches = []
        for id, name in zip(ids, (_squashed(one.student) for one in handins), strict=True):
            by_id = [row for row in self._rows if id in row.ids]
            by_name = [row for row in self._rows if name in row.names]
            if not by_id:
                matches.append([row for row in by_name if row not in taken])
            else:  # If the id and the name lead to different rows, neither is trusted.
                matches.append([row for row in by_id if row in by_name] or by_id + by_name)
        return matches

    def _with(self, grades: Mapping[tuple[int, int], int]) -> bytes:
        text = self._text
        for (start, end), grade in sorted(grades.items(), reverse=True):
            points = f"{grade * self.out_of / 100:.2f}".rstrip("0").removesuffix(".")
            points = points.replace(".", self._point)
            quote = '"' if "," in points or text[start:end].startswith('"') else ""
            text = f"{text[:start]}{quote}{points}{quote}{text[end:]}"
        return text.encode(errors="surrogateescape")


def _table_in(text: str, file_name: str) -> list[list[_Field]]:
    """Split a file into rows, from the first that has a heading for the students' names or ids."""
    if "\0" in text:
        raise BadGradebook(f"{file_name} is not a CSV file in UTF-8. Export or save it as one.")
    for separator in ",;\t":
        rows = list(_rows_in(text, separator))
        for number, row in enumerate(rows):
            if len(row) > 1 and _ABOUT_THE_STUDENT & {_squashed(field.text) for field in row}:
                return rows[number:]
    raise BadGradebook(
        f"{file_name} has no column that says who a student is, such as ID, Username or Full name."
        " Export it with those, and with the site set to English."
    )


def _rows_in(text: str, separator: str) -> Iterator[list[_Field]]:
    """Read CSV. The `csv` module cannot say where a cell lies, or how it was quoted."""
    cell = rf'("((?:[^"]|"")*)"|[^{separator}\r\n]*)({separator}|\r\n|\r|\n|\Z)'
    row = []
    for found in re.compile(cell).finditer(text, pos=text.startswith("\N{BYTE ORDER MARK}")):
        value = found[1] if found[2] is None else found[2].replace('""', '"')
        row.append(_Field(value.strip(), found.span(1)))
        if found[3] != separator:
            yield row
            row = []


def _place_of(column: str, headings: Sequence[str], file_name: str) -> int:
    """Find the one column with this heading, or else the one for an assignment of this name."""
    name = re.escape(" ".join(column.split()))
    for pattern in name, _DECORATED.format(name=name):
        places = [
            place
            for place, heading in enumerate(headings)
            if re.fullmatch(pattern, " ".join(heading.split()), re.IGNORECASE)
        ]
        if len(places) > 1:
            choices = "; ".join(headings[place] for place in places)
            raise BadGradebook(f"{file_name} has several columns for {column}: {choices}.")
        if places and _squashed(headings[places[0]]) in _ABOUT_THE_STUDENT:
            raise BadGradebook(f"The column {column} says who a student is, and is not for grades.")
        if places:
            return places[0]
    raise BadGradebook(f"{file_name} has no column {column}. It has: {'; '.join(headings)}.")


def _student_in(values: Mapping[str, str], cell: _Field | None) -> _StudentRow | None:
    """Read who a row is about. A name may have its parts in either order."""

    def under(headings: Sequence[str]) -> list[str]:
        return [values[heading] for heading in headings if values.get(heading)]

    # Moodle writes `Participant 101`, and Brightspace writes `#101`.
    ids = [one.split()[-1].removeprefix("#") for one in under(_SITE_IDS)]
    names = [name.rsplit("," if "," in name else " ", 1) for name in under(_FULL_NAMES)]
    if parts := under(_FIRST_NAMES) + under(_LAST_NAMES):
        names.append(parts)
    if not (names or ids):
        return None
    spellings = ["".join(order) for parts in names for order in (parts, parts[::-1])]
    label = (under(_FULL_NAMES) or [" ".join(parts)])[0] or ids[0]
    # A folder that no site has named may be called by the student's number or username.
    known_as = set(map(_squashed, spellings + ids + under(_OTHER_IDS))) - {""}
    return _StudentRow(label, {one.casefold() for one in ids}, known_as, cell)


def _squashed(text: str) -> str:
    """Keep only letters and digits, as Canvas does when it makes `ashana` of `Ash, Ana`."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def _full_points(stated: str, file_name: str) -> float:
    if re.fullmatch(r"\d+([.,]\d\d?)?", stated) and (points := float(stated.replace(",", "."))):
        return points
    raise BadGradebook(f"{file_name} gives the column's full points as {stated}. Give --out-of.")
