"""The operator's own templates and static files, from the folder that `SITE_DIR` names."""

from pathlib import Path

from flask import Blueprint, Flask, render_template
from jinja2 import FileSystemLoader, TemplateError, TemplateSyntaxError
from werkzeug.routing import BuildError

from ..settings import SettingError
from .assets import find_folder

HEADER, FOOTER = "site_header.html", "site_footer.html"


def init_app(app: Flask, folder: Path) -> None:
    """Put the folder's `templates/` before the game's, and serve its `static/` under `/site/`."""
    templates, static = folder / "templates", folder / "static"
    try:
        if not templates.is_dir() and not static.is_dir():
            raise SettingError("SITE_DIR", f"Found neither templates/ nor static/ in {folder}.")
    except OSError as error:
        raise SettingError("SITE_DIR", f"Cannot read {folder}: {error.strerror}.") from None
    # Notepad may begin a file with a byte order mark, which would show as a blank line.
    app.jinja_loader = FileSystemLoader([templates, ours := find_folder("templates")], "utf-8-sig")
    names = FileSystemLoader(templates).list_templates()
    for name in names:
        if name.endswith(".html"):
            _check(app, name, templates / name)
    if not any((ours / name).is_file() for name in names):
        app.logger.warning("SITE_DIR changes no page. A header is %s.", templates / HEADER)
    app.register_blueprint(Blueprint("site", __name__, static, static_url_path="/site"))


def try_header_and_footer(app: Flask) -> None:
    """Render them once. It is for a finished app, as a host may add to what they can use."""
    with app.test_request_context():
        for name in (HEADER, FOOTER):
            try:
                render_template(name)
            except (BuildError, TemplateError) as error:
                raise SettingError("SITE_DIR", f"Cannot show {name}: {error}") from None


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
