"""Static files, at addresses that change with their content.

The hash is in the path, so that whatever a script imports has it too. Comments are not served. A
stylesheet has its imports written in, since a browser shows nothing until it has them all.
"""

import gzip
import hashlib
import mimetypes
import re
from functools import lru_cache
from pathlib import Path

from flask import Flask, Response, request

_IMPORT = re.compile(r'@import "(.+)";')
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_SCRIPT_COMMENT = re.compile(r"(^| +)// .*", re.MULTILINE)

# Our script sends this header with each request. Its value is the script's own address.
SCRIPT_HEADER = "Blackjack-Script"

YEAR = 365 * 24 * 60 * 60

# Windows takes these from a registry that is often wrong, and browsers then refuse the file.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def find_folder(name: str) -> Path:
    """Find a folder of ours, which is inside the package in a wheel and beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / name if (package / name).is_dir() else package.parent / name


def is_for_the_script() -> bool:
    """Whether our script sent this request, and so wants only the table in answer."""
    return SCRIPT_HEADER in request.headers


def init_app(app: Flask) -> None:
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    current = _content_hash(find_folder("static"))
    stylesheets = _joined_stylesheets(find_folder("static") / "css")
    scripts = {
        f"js/{file.name}": _SCRIPT_COMMENT.sub("", file.read_text("utf-8"))
        for file in find_folder("static").glob("js/*.js")
    }

    @app.get("/static/v-<version>/<path:filename>")
    def asset(version: str, filename: str) -> Response:
        if filename in stylesheets:
            response = _text(stylesheets[filename], _TYPES[".css"])
        elif filename in scripts:
            response = _text(scripts[filename], _TYPES[".js"])
        else:
            response = app.send_static_file(filename)
        # During an upgrade, an old worker must not get its file cached under the new hash.
        if version == current:
            response.headers["Cache-Control"] = f"public, max-age={YEAR}, immutable"
        return response

    @app.get("/favicon.ico")
    def favicon() -> Response:
        """Answer a browser that asks for the icon without being told where it is."""
        return app.send_static_file("icons/icon-192.png")

    @lru_cache(maxsize=256)  # A page names a dozen files, and url_for would build each anew.
    def address(prefix: str, filename: str) -> str:
        routes = app.url_map.bind("", script_name=prefix or "/")
        return routes.build("asset", {"version": current, "filename": filename})

    @app.template_global()
    def asset_url(filename: str) -> str:
        return address(request.script_root, filename)

    app.add_template_global(is_for_the_script)

    @app.template_global()
    def is_for_an_outdated_script() -> bool:
        return current not in request.headers.get(SCRIPT_HEADER, current)


def _content_hash(folder: Path) -> str:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:10]


def _joined_stylesheets(folder: Path) -> dict[str, str]:
    texts = {file.name: _COMMENT.sub("", file.read_text("utf-8")) for file in folder.glob("*.css")}
    return {
        f"css/{name}": _IMPORT.sub(lambda found: texts[found[1]], text)
        for name, text in texts.items()
    }


def _text(text: str, kind: str) -> Response:
    """Answer with a stylesheet or a script, compressed if possible, since the page waits for it."""
    headers = {"Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if not request.accept_encodings["gzip"]:
        return Response(text, headers=headers, mimetype=kind)
    headers["Content-Encoding"] = "gzip"
    return Response(gzip.compress(text.encode()), headers=headers, mimetype=kind)
