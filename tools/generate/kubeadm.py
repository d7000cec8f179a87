"""Adds a minor of kubeadm: the keys and types of its v1beta4 documents, its gates and phases."""

import argparse
import re
import subprocess
from pathlib import Path

from . import go_types, tables
from .go_types_binary import Program
from .tables import GenerateError, Tree

HEADER = """
Written by `python3 -m tools.generate kubeadm` from the Go types and the help of kubeadm
(the Kubernetes Authors, Apache-2.0). Do not edit: facts made by hand are in rules.schema.yaml.
"""
KINDS = ("ClusterConfiguration", "InitConfiguration", "JoinConfiguration")
# What each type's own UnmarshalJSON takes.
KNOWN: dict[str, Tree] = {
    "resource.Quantity": {"type": ["string", "number"], "format": "quantity"},
    "resource.QuantityValue": {"type": ["string", "number"], "format": "quantity"},
    "v1.BootstrapTokenString": {"type": "string", "minLength": 1},
    "v1.Duration": go_types.DURATION,
    "v1.Time": {"type": "string", "format": "date-time"},
    "v1.TimeOrMetaDuration": {"type": ["string", "integer"], "format": "go-duration"},
}


def read_phases(text: str) -> list[str]:
    """The phases that a command's help lists, as `skipPhases` names them."""
    listing = re.search(r"^```\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    if not listing:
        raise GenerateError("kubeadm's help lists no phases")
    phases, parent = [], ""
    for line in listing[1].splitlines():
        name = line.split()[0]
        if name.startswith("/"):
            phases.append(parent + name)
        else:
            parent = name
            phases.append(name)
    return sorted(phases)


def read_gates(text: str) -> list[str]:
    gates = re.findall(r"^\s+(\w+)=true\|false ", text, re.MULTILINE)
    if not gates:
        raise GenerateError("kubeadm's help lists no feature gates")
    return sorted(gates)


def _ask(program: Path, *words: str) -> str:
    command = [str(program.resolve()), *words]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("program", type=Path, help="kubeadm 1.31 or later, for this machine")


def run(arguments: argparse.Namespace) -> None:
    program = Program(arguments.program, KNOWN)
    kinds = {kind: program.schema(f"v1beta4.{kind}") for kind in KINDS}
    kinds["KubeProxyConfiguration"] = program.schema("v1alpha1.KubeProxyConfiguration")
    init_help = _ask(arguments.program, "init", "--help")
    kinds["ClusterConfiguration"]["properties"]["featureGates"] = {
        "type": "object",
        "properties": {gate: "boolean" for gate in read_gates(init_help)},
    }
    phases = {
        "InitConfiguration": read_phases(init_help),
        "JoinConfiguration": read_phases(_ask(arguments.program, "join", "--help")),
    }
    major, minor, *_ = tables.version_key(_ask(arguments.program, "version", "--output", "short"))
    path = arguments.schemas / "distros/kubeadm/types.schema.yaml"
    tables.update(path, HEADER, f"{major}.{minor}", {"$defs": kinds, "x-data": {"phases": phases}})
