"""Install the newest build of a program from conda-forge.

Give its name and a folder, and then a platform such as win-64 if it is not for this machine.
"""

import asyncio
import sys
from pathlib import Path

from rattler import Platform, VirtualPackage, install, solve


async def main(program: str, folder: str, platform_name: str | None = None) -> None:
    platform = Platform(platform_name) if platform_name else Platform.current()
    packages = await solve(
        ["conda-forge"],
        [program],
        platforms=[platform, "noarch"],
        virtual_packages=[] if platform_name else VirtualPackage.detect(),
    )
    await install(packages, Path(folder).absolute(), platform=platform, show_progress=False)


asyncio.run(main(*sys.argv[1:]))
