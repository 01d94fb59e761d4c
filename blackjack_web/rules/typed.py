"""Reading numbers as people type them, on any keyboard."""

import re
from decimal import Decimal

_AS_ASCII = str.maketrans(
    # The full-width form of each ASCII character lies 0xFEE0 above it.
    {chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~") + 1)}
    | dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}", "-")
    | dict.fromkeys("\N{ARABIC COMMA}\N{IDEOGRAPHIC COMMA}", ",")
    | dict.fromkeys("\N{ARABIC DECIMAL SEPARATOR}\N{IDEOGRAPHIC FULL STOP}", ".")
    | {"\N{ARABIC THOUSANDS SEPARATOR}": " "}
    | dict.fromkeys("\N{LEFT-TO-RIGHT MARK}\N{RIGHT-TO-LEFT MARK}\N{ARABIC LETTER MARK}", "")
)

# A currency before or after the number, and the `,-` of a price with no cents.
_MONEY_MARKS = re.compile(r"^R?[$€£¥￥]|[.,]-(?=\s?[$€£]?$)|[$€£¥￥元]$")
_SIGN = r"(?P<sign> [-+]? ) \s?"
_THOUSANDS = r"[.,\s'\N{RIGHT SINGLE QUOTATION MARK}]"
_FRACTION = r"[.,] (?P<fraction> \d* )"
_PLAIN = re.compile(rf"{_SIGN} (?= [.,]? \d ) (?P<whole> \d* ) (?: {_FRACTION} )?", re.VERBOSE)
_IN_THOUSANDS = re.compile(
    rf"""
    {_SIGN}
    (?P<whole> [1-9] \d{{0,2}} (?P<mark> {_THOUSANDS} ) \d{{3}} (?: (?P=mark) \d{{3}} )* )
    (?: (?! (?P=mark) ) {_FRACTION} )?
    """,
    re.VERBOSE,
)


def as_ascii(text: str) -> str:
    """Replace the digits and the punctuation of other scripts with their ASCII equals."""
    return re.sub(r"[^\D0-9]", lambda digit: str(int(digit[0])), text.translate(_AS_ASCII))


def parse_number(text: str, *, small: bool = False) -> Decimal | None:
    """Read a number such as `25`, `$25`, `25,00`, `.5`, `1 000` or `+ 3`, or else return None.

    `2.500` and `2,500` can be read in two ways. They are 2500, or 2.5 if the number is `small`.
    """
    text = _MONEY_MARKS.sub("", as_ascii(text).strip()).strip()
    plain, in_thousands = _PLAIN.fullmatch(text), _IN_THOUSANDS.fullmatch(text)
    if not (number := (plain or in_thousands) if small else (in_thousands or plain)):
        return None
    # Use Decimal, because int refuses a very long run of digits.
    whole = re.sub(r"\D", "", number["whole"])
    return Decimal(f"{number['sign']}0{whole}.{number['fraction'] or 0}")
