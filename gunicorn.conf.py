"""gunicorn reads this file from the working folder. Its flags override what is set here."""

import gc
import os

workers = int(os.environ.get("WEB_CONCURRENCY") or min(os.cpu_count() or 1, 4))

# A browser holds idle connections open, and each one would stall a sync worker.
worker_class = "gthread"
threads = 32
keepalive = 75  # longer than nginx keeps an idle connection, so that nginx closes it first
preload_app = True

# BLACKJACK_PROXIES alone decides whether X-Forwarded-Proto is believed.
secure_scheme_headers: dict[str, str] = {}

# The socket has one fixed path for each user, so two servers would contend for it.
control_socket_disable = True


def when_ready(_server: object) -> None:
    """What is loaded by now lasts, so the workers' garbage collectors need not walk through it."""
    gc.freeze()
