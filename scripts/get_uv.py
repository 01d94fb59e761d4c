"""Install uv as .tools/bin/uv, with whichever of venv and pip this Python has."""

import subprocess
import sys

WITH_VENV = [
    [sys.executable, "-m", "venv", "--clear", ".tools"],
    [".tools/bin/python", "-m", "pip", "install", "--quiet", "uv"],
]
WITH_PIP = [[sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "-t", ".tools", "uv"]]

for commands in (WITH_VENV, WITH_PIP):
    if all(subprocess.run(command, check=False).returncode == 0 for command in commands):
        break
else:
    sys.exit("Cannot install uv. Install it yourself, or on Debian: apt install python3-venv")
