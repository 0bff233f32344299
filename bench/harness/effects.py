"""Builds a workload with and without one optimisation, and runs the two against each other."""

from pathlib import Path

from . import workloads
from .measure import Command, Figures, interleave

PREFIX = "without-"

# Each on a workload and a build to which it applies.
SUBJECTS: dict[str, tuple[str, str]] = {
    "untracked-objects": ("trees", "borrow"),
    "proved-checks": ("graph", "borrow"),
    "loop-copies": ("matrix", "borrow"),
    "borrow-inference": ("exceptions", "borrow"),
    "first-stores": ("trees", "plain"),
    "frames": ("interpreter", "borrow"),
    "inlined-drops": ("particles", "borrow"),
    "inlined-allocation": ("trees", "borrow"),
    "reuse": ("exceptions", "plain"),
    "inlined-recursion": ("trees", "plain"),
    "moved-stakes": ("strings", "borrow"),
    "local-windows": ("strings", "borrow"),
    "no-poison": ("tasks", "borrow"),
}
NAMES = [PREFIX + optimisation for optimisation in SUBJECTS]


def measure(name: str, runs: int, scratch: Path) -> dict[str, Figures]:
    optimisation = name.removeprefix(PREFIX)
    workload, build = SUBJECTS[optimisation]
    commands: dict[str, Command] = {
        label: [workloads.compiled(workload, build, scratch / label, without)]
        for label, without in {"with": "", "without": optimisation}.items()
    }
    return interleave(commands, runs, same_output=True)
