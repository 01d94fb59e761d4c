"""Says why a student's code failed, in a sentence or two after their file and line."""

import os
from typing import Any

from .. import faults
from ..faults import cause_of, misspelling, own_method
from .checks.stage import Check
from .work import MODULES, Work


def describe(error: BaseException, work: Work, usual_place: str | None = None) -> str:
    """Describe an error. `usual_place` is named if no line of the student's led to it."""
    text = faults.describe(error, {file: file.name for file in work.sources()}, usual_place)
    return text.replace(f"{work.folder}{os.sep}", "")  # An ImportError names our copy of a file.


def explain(error: BaseException, check: Check, work: Work) -> str:
    """Describe an error in a check, and point to the method that the check is about.

    This imports the student's class, so it runs in the hand-in's process.
    """
    if not check.method:
        return describe(error, work)
    file = work.file_for(MODULES[check.stage.class_name]).name
    theirs = work.load(check.stage.class_name)
    if method := own_method(theirs, check.method):
        return describe(error, work, _place_of_def(method, work) or file)
    wrong = misspelling(theirs, check.method)
    hint = f"is {wrong} a misspelling?" if wrong else "is its def in the class, and lined up?"
    return f"{file}: {cause_of(error)} {theirs.__name__} has no method {check.method}: {hint}"


def _place_of_def(method: Any, work: Work) -> str | None:
    code = getattr(method, "__code__", None)
    for file in work.sources():
        if code and code.co_filename == str(file):
            return f"{file.name}, line {code.co_firstlineno}"
    return None
