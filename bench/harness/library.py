"""Times the operations of the core library beside C++, each at two sizes."""

from pathlib import Path

from .measure import CAJETAC, ROOT, Command, Figures, interleave, output_of

DIRECTORY = ROOT / "bench" / "library"

# For each operation, two sizes, each with its number of rounds.
SIZES: dict[str, dict[int, int]] = {
    "array-list": {1000: 20000, 10**6: 20},
    "linked-list": {1000: 5000, 10**6: 5},
    "hash-map": {1000: 2000, 10**6: 1},
    "string-set": {1000: 500, 250000: 1},
    "tree": {1000: 1000, 250000: 1},
    "heap": {1000: 2000, 10**6: 1},
    "cache": {1000: 1000, 10**6: 1},
    "sort-integers": {1000: 2000, 10**6: 1},
    "sort-strings": {1000: 500, 250000: 1},
    "concatenate": {100: 20000, 10**6: 1},
    "split": {100: 50000, 10**5: 50},
    "replace": {100: 50000, 10**5: 25},
    "upper-case": {100: 500000, 10**5: 200},
    "json-tokens": {10: 50000, 10**5: 5},
    "json-tree": {10: 25000, 10**5: 2},
    "tensor-arithmetic": {8: 200000, 1000: 10},
    "tensor-product": {8: 300000, 400: 4},
    "sockets": {64: 2500, 16384: 2500},
}
NAMES = [f"{operation}-{size}" for operation, sizes in SIZES.items() for size in sizes]


def measure(name: str, runs: int, scratch: Path) -> dict[str, Figures]:
    programs = {"library": scratch.parent / "library-cajeta", "c++": scratch.parent / "library-cpp"}
    if not programs["c++"].exists():
        output_of([CAJETAC, "-O2", DIRECTORY / "Library.cajeta", "-o", programs["library"]])
        output_of(["c++", "-std=c++20", "-O3", "-pthread", DIRECTORY / "library.cpp", "-o", programs["c++"]])
    operation, size = name.rsplit("-", 1)
    rounds = str(SIZES[operation][int(size)])
    commands: dict[str, Command] = {side: [program, operation, size, rounds] for side, program in programs.items()}
    return interleave(commands, runs, same_output=True)
