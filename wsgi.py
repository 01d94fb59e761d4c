"""For `gunicorn wsgi:app`."""

import sys

from blackjack_web import create_app, odds
from blackjack_web.settings import SettingError

try:
    app = create_app()
except SettingError as error:
    sys.exit(f"Error: {error}")

# The solvers load on first use. Let that be now: after `create_app` has limited NumPy's threads,
# and before the fork, so that no worker pairs a newer checkout's modules with the running code.
for name in odds.__all__:
    getattr(odds, name)
