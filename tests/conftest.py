import gc
import os
from typing import ClassVar

import pytest
from flask import Flask
from hypothesis import HealthCheck, settings
from jinja2 import BytecodeCache, StrictUndefined

from benchmarks.servers import redis_server
from blackjack_web import create_app

from .helpers import Insider, need
from .pseudo_language import check_every_page

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# The developer's own settings must not point a test at a real store.
for name in [name for name in os.environ if name.startswith("BLACKJACK_")]:
    del os.environ[name]


class CompiledOnce(BytecodeCache):
    """Every test makes an app, and each would compile every template again."""

    compiled: ClassVar = {}

    def load_bytecode(self, bucket):
        bucket.code = self.compiled.get(bucket.checksum)

    def dump_bytecode(self, bucket):
        self.compiled[bucket.checksum] = bucket.code


Flask.jinja_options = {"bytecode_cache": CompiledOnce()}

gc.set_threshold(20_000)  # or parsed pages would keep the garbage collector busy


@pytest.fixture(scope="session")
def redis_url(tmp_path_factory):
    need("redis-server")
    with redis_server(tmp_path_factory.mktemp("redis")) as server:
        yield server.url


@pytest.fixture(scope="module")
def own_redis(tmp_path_factory):
    """For tests that count, replace or reconfigure all of it."""
    need("redis-server")
    with redis_server(tmp_path_factory.mktemp("redis")) as server:
        yield server.url


@pytest.fixture(params=["sqlite", "redis"])
def either_store(request):
    """The settings that choose each store in turn."""
    return {"REDIS_URL": request.getfixturevalue("redis_url")} if request.param == "redis" else {}


@pytest.fixture
def sit_down(tmp_path):
    """Unlike the public fixture, it makes an app for each visitor, with any settings."""

    def sit_down(path=None, deck=None, shoe=None, **config):
        stacks = {"STACKED_DECK": deck, "STACKED_SHOE": shoe}
        app = create_app({"TESTING": True, "DATA_DIR": tmp_path, **stacks, **config})
        app.jinja_env.undefined = StrictUndefined
        check_every_page(app)
        return Insider(app, path or ("/casino" if shoe else "/"))

    return sit_down


@pytest.fixture
def table(sit_down, either_store):
    """A visitor at the Simple table, on each store in turn."""
    return sit_down(deck="10S 9H 2H 3C", shoe="10S 9S 8S 7S", path="/", **either_store)
