"""Static files, at addresses that change with their content.

The hash is in the path, so that whatever a stylesheet or a script imports has it too.
"""

import hashlib
import mimetypes
from functools import lru_cache
from pathlib import Path

from flask import Flask, Response, request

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


def init_app(app: Flask) -> None:
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    current = _content_hash(find_folder("static"))

    @app.get("/static/v-<version>/<path:filename>")
    def asset(version: str, filename: str) -> Response:
        response = app.send_static_file(filename)
        # During an upgrade, an old worker must not get its file cached under the new hash.
        if version == current:
            response.headers["Cache-Control"] = f"public, max-age={YEAR}, immutable"
        return response

    @lru_cache(maxsize=256)  # a page names a dozen files, and url_for would build each anew
    def address(prefix: str, filename: str) -> str:
        routes = app.url_map.bind("", script_name=prefix or "/")
        return routes.build("asset", {"version": current, "filename": filename})

    @app.template_global()
    def asset_url(filename: str) -> str:
        return address(request.script_root, filename)


def _content_hash(folder: Path) -> str:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:10]
