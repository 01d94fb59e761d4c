"""The inside of a process that runs a student's code. `referee.py` is the outside."""

import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection

import psutil


def work(
    job: Callable[[], Iterator[object]], folder: str, results: Connection, questions: Connection
) -> None:
    """Send the referee each result that `job` yields, and then `None`."""
    _keep_apart(folder)
    threading.Thread(target=_answer_the_referee, args=[questions]).start()
    for result in job():
        results.send(result)
    results.send(None)


def kill_family(pid: int) -> None:
    """Kill a process and those that it has started.

    Its descendants include any that have left its process group, and the group includes any whose
    own parent has ended.
    """
    with suppress(psutil.Error):
        for descendant in psutil.Process(pid).children(recursive=True):
            with suppress(psutil.Error):
                descendant.kill()
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
    with suppress(psutil.Error):
        psutil.Process(pid).kill()


def _keep_apart(folder: str) -> None:
    """Cut this process off from the terminal, and move it to a folder of its own."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the referee answers Ctrl-C for all
    if sys.platform != "win32":
        os.setsid()  # which starts a process group
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    sys.stdout = sys.stderr = os.fdopen(nowhere, "w", encoding="utf-8", errors="replace")
    sys.dont_write_bytecode = True
    os.chdir(folder)


def _answer_the_referee(questions: Connection) -> None:
    """Say where the job is whenever the referee asks. If the referee is killed, end too."""
    job = threading.main_thread().ident or 0
    with suppress(EOFError, OSError):
        while questions.recv():
            stack = traceback.extract_stack(sys._current_frames()[job])
            questions.send([(call.filename, call.lineno) for call in stack])
    kill_family(os.getpid())
