"""Finding room for temporary files, even if the root file system is read-only."""

import os
import sys
import tempfile

from ..settings import Settings


def require_a_temporary_folder() -> None:
    try:
        tempfile.gettempdir()
    except FileNotFoundError:
        others = Settings.read({}).data_dir, "/dev/shm"
        if not (writable := [one for one in others if one and os.access(one, os.W_OK)]):
            sys.exit("Error: No folder for temporary files can be written. Name one in TMPDIR.")
        tempfile.tempdir = str(writable[0])
