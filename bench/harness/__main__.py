"""The command line."""

import argparse
import contextlib
import sys
import tempfile
from pathlib import Path

from . import builds, chart, compilers, editor, effects, library, page, workloads
from .measure import ROOT, Failure, Results, by_processor_time, progress

GROUPS = {
    "workloads": list(workloads.KERNELS),
    "applications": list(workloads.APPLICATIONS),
    "effects": effects.NAMES,
    "library": library.NAMES,
    "compilers": compilers.NAMES,
    "builds": builds.NAMES,
}
PARTS = (workloads, effects, library, compilers, builds)
EVERYTHING = [name for part in PARTS for name in part.NAMES]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="bench/run",
        description="Measures cajetac against C, AddressSanitizer, rustc and javac. See also bench/run editor -h.",
        epilog="Needs GNU time and cc; the lint's peers also need rustc, and the library's c++ and RapidJSON.",
    )
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help=f"{', '.join([*GROUPS, *EVERYTHING])}; default: everything",
    )
    parser.add_argument("--runs", type=int, default=5, help="of each command; default: 5")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave the programs here")
    parser.add_argument(
        "--busy",
        action="store_true",
        help="compare processor time, not wall-clock time, as other work shares the machine",
    )
    parser.add_argument(
        "--write-docs",
        action="store_true",
        help="put the figures and the chart of a whole run into docs/performance.md",
    )
    options = parser.parse_args()
    chosen = [each for name in options.names for each in GROUPS.get(name, [name])]
    for name in chosen:
        if name not in EVERYTHING:
            parser.error(f"there is no benchmark `{name}`")
    options.names = [name for name in EVERYTHING if name in chosen or not chosen]
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    if options.write_docs and options.names != EVERYTHING:
        parser.error("--write-docs needs a whole run, as the page's ratios come from one")
    return options


def measure(names: list[str], runs: int, scratch: Path) -> Results:
    results: Results = {}
    for name in names:
        progress(f"{name} ({len(results) + 1} of {len(names)})")
        (scratch / name).mkdir(parents=True, exist_ok=True)
        part = next(each for each in PARTS if name in each.NAMES)
        results[name] = part.measure(name, runs, scratch / name)
    return results


def main() -> None:
    if sys.argv[1:2] == ["editor"]:
        return editor.main(sys.argv[2:])
    options = parse_arguments()
    with contextlib.ExitStack() as cleanup:
        scratch = options.keep or Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        results = measure(options.names, options.runs, scratch.resolve())
    if options.busy:
        results = by_processor_time(results)
    figures = page.figures(results)
    print(figures)
    if options.write_docs:
        method = page.method(options.runs, options.busy)
        page.replace_figures(ROOT / "docs" / "performance.md", method + figures)
        (ROOT / "docs" / "performance.svg").write_text(chart.draw(results))


try:
    main()
except (Failure, OSError) as failure:
    sys.exit(f"bench: {failure}")
except KeyboardInterrupt:
    sys.exit(130)
