"""Times the lint and a small build against rustc and javac. Every run is a new process."""

from pathlib import Path

from . import generated
from .measure import CAJETAC, ROOT, Command, Figures, interleave, output_of, require_one

LINES = {"lint-45k": 45_000, "lint-450k": 450_000}
NAMES = [*LINES, "lint-classes", "small"]

RUSTC = ["rustc", "--edition=2021"]


def jdk_tool(name: str) -> Path:
    """From the JDK that the launcher chooses, so that both sides run on one JVM."""
    script = 'root=$1; source "$root/scripts/launcher/jdk.sh"; require_jdk javac; echo "$jdk"'
    return Path(output_of(["bash", "-c", script, "bash", ROOT]).strip()) / "bin" / name


def javac(sources: list[Path], classes: Path) -> Command:
    return [jdk_tool("javac"), "-proc:none", "-d", classes, *sources]


def require_same_program(shape: str, scratch: Path) -> None:
    """Builds and runs a short form of a generated program in each of its languages."""
    modules = 12
    generated.write(generated.CAJETA, modules, scratch / "cajeta", shape)
    output_of([*RUSTC, generated.write(generated.RUST, modules, scratch, shape)[0], "-o", scratch / "rust"])
    commands: dict[str, Command] = {
        "Cajeta": [CAJETAC, "run", "-fsanitize=cajeta-borrow", scratch / "cajeta"],
        "Rust": [scratch / "rust"],
    }
    if shape == "module":
        output_of(javac(generated.write(generated.JAVA, modules, scratch), scratch / "classes"))
        commands["Java"] = [jdk_tool("java"), "-cp", scratch / "classes", "Main"]
    require_one({output_of(command): name for name, command in commands.items()})


def checks(sources: Path, crate: Path) -> dict[str, Command]:
    return {
        "lint": [CAJETAC, "--lint=borrow", "-Werror", sources],
        "rustc": [*RUSTC, "--emit=metadata", crate, "-o", crate.with_suffix(".rmeta")],
    }


def lint_commands(lines: int, scratch: Path) -> dict[str, Command]:
    modules = generated.modules_for(lines)
    generated.write(generated.CAJETA, modules, scratch / "cajeta")
    crate = generated.write(generated.RUST, modules, scratch / "rust")[0]
    java = generated.write(generated.JAVA, modules, scratch / "java")
    return checks(scratch / "cajeta", crate) | {"javac": javac(java, scratch / "out")}


def classes_commands(scratch: Path) -> dict[str, Command]:
    generated.write(generated.CAJETA, 1000, scratch / "cajeta", "class")
    return checks(scratch / "cajeta", generated.write(generated.RUST, 1000, scratch / "rust", "class")[0])


def small_commands(scratch: Path) -> dict[str, Command]:
    source = ROOT / "examples" / "cache" / "fixed.cajeta"
    one_class = scratch / "One.java"
    one_class.write_text('class One { static String name() { return "one"; } }\n')
    return {
        "lint": [CAJETAC, "--lint=borrow", source],
        "build": [CAJETAC, "-O0", "-fsanitize=cajeta-borrow", source, "-o", scratch / "program"],
        "javac": javac([one_class], scratch),
    }


def measure(name: str, runs: int, scratch: Path) -> dict[str, Figures]:
    if name == "lint-45k":
        require_same_program("module", scratch / "short")
    if name == "lint-classes":
        require_same_program("class", scratch / "short")
        commands = classes_commands(scratch)
    else:
        commands = lint_commands(LINES[name], scratch) if name in LINES else small_commands(scratch)
    for command in commands.values():
        if command[0] == CAJETAC:
            output_of(command)  # The first run after an install fills the launcher's caches.
    # The peers take most of a minute for each round of the largest input.
    return interleave(commands, 1 if name == "lint-450k" else runs, same_output=False)
