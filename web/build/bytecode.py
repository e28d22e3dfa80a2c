"""Python files are compiled by the build, which halves the time that the page takes to start."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from web.build.tools import Files, call, read_tree, write_tree

# Without docstrings or column numbers, and trusted without a look at the source's date.
COMPILE = "-X no_debug_ranges -m compileall -q -b -o 2 --invalidation-mode unchecked-hash"


def with_bytecode(files: Files, home: str) -> Files:
    """`home` is where the files will be in the browser, for tracebacks to name."""
    with TemporaryDirectory() as folder:
        write_tree(Path(folder), files)
        call(sys.executable, *COMPILE.split(), "-s", folder, "-p", home, folder)
        return {
            path.replace(".opt-2.pyc", ".pyc"): data
            for path, data in read_tree(Path(folder)).items()
            if not path.endswith(".py")
        }
