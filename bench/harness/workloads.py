"""Builds each workload in every way, and runs the builds against one another."""

from pathlib import Path

from .measure import CAJETAC, ROOT, Command, Figures, interleave, output_of

DIRECTORY = ROOT / "bench" / "workloads"
NAMES = sorted(source.stem for source in DIRECTORY.glob("*.cajeta"))

FLAGS: dict[str, list[str]] = {
    "plain": [],
    "borrow": ["-fsanitize=cajeta-borrow"],
    "registry": ["-fsanitize=cajeta-registry"],
    "address": ["-fsanitize=address"],
}


def compiled(name: str, build: str, program: Path, without: str = "") -> Path:
    settings = f"CAJETAC_JAVA_OPTS=-Dcajetac.without={without}"
    output_of(["env", settings, CAJETAC, "-O2", *FLAGS[build], DIRECTORY / f"{name}.cajeta", "-o", program])
    return program


def measure(name: str, runs: int, scratch: Path) -> dict[str, Figures]:
    commands: dict[str, Command] = {build: [compiled(name, build, scratch / f"{name}-{build}")] for build in FLAGS}
    in_c = DIRECTORY / f"{name}.c"
    if in_c.exists():
        program = scratch / f"{name}-c"
        output_of(["cc", "-O2", "-Wall", "-Wextra", "-Werror", in_c, "-o", program])
        commands["c"] = [program]
    return interleave(commands, runs, same_output=True)
