from datetime import datetime

import pytest

from blackjack_web.web.display.numbers import (
    chips,
    listed,
    moment,
    number,
    percent,
    rough,
    rough_up,
    signed,
    to_edit,
)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (number(1234.5), "1,234.5"),
        (number(2.0), "2"),
        (number(-0.456, 2), "-0.46"),
        (signed(3), "+3"),
        (signed(-0.04, 1), "0.0"),
        (signed(0.04, 1), "0.0"),
        (percent(0.0033, 3), "0.330%"),
        (percent(0.25, 1, plus=True), "+25.0%"),
        (chips(100_750), "1,007.50"),
        (chips(-1000, plus=True), "-10"),
        (chips(0, plus=True), "0"),
        (rough(1234), "1,200"),
        (rough(-0.0496), "-0.050"),
        (rough(9.96, plus=True), "+10"),
        (rough(0), "0"),
        (rough_up(1201.0), "1,300"),
        (to_edit(2500.5), "2500.5"),
    ],
)
def test_a_number_is_grouped_rounded_and_signed(written, expected):
    assert written == expected.replace("-", "\N{MINUS SIGN}")


@pytest.mark.parametrize(
    ("locale", "expected"),
    [
        ("en", "1,007.50 | +2.5% | 2500.5 | 2, 3 and 4 | 2 or 3 | 2027-01-31 14:05 UTC"),
        ("de", "1.007,50 | +2,5\xa0% | 2500,5 | 2, 3 und 4 | 2 oder 3 | 31.01.2027 14:05 UTC"),
        ("zh_Hans", "1,007.50 | +2.5% | 2500.5 | 2、3和4 | 2或3 | 2027/1/31 14:05 UTC"),
    ],
)
def test_each_language_writes_in_its_own_way(speak, locale, expected):
    speak(locale)
    figures = chips(100_750), percent(0.025, 1, plus=True), to_edit(2500.5)
    others = listed([2, 3, 4]), listed([2, 3], "or"), moment(datetime(2027, 1, 31, 14, 5))
    assert " | ".join(figures + others) == expected
