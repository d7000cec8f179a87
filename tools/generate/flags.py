"""Writes the flags of the API server, controller manager, scheduler and kubelet.

Each FOLDER holds those four programs, of one version. Their help leaves out deprecated flags that
still work, so each is also asked about the flags of the other versions, and about those that
schemas/kubernetes/flag-rules.schema.yaml lists as hidden. Nothing is started: each has --help.
"""

import argparse
import re
from collections.abc import Iterable
from pathlib import Path

from . import programs, tables
from .shapes import DURATION, closed
from .tables import GenerateError, Tree

PROGRAMS = ("kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubelet")
HEADER = """
The flags of Kubernetes's programs, as the programs themselves report them.
Written by `python3 -m tools.generate flags`. Hand-made facts go in flag-rules.schema.yaml.
"""

FLAG = re.compile(r"^ {2,6}(?:-\w, )?--([\w.-]+)(?: (\S+))?  ", re.MULTILINE)
CHOICES = re.compile(
    r"(?:list of admission plugins|Preferred values|Insecure values): ((?:\w+, )*\w+)\."
)

# By the name that pflag prints for a type. A flag of any other type takes text.
TYPES: dict[str, Tree] = {
    "": "boolean",
    "duration": DURATION,
    "float": "number",
    "float32": "number",
    "int": "integer",
    "int32": {"type": "integer", "format": "int32"},
    "Level": {"type": "integer", "minimum": 0},
    "uint": {"type": "integer", "minimum": 0},
    "ip": {"type": "string", "format": "ip"},
    "mapStringString": "object",
    "portRange": {"type": "string", "format": "port-range"},
    "quantity": {"type": "string", "format": "quantity"},
    "strings": "array",
    "[]v1.Taint": {"type": "array", "items": {"format": "taint"}},
}

# How the refusal of a wrong value gives away the type of a hidden flag.
REFUSALS: dict[str, Tree] = {
    "ParseBool": "boolean",
    "ParseInt": "integer",
    "ParseUint": "integer",
    "ParseFloat": "number",
    "invalid duration": DURATION,
}


def listed_flags(text: str) -> dict[str, Tree]:
    """The schema of each flag in a program's help."""
    parts = FLAG.split(text)
    flags = {}
    for name, type_name, usage in zip(parts[1::3], parts[2::3], parts[3::3]):
        choices = {choice for series in CHOICES.findall(usage) for choice in series.split(", ")}
        if choices:
            flags[name] = {"type": "array", "items": {"enum": sorted(choices)}}
        else:
            flags[name] = TYPES.get(type_name or "", "string")
    return flags


def hidden_flags(program: Path, candidates: Iterable[str]) -> dict[str, Tree]:
    """The schema of each candidate that the program takes."""
    flags = {}
    for name in candidates:
        answer = programs.ask(program, f"--{name}=?", "--help").stdout
        if f"unknown flag: --{name}" not in answer:
            known = (schema for sign, schema in REFUSALS.items() if sign in answer)
            flags[name] = next(known, "string")
    return flags


def read_help(program: Path) -> dict[str, Tree]:
    flags = listed_flags(programs.ask(program, "--help").stdout)
    if not flags:
        raise GenerateError(f"{program}: --help lists no flags")
    return flags


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER")


def run(arguments: argparse.Namespace) -> None:
    path = arguments.schemas / "kubernetes/flags.schema.yaml"
    hidden = tables.read(path.with_name("flag-rules.schema.yaml"))["x-data"]["hidden"]
    names = {program: set(hidden.get(program, ())) for program in PROGRAMS}
    if path.exists():
        for program, schema in tables.read(path)["$defs"].items():
            names[program].update(schema["properties"])
    listed = {}
    for folder in arguments.folders:
        for program in PROGRAMS:
            listed[folder, program] = read_help(folder / program)
            names[program].update(listed[folder, program])
    for folder in arguments.folders:
        schemas = {}
        for program in PROGRAMS:
            flags = listed[folder, program]
            flags.update(hidden_flags(folder / program, names[program] - set(flags)))
            schemas[program] = closed(flags)
        tables.update(path, HEADER, programs.minor_version(folder), {"$defs": schemas})
