"""Times sanitized builds at the default level against rustc: with nothing compiled yet, and after an edit."""

import itertools
import os
import shutil
from pathlib import Path

from . import generated
from .compilers import RUSTC
from .measure import CAJETAC, Command, Figures, interleave, output_of, require_one

NAMES = ["build-45k"]


def own_cache(directory: Path) -> Path:
    """A cache whose objects can be thrown away. It shares the user's copy of LLVM, if there is one."""
    caches = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    llvm = Path(os.environ.get("CAJETAC_CACHE_DIR") or caches / "cajetac").resolve() / "llvm"
    directory.mkdir(exist_ok=True)
    if llvm.is_dir() and not (directory / "llvm").exists():
        (directory / "llvm").symlink_to(llvm)
    return directory


def measure(name: str, runs: int, scratch: Path) -> dict[str, Figures]:
    modules = generated.modules_for(45_000)
    edited = generated.write(generated.CAJETA, modules, scratch / "cajeta")[modules // 2]
    crate = generated.write(generated.RUST, modules, scratch / "rust")[0]
    original, cache, edits = edited.read_text(), own_cache(scratch / "cache"), itertools.count(1)
    ours, theirs = scratch / "program", scratch / "rust-program"
    build: Command = ["env", f"CAJETAC_CACHE_DIR={cache}", CAJETAC, "-fsanitize=cajeta-borrow", scratch / "cajeta"]
    commands: dict[str, Command] = {
        "cold": [*build, "-o", ours],
        "edited": [*build, "-o", scratch / "edited-program"],
        "rustc -g": [*RUSTC, "-g", crate, "-o", theirs],
    }

    def prepare(command: str) -> None:
        if command == "cold":
            edited.write_text(original)
            shutil.rmtree(cache / "objects")
        elif command == "edited":
            # A new line, so that the places of all later code in the file move too.
            line = "depot.fill(9);"
            edited.write_text(original.replace(line, f"{line}\n        depot.journal.push({next(edits)});"))

    output_of(commands["cold"])  # The first build after an install compiles the runtime.
    figures = interleave(commands, min(runs, 3), same_output=False, before=prepare)
    require_one({output_of([program]): program.name for program in (ours, theirs)})
    return figures
