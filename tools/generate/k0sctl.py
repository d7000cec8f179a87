"""Writes the keys of k0sctl.yaml.

K0SCTL is a checkout of k0sproject/k0sctl, and RIG one of the k0sproject/rig that its go.mod names.
A k0sctl.yaml does not say which k0sctl will read it, so the table has no versions.
"""

import argparse
from pathlib import Path

from . import go_types_source, tables
from .shapes import closed
from .tables import Tree

HEADER = """
k0sctl.yaml, from the source of k0sctl and of rig (Apache-2.0).
Written by `python3 -m tools.generate k0sctl`. Hand-made facts go in rules.schema.yaml.
"""

K0SCTL = "github.com/k0sproject/k0sctl/"
RIG = "github.com/k0sproject/rig/v2"
API = K0SCTL + "pkg/apis/k0sctl.k0sproject.io/v1beta1"

KNOWN: dict[str, Tree] = {
    "time.Duration": {"type": ["string", "integer"], "format": "go-duration"},
    "version.Version": "string",
    "dig.Mapping": "object",
    "sshconfig.OptionArguments": "object",
    "v2.LocalhostConfig": {**closed({"enabled": "boolean"}), "type": ["boolean", "object"]},
}

# A spec's node is checked as a host by itself, and a bastion may have a bastion.
DEFINITIONS = {f"{API}/cluster.Host": "host", f"{RIG}/protocol/ssh.Config": "ssh"}


class Source(go_types_source.Source):
    def __init__(self, k0sctl: Path, rig: Path) -> None:
        super().__init__({K0SCTL: k0sctl, f"{RIG}/": rig, RIG: rig}, KNOWN, "yaml")
        self.definitions: dict[str, Tree] = {}

    def package(self, path: str) -> go_types_source.Package:
        package = super().package(path)
        # Outside KNOWN, a type's own decoder only sets defaults around the ordinary one.
        package.methods = set()
        return package

    def schema(self, path: str, name: str) -> Tree:
        definition = DEFINITIONS.get(f"{path}.{name}")
        if definition is None:
            return super().schema(path, name)
        if definition not in self.definitions:
            self.definitions[definition] = None
            self.definitions[definition] = super().schema(path, name)
        return {"$ref": f"#/$defs/{definition}"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("k0sctl", type=Path, metavar="K0SCTL")
    parser.add_argument("rig", type=Path, metavar="RIG")


def run(arguments: argparse.Namespace) -> None:
    source = Source(arguments.k0sctl, arguments.rig)
    cluster = source.schema(API, "Cluster")
    path = arguments.schemas / "distros/k0s/k0sctl.schema.yaml"
    tables.write(path, HEADER, {**cluster, "$defs": source.definitions})
