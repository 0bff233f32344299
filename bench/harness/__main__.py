"""The command line."""

import argparse
import contextlib
import sys
import tempfile
from pathlib import Path

from . import compilers, workloads
from .measure import Failure, Figures, progress

GROUPS = {"workloads": workloads.NAMES, "compilers": compilers.NAMES}
EVERYTHING = workloads.NAMES + compilers.NAMES


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run")
    parser.add_argument("names", nargs="*")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()
    names = [each for name in options.names for each in GROUPS.get(name, [name])] or EVERYTHING
    with contextlib.ExitStack() as cleanup:
        scratch = options.keep or Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        for name in names:
            (scratch / name).mkdir(parents=True, exist_ok=True)
            part = workloads if name in workloads.NAMES else compilers
            progress(name)
            for build, figures in part.measure(name, options.runs, scratch / name).items():
                print(f"  {build:9} {figures.seconds:6.3f} s {figures.cpu_seconds:6.2f} s CPU {figures.mebibytes:6.1f} MiB", flush=True)


try:
    main()
except Failure as failure:
    sys.exit(f"bench: {failure}")
