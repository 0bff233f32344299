"""The figures as Markdown."""

import math
import os
import platform
from pathlib import Path

from . import compilers, effects, library, targets
from .measure import Failure, Figures, Results, output_of

BEGIN = "<!-- bench/run --write-docs replaces everything from here -->\n"
END = "<!-- to here -->\n"

BUILDS = {
    "borrow": "Sanitized",
    "default": "Sanitized, default level",
    "registry": "Registry",
    "address": "AddressSanitizer",
    "c": "C",
}
COMMANDS = {
    "lint": "`cajetac --lint=borrow`",
    "build": "`cajetac -O0 -fsanitize=cajeta-borrow`",
    "rustc": "`rustc --emit=metadata`",
    "javac": "`javac -proc:none`",
    "cold": "`cajetac -fsanitize=cajeta-borrow`",
    "edited": "The same, after an edit of one method",
    "cold alone": "`cajetac -fsanitize=cajeta-borrow`, without a daemon",
    "edited alone": "The same, after an edit of one method",
    "rustc -g": "`rustc -g`",
}
INPUTS = {
    "lint-45k": "45k lines",
    "lint-450k": "450k lines",
    "lint-classes": "1,000 classes",
    "small": "one small file",
    "build-45k": "45k lines",
}


def table(title: str, heading: list[str], rows: list[list[str]]) -> str:
    lines = [heading, ["---"] * len(heading), *rows]
    text = "".join(f"| {' | '.join(cells)} |\n" for cells in lines)
    return f"### {title}\n\n{text}\n" if rows else ""


def target_rows(results: Results) -> list[list[str]]:
    return [
        [
            each.what,
            f"{each.measured:.2f}{each.unit}",
            "{:.2f} to {:.2f}".format(*each.range) if each.range else "",
            f"{'at least' if each.is_floor else 'at most'} {each.bound:g}{each.unit}",
            "met" if each.is_met else "**missed**",
        ]
        for each in targets.of_all(results)
    ]


def workload_row(name: str, taken: dict[str, Figures]) -> list[str]:
    plain = taken["plain"]
    others = [
        f"{taken[build].seconds / plain.seconds:.2f}x ({taken[build].mebibytes:.0f})" if build in taken else ""
        for build in BUILDS
    ]
    return [name, f"{plain.seconds * 1000:.0f} ms ({plain.mebibytes:.0f})", *others]


def effect_rows(results: Results) -> list[list[str]]:
    slowdowns = targets.ratios(results, "without", "with")
    return [
        [f"`{optimisation}`", workload, BUILDS.get(build, "Plain"), f"{slowdowns[effects.PREFIX + optimisation]:.2f}x"]
        for optimisation, (workload, build) in effects.SUBJECTS.items()
        if effects.PREFIX + optimisation in slowdowns
    ]


def library_rows(results: Results) -> list[list[str]]:
    ratios = targets.ratios(results, "library", "c++")
    rows = [
        [operation]
        + [f"{ratios[name]:.2f}x at {size:,}" for size in sizes if (name := f"{operation}-{size}") in ratios]
        for operation, sizes in library.SIZES.items()
    ]
    return [row for row in rows if len(row) > 1]


def compiler_rows(results: Results) -> list[list[str]]:
    return [
        [
            INPUTS[name],
            COMMANDS[command],
            f"{each.seconds:.2f} s",
            "{:.2f} to {:.2f}".format(*each.spread),
            "" if math.isnan(each.cpu_seconds) else f"{each.cpu_seconds:.2f} s",
            "" if math.isnan(each.mebibytes) else f"{each.mebibytes:.0f} MiB",
        ]
        for name, taken in results.items()
        if name in INPUTS
        for command, each in taken.items()
    ]


def figures(results: Results) -> str:
    runs = [workload_row(name, taken) for name, taken in results.items() if "plain" in taken]
    return (
        table("Targets", ["Ratio", "Measured", "Range", "Target", ""], target_rows(results))
        + table(
            "Run time against the plain build, and peak memory in MiB",
            ["Workload", "Plain", *BUILDS.values()],
            runs,
        )
        + table(
            "Run time without one optimisation",
            ["Left out", "Workload", "Build", "Time"],
            effect_rows(results),
        )
        + table("The core library's time over that of C++", ["Operation", "Small", "Large"], library_rows(results))
        + table(
            "Cold runs of the compilers",
            ["Input", "Command", "Time", "Range", "Processor time", "Peak memory"],
            compiler_rows(results),
        )
    )


def machine() -> str:
    facts = Path("/proc/cpuinfo").read_text().splitlines()
    model = next((line.split(": ")[1] for line in facts if line.startswith("model name")), "")
    tools = [
        output_of([tool, "--version"]).splitlines()[0] for tool in ("cc", "rustc", str(compilers.jdk_tool("javac")))
    ]
    cores = len(os.sched_getaffinity(0))
    return f"{cores} cores of {model or platform.machine()}, with {'; '.join(tools)}"


def method(runs: int, busy: bool) -> str:
    clock = "processor time, on a busy machine" if busy else "wall-clock time"
    rounds = "One round" if runs == 1 else f"Medians of {runs} rounds"
    return f"{rounds} by {clock}: {machine()}.\n\n"


def replace_figures(page: Path, text: str) -> None:
    before, begin, rest = page.read_text().partition(BEGIN)
    _, end, after = rest.partition(END)
    if not begin or not end:
        raise Failure(f"{page} has lost the comments that enclose its figures")
    page.write_text(f"{before}{BEGIN}\n{text}{END}{after}")
