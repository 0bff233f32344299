"""The ratios that the project aims at."""

import math
from collections.abc import Container
from dataclasses import dataclass
from statistics import geometric_mean

from . import workloads
from .measure import Figures, Results

Range = tuple[float, float]


@dataclass(frozen=True)
class Target:
    what: str
    measured: float
    bound: float
    is_floor: bool = False
    unit: str = "x"
    range: Range | None = None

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


def mean(what: str, by_name: dict[str, float], bound: float, is_floor: bool = False) -> Target:
    values = by_name.values()
    return Target(f"{what}, mean", geometric_mean(values), bound, is_floor, range=(min(values), max(values)))


def worst(what: str, by_name: dict[str, float], bound: float, is_floor: bool = False) -> Target:
    name = (min if is_floor else max)(by_name, key=lambda each: by_name[each])
    return Target(f"{what}, at worst ({name})", by_name[name], bound, is_floor)


def quotient(what: str, over: Figures, under: Figures, bound: float, is_floor: bool = False) -> Target:
    """Its range sets the fastest round of one side against the slowest of the other."""
    extremes = (over.spread[0] / under.spread[1], over.spread[1] / under.spread[0])
    return Target(what, over.seconds / under.seconds, bound, is_floor, range=extremes)


def of_sanitizer(results: Results, group: str, names: Container[str]) -> list[Target]:
    chosen = {name: taken for name, taken in results.items() if name in names}
    if not chosen:
        return []
    return [
        mean(f"Sanitized over plain, {group}", ratios(chosen, "borrow", "plain"), 1.15),
        worst(f"Sanitized over plain, {group}", ratios(chosen, "borrow", "plain"), 1.5),
        mean(f"Default level over -O2, sanitized, {group}", ratios(chosen, "default", "borrow"), 3),
    ]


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
        *of_sanitizer(results, "kernels", workloads.KERNELS),
        *of_sanitizer(results, "applications", workloads.APPLICATIONS),
        mean(asan, ratios(results, "address", "borrow"), 3, is_floor=True),
        worst(asan, ratios(results, "address", "borrow"), 1, is_floor=True),
        worst("Sanitized memory less 4 MiB, over plain", memory, 1.3),
        mean("Registry over plain", ratios(results, "registry", "plain"), 3),
        worst("Registry over plain", ratios(results, "registry", "plain"), 3),
    ]
    if against_c := ratios(results, "plain", "c"):
        found.append(mean("Plain over C", against_c, 1.25))
        found.append(worst("Plain over C", against_c, 1.25))
    return found


def of_library(results: Results) -> list[Target]:
    sorts = {name: ratio for name, ratio in ratios(results, "library", "c++").items() if "sort-strings" in name}
    return [worst("Sorting Strings over C++", sorts, 1.25)] if sorts else []


def of_compilers(results: Results) -> list[Target]:
    found = []
    if medium := results.get("lint-45k"):
        found.append(quotient("rustc's check over the lint, 45k lines", medium["rustc"], medium["lint"], 2, True))
    if many := results.get("lint-classes"):
        found.append(quotient("rustc's check over the lint, 1,000 classes", many["rustc"], many["lint"], 2.5, True))
    if large := results.get("lint-450k"):
        if medium:
            found.append(quotient("Lint of 450k lines over 45k", large["lint"], medium["lint"], 10))
        gigabytes = large["lint"].mebibytes * 2**20 / 1e9
        found.append(Target("Memory of the lint, 450k lines", gigabytes, 2, unit=" GB"))
    if small := results.get("small"):
        found.append(quotient("Lint of one file over javac", small["lint"], small["javac"], 1))
        found.append(quotient("Small sanitized build over javac", small["build"], small["javac"], 3))
    return found


def of_builds(results: Results) -> list[Target]:
    if not (taken := results.get("build-45k")):
        return []
    if math.isnan(taken["cold"].seconds):  # By processor time, a daemon's builds have no figure.
        taken = taken | {"cold": taken["cold alone"], "edited": taken["edited alone"]}
    return [
        quotient("`rustc -g` over a cold sanitized build, 45k lines", taken["rustc -g"], taken["cold"], 1.25, True),
        quotient("A build after an edit over a cold one", taken["edited"], taken["cold"], 0.33),
    ]


def of_all(results: Results) -> list[Target]:
    return [each for part in (of_workloads, of_library, of_compilers, of_builds) for each in part(results)]
