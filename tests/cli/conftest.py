import json

import pytest
import redis

from blackjack_web.settings import Settings
from blackjack_web.storage.stores import open_store

from .test_commands import run


class Site:
    def __init__(self, **settings):
        self.settings, self.store = settings, open_store(Settings.read(settings))

    def run(self, *words, **settings):
        return run(*map(str, words), **self.settings, **settings)

    def stats(self, **settings):
        return json.loads(self.run("stats", "--json", **settings).stdout)

    @property
    def holds(self):
        return {item.key: item.stored for item in self.store.items(with_archive=True)}


@pytest.fixture
def sites(tmp_path, own_redis):
    with redis.Redis.from_url(own_redis) as client:
        client.flushall()
    return {"sqlite": Site(DATA_DIR=tmp_path / "games"), "redis": Site(REDIS_URL=own_redis)}


@pytest.fixture(params=["sqlite", "redis"])
def site(request, sites):
    return sites[request.param]
