"""Reads what a student's file imports."""

import ast
import warnings
from pathlib import Path


def imports_in(file: Path) -> dict[str, int]:
    """Map each package or module that a file imports to the line, without running the file."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(file.read_bytes())
    except Exception:  # Whatever is wrong with the file is reported when it is run.
        return {}
    lines: dict[str, int] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            lines |= {alias.name.partition(".")[0]: node.lineno for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            lines[node.module.partition(".")[0]] = node.lineno
    return lines
