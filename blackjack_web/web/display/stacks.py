"""An amount as a stack of chips."""

from ...rules.chips import MAX_BET, MIN_BET

CHIP_VALUES = (MIN_BET, 10, 25, 100, MAX_BET)


def stack_of(amount: int) -> tuple[int, ...]:
    """The values of the chips that come closest to so many whole chips, the largest first."""
    stack: list[int] = []
    for value in reversed(CHIP_VALUES):
        count, amount = divmod(amount, value)
        stack += [value] * count
    return tuple(stack)
