"""The ratios that the project aims at."""

from dataclasses import dataclass
from statistics import geometric_mean

from .measure import Results


@dataclass(frozen=True)
class Target:
    what: str
    measured: float
    bound: float
    is_floor: bool = False
    unit: str = "x"

    @property
    def is_met(self) -> bool:
        return self.measured >= self.bound if self.is_floor else self.measured <= self.bound


def ratios(results: Results, slower: str, faster: str) -> dict[str, float]:
    """By benchmark, for those that have both."""
    return {
        name: taken[slower].seconds / taken[faster].seconds
        for name, taken in results.items()
        if slower in taken and faster in taken
    }


def mean_ratio(results: Results, slower: str, faster: str) -> float:
    return geometric_mean(ratios(results, slower, faster).values())


def worst(what: str, by_name: dict[str, float], bound: float, is_floor: bool = False) -> Target:
    name = (min if is_floor else max)(by_name, key=lambda each: by_name[each])
    return Target(f"{what}, at worst ({name})", by_name[name], bound, is_floor)


def of_workloads(results: Results) -> list[Target]:
    if not ratios(results, "borrow", "plain"):
        return []
    memory = {
        name: max(0.0, taken["borrow"].mebibytes - 4) / taken["plain"].mebibytes
        for name, taken in results.items()
        if "borrow" in taken
    }
    asan = "AddressSanitizer over sanitized"
    found = [
        Target("Sanitized over plain, mean", mean_ratio(results, "borrow", "plain"), 1.15),
        worst("Sanitized over plain", ratios(results, "borrow", "plain"), 1.5),
        Target(f"{asan}, mean", mean_ratio(results, "address", "borrow"), 3, is_floor=True),
        worst(asan, ratios(results, "address", "borrow"), 1, is_floor=True),
        worst("Sanitized memory less 4 MiB, over plain", memory, 1.3),
        Target("Registry over plain, mean", mean_ratio(results, "registry", "plain"), 3),
        worst("Registry over plain", ratios(results, "registry", "plain"), 3),
    ]
    if against_c := ratios(results, "plain", "c"):
        found.append(Target("Plain over C, mean", mean_ratio(results, "plain", "c"), 1.25))
        found.append(worst("Plain over C", against_c, 1.25))
    return found


def of_library(results: Results) -> list[Target]:
    sorts = {name: ratio for name, ratio in ratios(results, "library", "c++").items() if "sort-strings" in name}
    return [worst("Sorting Strings over C++", sorts, 1.25)] if sorts else []


def of_compilers(results: Results) -> list[Target]:
    found = []
    if medium := results.get("lint-45k"):
        lead = medium["rustc"].seconds / medium["lint"].seconds
        found.append(Target("rustc's check over the lint, 45k lines", lead, 2, is_floor=True))
    if large := results.get("lint-450k"):
        if medium:
            growth = large["lint"].seconds / medium["lint"].seconds
            found.append(Target("Lint of 450k lines over 45k", growth, 10))
        gigabytes = large["lint"].mebibytes * 2**20 / 1e9
        found.append(Target("Memory of the lint, 450k lines", gigabytes, 2, unit=" GB"))
    if small := results.get("small"):
        javac = small["javac"].seconds
        found.append(Target("Lint of one file over javac", small["lint"].seconds / javac, 1))
        found.append(Target("Small sanitized build over javac", small["build"].seconds / javac, 3))
    return found
