"""`blackjack-web config`. tests/servers/ runs what it prints."""

import sys
import sysconfig

import pytest

from benchmarks.servers import ROOT
from blackjack_web.cli.config import FILES

from ..servers.host import unit_command
from .test_commands import run


@pytest.fixture
def install_in(monkeypatch):
    def install_in(folder):
        monkeypatch.setattr(sysconfig, "get_path", lambda _name: f"{folder}/bin")
        monkeypatch.setattr(sys, "executable", "/usr/bin/python3")

    return install_in


@pytest.mark.parametrize("kind", FILES)
def test_the_files_in_deploy_are_those_for_the_manuals_folder(install_in, kind):
    install_in("/srv/blackjack-web/.venv")
    assert run("config", kind).output == (ROOT / "deploy" / FILES[kind]).read_text()


def test_the_service_runs_this_installation(install_in):
    install_in("/opt/card club")
    assert unit_command(run("config", "systemd").stdout)[0] == "/opt/card club/bin/blackjack-web"


def test_an_installation_that_the_service_cannot_read_gets_a_warning(install_in):
    install_in("/home/club/game")
    assert "cannot read /home/club/game/bin/blackjack-web" in run("config", "systemd").stderr


def test_nginx_is_given_the_host_name():
    site = run("config", "nginx", "--domain", "cards8000.example.org", "--port", "81").stdout
    assert "server_name cards8000.example.org;" in site
    both = run("config", "nginx", "--domain=example.org", "--domain=www.example.org").stdout
    assert "server_name example.org www.example.org;" in both


@pytest.mark.parametrize("domain", ["", "https://example.org", "a.org; root /", "bücher.example"])
def test_what_is_no_host_name_is_refused(domain):
    result = run("config", "nginx", "--domain", domain)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "--domain: Expected a host name" in result.stderr
