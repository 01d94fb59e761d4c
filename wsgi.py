"""For `gunicorn wsgi:app`."""

import sys

from blackjack_web import create_app
from blackjack_web.settings import SettingError

try:
    app = create_app()
except SettingError as error:
    sys.exit(f"Error: {error}")
