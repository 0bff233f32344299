"""Builds each workload in every way, and runs the builds against one another."""

from pathlib import Path

from .measure import CAJETAC, ROOT, Command, Figures, interleave, output_of


def sources_in(directory: str) -> dict[str, Path]:
    return {source.stem: source for source in sorted((ROOT / "bench" / directory).glob("*.cajeta"))}


KERNELS = sources_in("workloads")
APPLICATIONS = sources_in("applications")
SOURCES = KERNELS | APPLICATIONS
NAMES = list(SOURCES)

FLAGS: dict[str, list[str]] = {
    "plain": ["-O2"],
    "borrow": ["-O2", "-fsanitize=cajeta-borrow"],
    "default": ["-fsanitize=cajeta-borrow"],
    "registry": ["-O2", "-fsanitize=cajeta-registry"],
    "address": ["-O2", "-fsanitize=address"],
}


def compiled(name: str, build: str, program: Path, without: str = "") -> Path:
    settings = f"CAJETAC_JAVA_OPTS=-Dcajetac.without={without}"
    output_of(["env", settings, CAJETAC, *FLAGS[build], SOURCES[name], "-o", program])
    return program


def measure(name: str, runs: int, scratch: Path) -> dict[str, Figures]:
    commands: dict[str, Command] = {build: [compiled(name, build, scratch / f"{name}-{build}")] for build in FLAGS}
    in_c = SOURCES[name].with_suffix(".c")
    if in_c.exists():
        program = scratch / f"{name}-c"
        output_of(["cc", "-O2", "-Wall", "-Wextra", "-Werror", in_c, "-o", program])
        commands["c"] = [program]
    return interleave(commands, runs, same_output=True)
