"""What a check is, and the few tools that checks are written with."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from reprlib import Repr

from ...faults import Foul
from ...imports import imports_in
from ...printout import printout, start_printout
from ..work import CLASSES, Work

_SHORT = Repr()
_SHORT.maxstring = _SHORT.maxother = 120

# A test raises an error if the work is wrong.
Test = Callable[[Work], None]


@dataclass(frozen=True)
class Check:
    stage: "Stage"
    name: str
    test: Test
    needs: tuple["Check", ...]
    method: str | None
    earns: bool


@dataclass(eq=False)
class Stage:
    """The checks of one of the student's files."""

    name: str
    module: str
    checks: list[Check] = field(default_factory=list, repr=False)

    @property
    def class_name(self) -> str:
        return CLASSES[self.module]

    def check(
        self, *needs: Check, method: str | None = None, earns: bool = True
    ) -> Callable[[Test], Check]:
        """Make a function the next check. Its docstring is the line that the student reads.

        The check is skipped unless all those that it `needs` have passed. `method` is the
        student's method that it is about. A check that the starter's code would pass `earns`
        nothing towards the grade, and counts only if it fails.
        """

        def add(test: Test) -> Check:
            name = (test.__doc__ or test.__name__).removesuffix(".")
            self.checks.append(check := Check(self, name, test, needs, method, earns))
            return check

        return add

    def load_own_class(self, work: Work) -> None:
        """Import this stage's file, unless it takes its answers from this package."""
        refuse_our_package(work, work.file_for(self.module))
        work.load(self.class_name)


def refuse_our_package(work: Work, file: Path) -> None:
    if line := imports_in(file).get("blackjack_web"):
        name = work.sources()[file]
        raise Foul(f"Line {line} of {name} imports blackjack_web, which has the answers.")


def shown(value: object) -> str:
    """Write a student's value, cut to a length that fits in a message."""
    return _SHORT.repr(value)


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


def expect_silence(what: str, call: Callable[[], object]) -> None:
    """Fail if the call prints. An error in it is left to the check that is about its result."""
    start_printout()
    with suppress(Exception):
        call()
    if printout():
        raise Foul(f"{what} printed something. Only SimpleUI may print.")


def is_the_same_after_each_start(work: Work, deal: Callable[[], object]) -> bool:
    """Say whether `deal` gives the same cards after each of three fresh starts of the program."""

    def after_a_start() -> object:
        work.start_afresh()
        return deal()

    return after_a_start() == after_a_start() == after_a_start()
