"""Measurements, run by the Makefile's `bench` targets."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The server sets the same limit.
