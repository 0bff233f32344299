"""Times the lint and a small build against rustc and javac. Every run is a new process."""

from pathlib import Path

from . import generated
from .measure import CAJETAC, ROOT, Command, Figures, interleave, output_of, require_one

LINES = {"lint-45k": 45_000, "lint-450k": 450_000}
NAMES = [*LINES, "small"]

RUSTC = ["rustc", "--edition=2021"]


def jdk_tool(name: str) -> Path:
    """From the JDK that the launcher chooses, so that both sides run on one JVM."""
    script = 'root=$1; source "$root/scripts/launcher/jdk.sh"; require_jdk javac; echo "$jdk"'
    return Path(output_of(["bash", "-c", script, "bash", ROOT]).strip()) / "bin" / name


def javac(sources: list[Path], classes: Path) -> Command:
    return [jdk_tool("javac"), "-proc:none", "-d", classes, *sources]


def require_same_program(scratch: Path) -> None:
    """Builds and runs a short form of the generated program in each language."""
    modules = 12
    generated.write(generated.CAJETA, modules, scratch / "cajeta")
    output_of([*RUSTC, generated.write(generated.RUST, modules, scratch)[0], "-o", scratch / "rust"])
    output_of(javac(generated.write(generated.JAVA, modules, scratch), scratch / "classes"))
    commands: dict[str, Command] = {
        "Cajeta": [CAJETAC, "run", "-fsanitize=cajeta-borrow", scratch / "cajeta"],
        "Rust": [scratch / "rust"],
        "Java": [jdk_tool("java"), "-cp", scratch / "classes", "Main"],
    }
    require_one({output_of(command): name for name, command in commands.items()})


def lint_commands(lines: int, scratch: Path) -> dict[str, Command]:
    modules = generated.modules_for(lines)
    generated.write(generated.CAJETA, modules, scratch / "cajeta")
    crate = generated.write(generated.RUST, modules, scratch / "rust")[0]
    return {
        "lint": [CAJETAC, "--lint=borrow", "-Werror", scratch / "cajeta"],
        "rustc": [*RUSTC, "--emit=metadata", crate, "-o", scratch / "main.rmeta"],
        "javac": javac(generated.write(generated.JAVA, modules, scratch / "java"), scratch / "out"),
    }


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
        require_same_program(scratch / "short")
    commands = lint_commands(LINES[name], scratch) if name in LINES else small_commands(scratch)
    for command in commands.values():
        if command[0] == CAJETAC:
            output_of(command)  # The first run after an install fills the launcher's caches.
    return interleave(commands, runs, same_output=False)
