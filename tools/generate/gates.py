"""Writes Kubernetes's feature gates.

Each FOLDER holds a kube-apiserver. Its help leaves out the gates that are stable or deprecated, so
it is also tried with every gate of the other versions, of --history, and of `hiddenGates` in
schemas/kubernetes/flag-rules.schema.yaml. Nothing is started: each try has --version.

--history gives the versions after the newest FOLDER. It is a tab-separated table with the columns
name, added, locked, removed and locked_value, as can be made from the Gardener project's
pkg/utils/validation/features/featuregates.go.
"""

import argparse
import csv
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from . import programs, tables
from .shapes import closed
from .tables import GenerateError, Tree

HEADER = """
Kubernetes's feature gates. One that is locked has a `const`.
Written by `python3 -m tools.generate gates`. The versions under `probed` are as the API server
itself reports them. For the later ones, the facts are the Gardener project's (Apache-2.0).
"""

COLUMNS = ["name", "added", "locked", "removed", "locked_value"]
LISTED = re.compile(r"(\w+)=true\|false \(")
REFUSED = re.compile(r"unrecognized feature gate: (\w+)|cannot set feature gate (\w+) to")

Row = Mapping[str, str]


def accepted(program: Path, names: Iterable[str], value: str) -> set[str]:
    """Those of the gates that can take the value. The program names one refusal at a time."""
    left = set(names)
    while left:
        settings = ",".join(f"{name}={value}" for name in sorted(left))
        answer = programs.ask(program, f"--feature-gates={settings}", "--version")
        if answer.returncode == 0:
            break
        found = REFUSED.search(answer.stdout)
        if not found:
            raise GenerateError(f"{program} refuses its gates: {answer.stdout.strip()[-300:]}")
        left.remove(found[1] or found[2])
    return left


def probe(program: Path, names: set[str]) -> dict[str, Tree]:
    can_be_on = accepted(program, names, "true")
    can_be_off = accepted(program, names, "false")
    gates: dict[str, Tree] = dict.fromkeys(can_be_on & can_be_off, "boolean")
    for name in can_be_on ^ can_be_off:
        gates[name] = {"type": "boolean", "const": name in can_be_on}
    return gates


def read_history(path: Path) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as stream:
        reader = csv.DictReader(stream, delimiter="\t", restval="")
        if reader.fieldnames != COLUMNS:
            raise GenerateError(f"{path}: the columns must be {', '.join(COLUMNS)}")
        return list(reader)


def advance(gates: Mapping[str, Tree], history: Iterable[Row], version: str) -> dict[str, Tree]:
    """The gates of a version, from those of the one before it."""
    changed = dict(gates)
    for row in history:
        if row["added"] == version:
            changed.setdefault(row["name"], "boolean")
        if row["locked"] == version:
            changed[row["name"]] = {"type": "boolean", "const": row["locked_value"] == "true"}
        if row["removed"] == version:
            changed.pop(row["name"], None)
    return changed


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER")
    parser.add_argument("--history", type=Path, metavar="FILE")


def run(arguments: argparse.Namespace) -> None:
    path = arguments.schemas / "kubernetes/gates.schema.yaml"
    history = read_history(arguments.history) if arguments.history else []
    hidden = tables.read(path.with_name("flag-rules.schema.yaml"))["x-data"]["hiddenGates"]
    names = {*hidden, *(row["name"] for row in history)}
    by_version: dict[str, Tree] = {}
    probed: set[str] = set()
    if path.exists():
        table = tables.read(path)
        names.update(table["properties"])
        probed.update(table["x-data"]["probed"])
        for version in table["versions"]:
            by_version[version] = tables.select(table["properties"], version)
    for folder in arguments.folders:
        names.update(LISTED.findall(programs.ask(folder / "kube-apiserver", "--help").stdout))
    for folder in arguments.folders:
        version = programs.minor_version(folder)
        by_version[version] = probe(folder / "kube-apiserver", names)
        probed.add(version)

    previous = max(probed, key=tables.version_key)
    dates = {row[column] for row in history for column in ("added", "locked", "removed")}
    for version in sorted(dates, key=tables.version_key):
        if tables.version_key(version) > tables.version_key(previous):
            by_version[version] = advance(by_version[previous], history, version)
            previous = version

    dated = tables.fold({version: closed(gates) for version, gates in by_version.items()})
    sources = {
        "versions": sorted(by_version, key=tables.version_key),
        "x-data": {"probed": sorted(probed, key=tables.version_key)},
    }
    tables.write(path, HEADER, {**sources, **dated})
