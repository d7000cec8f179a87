"""Writes the keys of k3s's and RKE2's config.yaml.

REPOSITORY is a clone of rancher/rke2, with its tags. RKE2 does not start unless it says of each
flag of its k3s whether it keeps it, so its source lists the keys of both. It gives no types: those
are in schemas/distros/rancher/values.schema.yaml, which must have every key.
"""

import argparse
import re
from pathlib import Path

from . import history, tables
from .shapes import closed
from .tables import GenerateError

HEADER = """
The keys that a server and an agent of {} take, from RKE2's source (Apache-2.0).
Written by `python3 -m tools.generate k3s`. Their types are in ../rancher/values.schema.yaml.
"""

WRAPPED = re.compile(r'^\t\t"([\w-]+)": +(\w+|\{)', re.MULTILINE)
DECLARED = re.compile(r"cli\.\w+Flag\{\s+Name: +(.*),")
OWN_FLAGS = {
    "server": r"pkg/(cli/cmds/(root|server)|rke2/rke2)\.go",
    "agent": r"pkg/cli/cmds/(root|agent)\.go",
}


def evaluate(expression: str, release: history.Release) -> str:
    """The value of a sum of texts and constants, such as `images.ETCD + "-extra"`."""
    text = ""
    for term in expression.split(" + "):
        if term.startswith('"'):
            text += term.strip('"')
            continue
        package, _, name = term.partition(".")
        constants = release.constants(f"pkg/{package}")
        if name not in constants:
            raise GenerateError(f"{release.tag}: cannot read the flag name {expression}")
        text += constants[name]
    return text


def read_keys(release: history.Release, role: str) -> dict[str, set[str]]:
    """The keys of one role, by distro."""
    wrapped = dict(WRAPPED.findall(release.read(rf"pkg/cli/cmds/{role}\.go")))
    if not wrapped:
        raise GenerateError(f"{release.tag}: the {role} wraps no flag of k3s")
    kept = {name for name, treatment in wrapped.items() if treatment not in ("drop", "dropFlag")}
    own = {evaluate(name, release) for name in DECLARED.findall(release.read(OWN_FLAGS[role]))}
    return {"k3s": set(wrapped), "rke2": kept | own}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("repository", type=Path, metavar="REPOSITORY")
    parser.add_argument("--since", default="1.23", metavar="MINOR", help="default: %(default)s")


def run(arguments: argparse.Namespace) -> None:
    values = arguments.schemas / "distros/rancher/values.schema.yaml"
    typed = set(tables.read(values)["properties"])
    for version, release in history.newest_patches(arguments.repository, arguments.since).items():
        keys = {role: read_keys(release, role) for role in OWN_FLAGS}
        for distro, title in (("k3s", "k3s"), ("rke2", "RKE2")):
            untyped = (keys["server"][distro] | keys["agent"][distro]) - typed
            if untyped:
                raise GenerateError(f"{values}: give a type to {', '.join(sorted(untyped))}")
            schemas = {role: closed({name: {} for name in keys[role][distro]}) for role in keys}
            path = arguments.schemas / "distros" / distro / "keys.schema.yaml"
            tables.update(path, HEADER.format(title), version, {"$defs": schemas})
