"""Fitting a server's connections to the number of files that the system lets it open."""

import sys
from contextlib import suppress

# A connection needs its socket, a file that it is being sent, and its thread's link to Redis.
# So the count holds however many threads the server has.
FILES_PER_CONNECTION = 3
OTHER_FILES = 32
WINDOWS_CONNECTIONS = 500  # On Windows, select() takes at most 512 sockets.


def make_room_for(connections: int) -> int:
    """Raise the limit on open files if need be, and return how many of these connections fit."""
    if sys.platform == "win32":
        return min(connections, WINDOWS_CONNECTIONS)
    import resource

    wanted = connections * FILES_PER_CONNECTION + OTHER_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files, most = (wanted if n == resource.RLIM_INFINITY else min(n, wanted) for n in (soft, hard))
    if files < most:
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
            files = most
    return max(1, (files - OTHER_FILES) // FILES_PER_CONNECTION)
