"""Measurements, run by `make bench` and `make bench-coach`."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in the server
