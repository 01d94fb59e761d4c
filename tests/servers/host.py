"""A Debian host in a folder, on which the recipes of docs/deploying.md are run as written.

Only the paths and the ports are changed. `Host` does the work of systemctl.
"""

import configparser
import os
import re
import shlex
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from benchmarks.servers import ROOT, Server, environment, free_port

from ..helpers import need

BIN = Path(sys.executable).parent
FOLDERS = "etc/nginx/conf.d etc/systemd/system proc/net srv usr/local/bin var/backups var/log/nginx"
QUICK_PIP = {"PIP_COMPILE": "0", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
NGINX = """daemon off; master_process off; pid nginx.pid;
events { worker_connections 768; }
http {
    access_log /var/log/nginx/access.log;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    include /etc/nginx/conf.d/*.conf;
}
"""


def recipe(heading):
    manual = (ROOT / "docs/deploying.md").read_text()
    return re.search(rf"# {heading}\n.*?```sh\n(.*?)```", manual, re.DOTALL)[1].splitlines()


def unit_command(text):
    unit = configparser.ConfigParser(strict=False, interpolation=None)
    unit.read_string(text)
    return shlex.split(unit["Service"]["ExecStart"])


def read_up_to(text, log):
    """A request is logged after it is answered."""
    deadline = time.monotonic() + 20
    while text not in (lines := log.read_text()):
        assert time.monotonic() < deadline, lines
        time.sleep(0.01)
    return lines


def has_ipv6():
    with suppress(OSError), socket.create_server(("::1", 0), family=socket.AF_INET6):
        return True
    return False


class Host(ExitStack):
    def __init__(self, root, prefix="", repository=None, ipv6=False, **settings):
        """Without a `repository` to install from, the game is this checkout's."""
        super().__init__()
        self.root, self.prefix, self.settings = root, prefix, settings
        self.repository = repository
        self.port, self.game_port, self.redis_port = free_port(), free_port(), free_port()
        self.game = None
        for folder in FOLDERS.split():
            (root / folder).mkdir(parents=True, exist_ok=True)
        (root / "etc/nginx/nginx.conf").write_text(self.here(NGINX))
        if ipv6:
            (root / "proc/net/if_inet6").touch()

    def here(self, text):
        if not self.repository:
            text = text.replace("/srv/blackjack-web/.venv/bin", str(BIN))
        text = re.sub(r"(?<![\w/])/(?=(etc|proc|srv|usr|var)/)", f"{self.root}/", text)
        text = text.replace("REPOSITORY_URL", str(self.repository))
        text = text.replace("redis-cli", "redis-cli -p 6379").replace("6379", str(self.redis_port))
        text = text.replace("listen [::]:80", f"listen [::1]:{self.port}")
        return text.replace("listen 80", f"listen 127.0.0.1:{self.port}")

    def follow(self, heading):
        return self.run(*recipe(heading))

    def run(self, *lines):
        """Gives what the last command printed."""
        env = environment({}) | {"PATH": f"{self.root}/usr/local/bin:{BIN}:{os.environ['PATH']}"}
        env |= QUICK_PIP
        printed = None
        for line in lines:
            match line.split():
                case ["apt", *_]:
                    pass  # .ci/run has installed these
                case ["systemctl", "stop", _]:
                    self.game.kill()
                case ["systemctl", "reload", "nginx"]:
                    self._start_nginx()
                case ["systemctl", *_]:
                    self._start_game()
                case [_, "config", *_, ">", file]:
                    self._install(self.here(line), Path(self.here(file)), env)
                case _:
                    printed = subprocess.check_output(self.here(line), shell=True, env=env)
        return printed

    def _install(self, line, file, env):
        subprocess.run(line, shell=True, env=env, check=True)
        file.write_text(self.here(file.read_text()))

    def _start_game(self):
        file = self.root / "etc/blackjack-web.env"
        lines = shlex.split(file.read_text()) if file.exists() else []
        settings = dict(line.removeprefix("BLACKJACK_").split("=", 1) for line in lines)
        settings |= {"PROXIES": 1, "DATA_DIR": self.root / "var/lib/blackjack-web"}
        if self.game:
            self.game.kill()
            self.game.log.unlink()
        unit = (self.root / "etc/systemd/system/blackjack-web.service").read_text()
        command = [*unit_command(unit), f"--port={self.game_port}", "--workers=2"]
        server = Server(command, self.game_port, self.root, self.root, **settings, **self.settings)
        self.game = self.enter_context(server)

    def _start_nginx(self):
        """With no game behind it, it answers 503 to whatever its limits let through."""
        site = self.root / "etc/nginx/conf.d/blackjack.conf"
        lines = [
            line.replace("location /", f"location {self.prefix}/").replace('""', f'"{self.prefix}"')
            if line.endswith("# prefix")
            else line.replace("127.0.0.1:8000", f"127.0.0.1:{self.game_port}")
            for line in site.read_text().splitlines()
        ]
        site.write_text("\n".join(lines))
        command = [need("nginx"), "-e", "stderr", "-p", self.root, "-c", "etc/nginx/nginx.conf"]
        self.url = self.enter_context(Server(command, self.port, self.root)).url
