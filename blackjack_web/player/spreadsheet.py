"""What people have typed, as a cell of a CSV file."""

import re

_FORMULA = re.compile(r"\s*[-=+@\uff1d\uff0b\uff0d\uff20]")  # full-width signs start one too
_MONTH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    "|oct(ober)?|nov(ember)?|dec(ember)?"
)
# Digits, among nothing but what a number, a date or a time may hold: 007, 1e5, May 5, 3 pm.
_NUMBER_OR_DATE = re.compile(
    rf"(?=.*\d)([-\d\s.,:/%()+$€£¥]|{_MONTH}|(?<=[\d ])[ap]m?\b|(?<=\d)[et](?=[-+\d]))+",
    re.IGNORECASE,
)
_CONSTANT = re.compile(r"true|false|#n/a|#(div/0|null|num|ref|value)!|#name\?", re.IGNORECASE)


def text_cell(text: str) -> str:
    """Put a ' before text that a spreadsheet would take for a formula, a number or a date."""
    if _FORMULA.match(text) or _NUMBER_OR_DATE.fullmatch(text) or _CONSTANT.fullmatch(text):
        return f"'{text}"
    return text
