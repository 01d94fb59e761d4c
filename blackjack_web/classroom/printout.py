"""Keeps what a student's code prints. This is for the student's process only."""

import io
import sys
from typing import Any

_MAX_BYTES = 2**16


class _Printout(io.BytesIO):
    """Drops what comes after the first pages, since an endless loop may print for ever."""

    def write(self, data: Any) -> int:
        return super().write(data) if self.tell() < _MAX_BYTES else len(data)

    def close(self) -> None:
        """Stay open, even if the student's code closes or replaces `sys.stdout`."""


_printout = _Printout()


def start_printout() -> None:
    """Forget what was printed so far, and keep what is printed from now on."""
    _printout.seek(0)
    _printout.truncate()
    sys.stdout = io.TextIOWrapper(_printout, "utf-8", "replace", newline="\n", write_through=True)


def printout() -> str:
    return _printout.getvalue().decode(errors="replace")
