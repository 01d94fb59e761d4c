"""What editors, Python and operating systems leave among a student's files."""

_CLUTTER = {
    *("__MACOSX", "Icon\r", "Thumbs.db", "desktop.ini"),
    *("__pycache__", "env", "venv", "site-packages", "node_modules"),
}


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name in _CLUTTER
