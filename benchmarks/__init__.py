"""Measurements, run by the Makefile's `bench` targets."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in the server
