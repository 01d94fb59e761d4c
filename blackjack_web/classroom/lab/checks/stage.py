"""What a check is, and the few tools that checks are written with."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from reprlib import Repr

from ...faults import Foul
from ..work import Work

_SHORT = Repr()
_SHORT.maxstring = _SHORT.maxother = 120
shown = _SHORT.repr  # a student's value, cut to a length that fits in a message

Test = Callable[[Work], None]


@dataclass(frozen=True)
class Check:
    stage: "Stage"
    name: str
    test: Test  # which raises if the work is wrong
    needs: tuple["Check", ...]
    method: str | None  # the student's method that it is about


@dataclass(eq=False)
class Stage:
    """The checks of one of the student's classes."""

    name: str
    class_name: str
    checks: list[Check] = field(default_factory=list, repr=False)

    def check(self, *needs: Check, method: str | None = None) -> Callable[[Test], Check]:
        """Make a function the next check. Its docstring is the line that the student reads.

        The check is skipped unless all those that it `needs` have passed.
        """

        def add(test: Test) -> Check:
            name = (test.__doc__ or test.__name__).removesuffix(".")
            self.checks.append(check := Check(self, name, test, needs, method))
            return check

        return add


@contextmanager
def trying(what: str) -> Iterator[None]:
    """Note on any error in the student's code what the checker was trying."""
    try:
        yield
    except Foul:
        raise
    except BaseException as error:
        error.add_note(f"The checker was trying {what}.")
        raise


def expect(what: str, call: Callable[[], object], wanted: object) -> None:
    """Fail unless the call gives what is wanted. `what` describes the call to the student."""
    with trying(what):
        got = call()
    if got != wanted:
        hint = " Does the method return its answer?" if got is None else ""
        raise Foul(f"{what} gave {shown(got)}, and should give {wanted!r}.{hint}")
