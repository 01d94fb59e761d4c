"""Install the newest build of a program from conda-forge. Give its name, and a folder."""

import asyncio
import sys
from pathlib import Path

from rattler import VirtualPackage, install, solve


async def main(program: str, folder: str) -> None:
    packages = await solve(["conda-forge"], [program], virtual_packages=VirtualPackage.detect())
    await install(packages, Path(folder).absolute(), show_progress=False)


asyncio.run(main(*sys.argv[1:]))
