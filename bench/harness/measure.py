"""Runs commands in turns, and takes the medians of their time and memory."""

import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CAJETAC = ROOT / "cajetac"

Command = Sequence[str | Path]


class Failure(Exception):
    """Makes the figures worthless, so it ends the run."""


@dataclass(frozen=True)
class Figures:
    seconds: float
    cpu_seconds: float
    mebibytes: float
    spread: tuple[float, float]
    """The least and the most seconds of a round."""
    cpu_spread: tuple[float, float]


Results = dict[str, dict[str, Figures]]
"""By benchmark, then by build or command."""


def progress(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def output_of(command: Command) -> str:
    """What a command prints on both streams. It has to succeed."""
    try:
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    except FileNotFoundError as missing:
        raise Failure(f"{command[0]} is not installed") from missing
    if done.returncode != 0:
        words = " ".join(str(word) for word in command)
        raise Failure(f"status {done.returncode} from {words}\n{done.stdout[-2000:]}")
    return done.stdout


def cpu_seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def by_processor_time(results: Results) -> Results:
    return {
        name: {build: replace(each, seconds=each.cpu_seconds, spread=each.cpu_spread) for build, each in taken.items()}
        for name, taken in results.items()
    }


def run_once(command: Command) -> tuple[Figures, str]:
    # A direct child would inherit this process's peak memory; GNU time's is far smaller.
    with tempfile.NamedTemporaryFile("r") as usage:
        start, cpu_start = time.perf_counter(), cpu_seconds_of_children()
        output = output_of(["time", "-f", "%M", "-o", usage.name, *command])
        seconds, cpu_seconds = time.perf_counter() - start, cpu_seconds_of_children() - cpu_start
        mebibytes = int(usage.read()) / 1024
        return Figures(seconds, cpu_seconds, mebibytes, (seconds, seconds), (cpu_seconds, cpu_seconds)), output


def interleave(
    commands: Mapping[str, Command], runs: int, same_output: bool, before: Callable[[str], None] | None = None
) -> dict[str, Figures]:
    """Each round runs every command once, so that a busy spell slows all of them alike."""
    samples: dict[str, list[Figures]] = {name: [] for name in commands}
    outputs: dict[str, str] = {}
    for _ in range(runs):
        for name, command in commands.items():
            if before:
                before(name)
            figures, output = run_once(command)
            samples[name].append(figures)
            outputs.setdefault(output, name)
    if same_output:
        require_one(outputs)
    return {
        name: Figures(
            statistics.median(each.seconds for each in taken),
            statistics.median(each.cpu_seconds for each in taken),
            statistics.median(each.mebibytes for each in taken),
            (min(each.seconds for each in taken), max(each.seconds for each in taken)),
            (min(each.cpu_seconds for each in taken), max(each.cpu_seconds for each in taken)),
        )
        for name, taken in samples.items()
    }


def require_one(names_by_output: Mapping[str, str]) -> None:
    if len(names_by_output) != 1:
        listed = "".join(f"\n{name}: {output!r}" for output, name in names_by_output.items())
        raise Failure(f"the outputs differ{listed}")
