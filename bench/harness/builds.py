"""Times sanitized builds at the default level against rustc: with nothing compiled yet, and after an edit."""

import filecmp
import math
import os
import shutil
import time
from dataclasses import replace
from pathlib import Path

from . import generated
from .compilers import RUSTC
from .measure import CAJETAC, Command, Failure, Figures, interleave, output_of, require_one

NAMES = ["build-45k"]

DAEMON_END_SECONDS = 1.5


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
    original, cache = edited.read_text(), own_cache(scratch / "cache")
    ours, theirs = scratch / "program", scratch / "rust-program"
    launcher: Command = ["env", f"CAJETAC_CACHE_DIR={cache}", CAJETAC]
    build: Command = [*launcher, "-fsanitize=cajeta-borrow", scratch / "cajeta"]
    alone: Command = ["env", "CAJETAC_NO_DAEMON=1", *build]
    commands: dict[str, Command] = {
        "cold": [*build, "-o", ours],
        "edited": [*build, "-o", scratch / "edited-program"],
        "cold alone": [*alone, "-o", scratch / "program-alone"],
        "edited alone": [*alone, "-o", scratch / "edited-program-alone"],
        "rustc -g": [*RUSTC, "-g", crate, "-o", theirs],
    }

    def prepare(command: str) -> None:
        if command.startswith("cold"):
            edited.write_text(original)
            shutil.rmtree(cache / "objects")
            output_of([*launcher, "--stop-daemons"])
            time.sleep(DAEMON_END_SECONDS)
        elif command.startswith("edited"):
            # A new line, so that the places of all later code in the file move too.
            line = "depot.fill(9);"
            edited.write_text(original.replace(line, f"{line}\n        depot.journal.push(1);"))

    output_of(commands["cold"])  # The first build after an install compiles the runtime.
    figures = interleave(commands, runs, same_output=False, before=prepare)
    require_one({output_of([program]): program.name for program in (ours, theirs)})
    if not filecmp.cmp(scratch / "edited-program", scratch / "edited-program-alone", shallow=False):
        raise Failure("the daemon's build differs from that of a new process")
    for command in ("cold", "edited"):
        # The daemon is no child of this process, so only the clock can measure it.
        figures[command] = replace(figures[command], cpu_seconds=math.nan, mebibytes=math.nan)
    return figures
