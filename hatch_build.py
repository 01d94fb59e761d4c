"""Compiles the catalogues whenever the package is built or installed, from a checkout too."""

from pathlib import Path
from typing import Any

from babel.messages.frontend import CommandLineInterface
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCatalogues(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        folder = Path(self.root, "translations")
        if CommandLineInterface().run(["pybabel", "--quiet", "compile", f"--directory={folder}"]):
            raise ValueError("A catalogue has errors, which are listed above.")
