"""CSV files for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

# A spreadsheet starts a formula at any of these signs, even a full-width one.
_FORMULA = re.compile(r"\s*[-=+@\uff1d\uff0b\uff0d\uff20]")
_MONTH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    "|oct(ober)?|nov(ember)?|dec(ember)?"
)
# This matches digits among only what a number, a date or a time may hold: 007, 1e5, May 5, 3 pm.
_NUMBER_OR_DATE = re.compile(
    rf"(?=.*\d)([-\d\s.,:/%()+$€£¥]|{_MONTH}|(?<=[\d ])[ap]m?\b|(?<=\d)[et](?=[-+\d]))+",
    re.IGNORECASE,
)
_CONSTANT = re.compile(r"true|false|#n/a|#(div/0|null|num|ref|value)!|#name\?", re.IGNORECASE)


def write_csv(columns: Sequence[str], rows: Iterable[Mapping[str, object]], has_names: bool) -> str:
    """Write rows under a heading.

    A file that `has_names` begins with a byte order mark, without which Excel misreads them. Its
    text is quoted, in case a name holds a semicolon.
    """
    text = io.StringIO()
    writer = csv.DictWriter(
        text, columns, quoting=csv.QUOTE_NONNUMERIC if has_names else csv.QUOTE_MINIMAL
    )
    writer.writeheader()
    writer.writerows(rows)
    return "\N{BYTE ORDER MARK}" * has_names + text.getvalue()


def text_cell(text: str) -> str:
    """Put a ' before text that a spreadsheet would take for a formula, a number or a date."""
    if _FORMULA.match(text) or _NUMBER_OR_DATE.fullmatch(text) or _CONSTANT.fullmatch(text):
        return f"'{text}"
    return text
