"""Says why a student's code failed, in a sentence or two after their file and line."""

import os
from pathlib import Path
from typing import Any

from ..faults import cause_of, describe, misspelling, own_method
from .checks.stage import Check
from .work import Work


def describe_in(work: Work, error: BaseException, usual_place: str | None = None) -> str:
    """Describe an error, without the path of our copy of the files, which an ImportError has."""
    return describe(error, work.sources(), usual_place).replace(f"{work.folder}{os.sep}", "")


def explain(error: BaseException, check: Check, work: Work) -> str:
    """Describe an error in a check, and point to the method that the check is about.

    This imports the student's class, so it runs in the hand-in's process.
    """
    if not check.method:
        return describe_in(work, error)
    try:
        theirs = work.load(check.stage.class_name)
    except BaseException:  # The file could be imported once, and cannot be imported again.
        return describe_in(work, error)
    file = work.names[check.stage.module]
    if method := own_method(theirs, check.method):
        return describe_in(work, error, _place_of_def(method, work) or file)
    wrong = misspelling(theirs, check.method)
    hint = f"is {wrong} a misspelling?" if wrong else "is its def in the class, and lined up?"
    return f"{file}: {cause_of(error)} {theirs.__name__} has no method {check.method}: {hint}"


def _place_of_def(method: Any, work: Work) -> str | None:
    code = getattr(method, "__code__", None)
    if code and (name := work.sources().get(Path(code.co_filename))):
        return f"{name}, line {code.co_firstlineno}"
    return None
