"""Times the language server's answers as an editor sees them: from the message to the reply."""

import argparse
import json
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from . import generated, page
from .measure import CAJETAC, Failure, output_of, progress

LINES = 43_000
WARM_UP_ROUNDS = 5
TYPING_PAUSE = 0.04
"""So short that the lint of one keystroke is still running when the next comes."""

Json = dict[str, Any]
Samples = dict[str, list[float]]


class Editor:
    """One open file, and a server for it."""

    def __init__(self, server: "subprocess.Popen[bytes]", file: Path) -> None:
        assert server.stdin and server.stdout
        self.requests, self.replies = server.stdin, server.stdout
        self.document: Json = {"uri": file.as_uri()}
        self.count = 0
        self.is_linted = False
        self.ask("initialize", {"capabilities": {}})
        opened = {**self.document, "languageId": "cajeta", "version": 0, "text": file.read_text()}
        self.send({"method": "textDocument/didOpen", "params": {"textDocument": opened}})
        self.await_lint()
        threads = Path(f"/proc/{server.pid}/task").iterdir()
        self.worker = next(each for each in threads if (each / "comm").read_text() == "analysis\n")

    def worked(self) -> float:
        """The processor time of the thread that answers, in milliseconds. Other programs change it far less."""
        return int((self.worker / "schedstat").read_text().split()[0]) / 1e6

    def send(self, message: Json) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.requests.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.requests.flush()

    def receive(self) -> Json:
        header = self.replies.readline()
        if not header:
            raise Failure("the language server has ended")
        self.replies.readline()
        message: Json = json.loads(self.replies.read(int(header.split(b":")[1])))
        if message.get("method") == "window/logMessage":
            if not message["params"]["message"].startswith("linted"):
                raise Failure(message["params"]["message"])
            self.is_linted = True
        return message

    def ask(self, method: str, params: Json) -> None:
        self.count += 1
        self.send({"id": self.count, "method": method, "params": {"textDocument": self.document, **params}})
        while (message := self.receive()).get("id") != self.count:
            pass
        if not message.get("result"):
            raise Failure(f"no answer to {method}: {message}")
        # A lint that ended before this answer is of an earlier text, or was awaited already.
        self.is_linted = False

    def type(self, text: str) -> None:
        self.count += 1
        self.is_linted = False
        change = {"textDocument": {**self.document, "version": self.count}, "contentChanges": [{"text": text}]}
        self.send({"method": "textDocument/didChange", "params": change})

    def await_lint(self) -> None:
        while not self.is_linted:
            self.receive()


def find(pattern: str, text: str) -> re.Match[str]:
    found = re.search(pattern, text, re.MULTILINE)
    if not found:
        raise Failure(f"the file has nothing that matches {pattern}")
    return found


def position(text: str, offset: int) -> Json:
    line = text[text.rfind("\n", 0, offset) + 1 : offset]
    return {"line": text.count("\n", 0, offset), "character": len(line.encode("utf-16-le")) // 2}


def questions(text: str) -> dict[str, tuple[str, str, Json]]:
    """For each feature: a half-written text, and the request about it."""
    statement = find(r"^ +(?=this\.\w+ #?= )", text).end()
    call = find(r"^ +(?:return )?((?:this\.)?\w+\.(\w+)\()", text[statement:])

    def at(typed: str, method: str, pattern: str = "", **more: Json) -> tuple[str, str, Json]:
        edited = f"{text[:statement]}{typed}\n{text[statement:]}"
        offset = find(pattern, edited).start(1) if pattern else statement + len(typed)
        return edited, method, {"position": position(edited, offset), **more}

    variable = r"^ {5,}[A-Z]\w* (\w+) #?= "
    method = r"^ +(?:return )?" + re.escape(call[1][: -len(call[2]) - 1]) + r"(\w+)\("
    string = r"^ +(?:\w+ )*(String) \w+"
    everywhere = {"includeDeclaration": True}
    whole = {"start": position(text, 0), "end": position(text, len(text))}
    return {
        "Hover on a variable": at("this.", "textDocument/hover", variable),
        "Hover on a method": at("this.", "textDocument/hover", method),
        "Lifetime": at("this.", "cajetac/lifetime", variable),
        "Inlay hints for the whole file": at("this.", "textDocument/inlayHint", range=whole),
        "Definition in the core library": at("this.", "textDocument/definition", string),
        "References to a method": at("this.", "textDocument/references", method, context=everywhere),
        "References to `String`": at("this.", "textDocument/references", string, context=everywhere),
        "Document symbols": at("this.", "textDocument/documentSymbol"),
        "Workspace symbols": (at("this.", "")[0], "workspace/symbol", {"query": "e"}),
        "Completion of members": at("this.", "textDocument/completion"),
        "Completion of names": at("t", "textDocument/completion"),
        "Signature help": at('"".substring(1, ', "textDocument/signatureHelp"),
    }


def edits(text: str) -> dict[str, str]:
    statement = find(r"^ +(?=this\.\w+ #?= )", text).end()
    end = text.rindex("}")
    return {
        "A statement": f"{text[:statement]}int32 added = 1;\n{text[statement:]}",
        "A new field": f"{text[:end]}String added;\n{text[end:]}",
        "A new method": f"{text[:end]}void added() {{ }}\n{text[end:]}",
        "A new class": f"{text}\nclass Added {{ }}\n",
    }


def timed(samples: list[float], work: Callable[[], object]) -> None:
    start = time.perf_counter()
    work()
    samples.append((time.perf_counter() - start) * 1000)


def one_round(editor: Editor, text: str, answers: Samples, work: Samples, lints: Samples) -> None:
    def lint(edited: str) -> None:
        editor.type(edited)
        editor.await_lint()

    def ask(edited: str, method: str, params: Json) -> None:
        editor.type(edited)
        editor.ask(method, params)

    for name, (edited, method, params) in questions(text).items():
        editor.type(text)
        time.sleep(TYPING_PAUSE)
        before = editor.worked()
        timed(answers.setdefault(name, []), lambda: ask(edited, method, params))
        work.setdefault(name, []).append(editor.worked() - before)
        editor.await_lint()
    for name, edited in edits(text).items():
        lint(text)
        timed(lints.setdefault(name, []), lambda: lint(edited))
    lint(text)


def measure(file: Path, runs: int) -> str:
    text = file.read_text()
    project = next((each for each in file.parents if (each / "cajeta.json").exists()), file)
    answers: Samples = {}
    work: Samples = {}
    lints: Samples = {}
    cold: list[float] = []
    output_of([CAJETAC, "--lint=borrow", project])  # The first run after an install fills the launcher's caches.
    with subprocess.Popen([CAJETAC, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        editor = Editor(server, file)
        for _ in range(min(WARM_UP_ROUNDS, runs)):
            one_round(editor, text, {}, {}, {})
        for done in range(runs):
            progress(f"editor ({done + 1} of {runs})")
            one_round(editor, text, answers, work, lints)
            timed(cold, lambda: output_of([CAJETAC, "--lint=borrow", project]))

    def row(name: str, samples: list[float]) -> list[str]:
        return [name, f"{statistics.median(samples):.0f} ms", f"{max(samples):.0f} ms"]

    shares = [
        [*row(name, samples), f"{statistics.median(samples) / statistics.median(cold):.0%}"]
        for name, samples in {**lints, "A cold `cajetac --lint=borrow`": cold}.items()
    ]
    times = [[*row(name, samples), f"{statistics.median(work[name]):.0f} ms"] for name, samples in answers.items()]
    return page.table(
        "From a keystroke to the answer", ["Request", "Median", "Slowest", "Processor time"], times
    ) + page.table("From an edit to all diagnostics", ["Edit", "Median", "Slowest", "Of a cold lint"], shares)


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="bench/run editor", description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, help="to edit, in memory; default: one of a generated project")
    parser.add_argument("--runs", type=int, default=15, help="of each request; default: 15")
    options = parser.parse_args(arguments)
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    with tempfile.TemporaryDirectory() as scratch:
        file = options.file
        if file is None:
            (Path(scratch) / "cajeta.json").write_text("{}")
            # Most modules call the first, through others.
            file = generated.write(generated.CAJETA, generated.modules_for(LINES), Path(scratch))[1]
        print(measure(file.resolve(), options.runs))
