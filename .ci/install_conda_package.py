"""Install a conda-forge package into a folder: install_conda_package.py SPEC FOLDER."""

import asyncio
import sys

from rattler import Gateway, SourceConfig, VirtualPackage, install, solve


async def main(spec: str, folder: str) -> None:
    gateway = Gateway(default_config=SourceConfig(sharded_enabled=False))
    records = await solve(
        ["conda-forge"], [spec], gateway, virtual_packages=VirtualPackage.detect()
    )
    await install(records, folder, show_progress=False)


asyncio.run(main(*sys.argv[1:]))
