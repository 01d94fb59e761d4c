from decimal import Decimal

import pytest

from blackjack_web.rules.typed import parse_number


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("\uff0d\uff13", "-3"),
        ("\u22123", "-3"),
        ("-\u0663", "-3"),
        ("\u061c-\u0663", "-3"),
        ("\u0662\u066b\u0665", "2.5"),
        ("\u0661\u0660\u066c\u0660\u0660\u0660", "10000"),
        (".5", "0.5"),
        ("-.5", "-0.5"),
        ("0,5", "0.5"),
        ("2.50", "2.5"),
        ("0.125", "0.125"),
        ("10 000", "10000"),
        ("1,000,000", "1000000"),
        ("1.000,500", "1000.5"),
        ("$1,000.50", "1000.5"),
    ],
)
def test_a_number_with_one_meaning_is_read_alike_in_every_field(typed, meant):
    assert parse_number(typed) == parse_number(typed, small=True) == Decimal(meant)


@pytest.mark.parametrize("typed", ["2.500", "2,500", "\uff12\uff0e\uff15\uff10\uff10"])
def test_a_mark_before_three_digits_is_for_thousands_unless_the_number_is_small(typed):
    assert (parse_number(typed), parse_number(typed, small=True)) == (2500, Decimal("2.5"))


@pytest.mark.parametrize("typed", ["", ".", "-", "1.2.3", "1,000,5", "1e2", "2_5", "²", "nan"])
def test_anything_else_is_no_number(typed):
    assert parse_number(typed) is parse_number(typed, small=True) is None


@pytest.mark.parametrize("typed", ["25,-", "25.-", "R$ 25,00", "25元", "¥25", "\uffe525", "25,- €"])
def test_a_price_is_read_as_its_number(typed):
    assert parse_number(typed) == 25


@pytest.mark.parametrize("typed", ["10'000", "10\u2019000", "10\u202f000"])
def test_thousands_are_read_as_switzerland_and_france_write_them(typed):
    assert parse_number(typed) == 10_000
