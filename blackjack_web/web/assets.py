"""Static files, at addresses that change with their content."""

import hashlib
import mimetypes
from pathlib import Path

from flask import Response, request, send_from_directory

YEAR = 365 * 24 * 60 * 60

# Windows takes these from a registry that is often wrong, and browsers then refuse the file.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def find_folder(name: str) -> Path:
    """`templates` and `static` are inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / name if (package / name).is_dir() else package.parent / name


class Assets:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        # A subfolder has one hash, so that the script can name every card from any one.
        self._hashes = {entry.name: _content_hash(entry) for entry in folder.iterdir()}

    def version(self, filename: str) -> str | None:
        return self._hashes.get(filename.partition("/")[0])

    def serve(self, filename: str) -> Response:
        kind = _TYPES.get(Path(filename).suffix) or mimetypes.guess_type(filename)[0]
        response = send_from_directory(self._folder, filename, mimetype=kind)
        # During an upgrade, an old worker must not get its file cached under the new hash.
        if request.args.get("v") == self.version(filename):
            response.headers["Cache-Control"] = f"public, max-age={YEAR}, immutable"
        return response


def _content_hash(entry: Path) -> str:
    files = sorted(entry.iterdir()) if entry.is_dir() else [entry]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:10]
