"""The language server, from an edit to its findings."""
import json
import re
import statistics
import subprocess
import time
from pathlib import Path

from measure import COZYC, SHARED, Row

EDITS = 10_000


class Editor:
    def __init__(self, text):
        self.server = subprocess.Popen(
            [COZYC, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.document = {"uri": Path("a.spec").absolute().as_uri(), "version": 0}
        self.exchange("initialize", {"capabilities": {}}, id=1)
        self.exchange("textDocument/didOpen", {"textDocument": self.document | {"text": text}})

    def exchange(self, method, params, **members):
        """Sends a message, and returns the next one that comes."""
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **members})
        self.server.stdin.write(f"Content-Length: {len(body)}\r\n\r\n{body}".encode())
        self.server.stdin.flush()
        length = int(self.server.stdout.readline().split()[1])
        return json.loads(self.server.stdout.read(len("\r\n") + length))

    def edit(self, text):
        """Returns the codes of the errors."""
        self.document["version"] += 1
        change = {"textDocument": self.document, "contentChanges": [{"text": text}]}
        published = self.exchange("textDocument/didChange", change)["params"]
        assert published["version"] == self.document["version"]
        return [each["code"] for each in published["diagnostics"] if each["severity"] == 1]

    def kilobytes(self):
        """Of the server, and then of its worker if it has one."""
        own = self.server.pid
        workers = Path(f"/proc/{own}/task/{own}/children").read_text().split()
        statuses = [Path(f"/proc/{each}/status").read_text() for each in (own, *workers)]
        return [int(re.search(r"VmRSS:\s*(\d+)", status)[1]) for status in statuses]

    def close(self):
        self.exchange("shutdown", None, id=2)
        self.server.stdin.close()
        assert self.server.wait() == 0


def median_ms(action, runs):
    times = []
    for number in range(runs):
        start = time.perf_counter()
        action(number)
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000


def bench_editor():
    example = re.search("```yaml\n(.*?)```", (SHARED / "design.md").read_text(), re.S)[1]
    editor = Editor(example)

    def edit(number):
        faulty = number % 2
        assert editor.edit(example + "netwrok: {}" * faulty) == ["unknown-field"] * faulty

    def complete(number):
        position = {"line": example.count("\n"), "character": 0}
        place = {"textDocument": editor.document, "position": position}
        assert editor.exchange("textDocument/completion", place, id=number)["result"]

    yield Row("findings of the design's example after an edit, ms", median_ms(edit, 201), most=20)
    yield Row("completion in it, ms", median_ms(complete, 50))
    editor.close()


def bench_editor_memory():
    """The worker is replaced now and then, so only the server itself could grow for ever."""
    editor = Editor("")
    sizes = []
    for number in range(EDITS):
        assert editor.edit(f"abstract: true\nkey{number}: {'x' * (number % 100 * 50)}")
        sizes.append(editor.kilobytes())
    editor.close()
    own = [each[0] for each in sizes]
    yield Row("language server with its worker, MB", max(map(sum, sizes)) / 1024, most=20)
    yield Row(f"its growth over {EDITS:,} edits, kB", own[-1] - max(own[:200]), most=64)
