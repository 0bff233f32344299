"""Writes programs of any size in Cajeta, Rust and Java, from the templates beside it."""

import random
from dataclasses import dataclass
from pathlib import Path
from string import Template

from .measure import ROOT

TEMPLATES = ROOT / "bench" / "templates"


@dataclass(frozen=True)
class Language:
    extension: str
    module_file: str
    main_file: str
    call: str
    """The main file runs every module, so that a build can leave none out."""
    declaration: str = ""


CAJETA = Language("cajeta", "m$n/Depot$n.cajeta", "Main.cajeta", "        sum += m$n.Depot$n.run(2);\n")
JAVA = Language("java", "m$n/Depot$n.java", "Main.java", "        sum += m$n.Depot$n.run(2);\n")
RUST = Language("rs", "m$n.rs", "main.rs", "    sum += m$n::Depot$n::run(2);\n", "mod m$n;\n")


def template(name: str, language: Language) -> Template:
    return Template((TEMPLATES / f"{name}.{language.extension}.in").read_text())


def modules_for(lines: int) -> int:
    """How many modules the Cajeta program needs to have that many lines."""
    return -(-lines // template("module", CAJETA).template.count("\n"))


def repeated(line: str, modules: int) -> str:
    return "".join(Template(line).substitute(n=n) for n in range(modules))


def write(language: Language, modules: int, directory: Path, shape: str = "module") -> list[Path]:
    """The files, the main one first. Each module uses two earlier ones, chosen with a fixed seed."""
    chance = random.Random(1)
    module = template(shape, language)
    main = template("main", language).substitute(
        modules=repeated(language.declaration, modules), calls=repeated(language.call, modules)
    )
    texts = {language.main_file: main}
    for n in range(modules):
        numbers = {name: chance.randrange(2, 90) for name in "abcd"}
        numbers |= {"n": n, "near": max(0, n - 1 - chance.randrange(8)), "far": n // 2}
        texts[Template(language.module_file).substitute(n=n)] = module.substitute(numbers)
    for name, text in texts.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(text)
    return [directory / name for name in texts]
