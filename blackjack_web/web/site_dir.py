"""The operator's own templates and static files, from the folder that `SITE_DIR` names."""

from pathlib import Path

from flask import Blueprint, Flask
from jinja2 import FileSystemLoader, TemplateSyntaxError

from ..settings import SettingError
from .assets import find_folder


def init_app(app: Flask, folder: Path) -> None:
    """Put the folder's `templates/` before the game's, and serve its `static/` under `/site/`."""
    templates, static = folder / "templates", folder / "static"
    try:
        if not templates.is_dir() and not static.is_dir():
            raise SettingError("SITE_DIR", f"Found neither templates/ nor static/ in {folder}.")
    except OSError as error:
        raise SettingError("SITE_DIR", f"Cannot read {folder}: {error.strerror}.") from None
    # Notepad may begin a file with a byte order mark, which would show as a blank line.
    app.jinja_loader = FileSystemLoader([templates, find_folder("templates")], "utf-8-sig")
    for name in FileSystemLoader(templates).list_templates():
        if name.endswith(".html"):
            _check(app, name, templates / name)
    app.register_blueprint(Blueprint("site", __name__, static, static_url_path="/site"))


def _check(app: Flask, name: str, file: Path) -> None:
    """Compile a template now, so that a mistake in it stops the start and not every page."""
    try:
        app.jinja_env.get_template(name)
    except TemplateSyntaxError as error:
        raise SettingError("SITE_DIR", f"{file}, line {error.lineno}: {error.message}") from None
    except UnicodeDecodeError:
        raise SettingError("SITE_DIR", f"Save {file} as UTF-8.") from None
    except OSError as error:
        raise SettingError("SITE_DIR", f"Cannot read {file}: {error.strerror}.") from None
