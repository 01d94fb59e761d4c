"""Runs an entry's file, with the helper files that it imports from beside it."""

import sys
from dataclasses import dataclass
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType

MODULE = "contest_entry"  # The file's own name will not do, since it may be `random`.


def run_source(file: Path) -> ModuleType:
    # The finder comes last, so that another student's random.py is not taken for Python's.
    sys.meta_path.append(_HelperFinder(file.parent))
    module = sys.modules[MODULE] = module_from_spec(_spec(MODULE, file))
    _SourceLoader(MODULE, str(file)).exec_module(module)
    return module


@dataclass
class _HelperFinder:
    """Tells Python's `import` of the files in a folder."""

    folder: Path

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        file = self.folder / f"{name}.py"
        return _spec(name, file) if file.is_file() else None


class _SourceLoader(SourceFileLoader):
    """Loads a file without `__pycache__`, which misses an edit of the same size and second."""

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.get_data(self.path), self.path)


def _spec(name: str, file: Path) -> ModuleSpec:
    spec = spec_from_file_location(name, file, loader=_SourceLoader(name, str(file)))
    assert spec
    return spec
