"""Adds a release of Talos: the keys and types of its config and of each kind of document."""

import argparse
import re
from pathlib import Path

from . import go_types, tables
from .go_types_source import Package, Source
from .tables import GenerateError, Tree

HEADER = """
Written by `python3 -m tools.generate talos` from the Go types of Talos (Sidero Labs, MPL-2.0).
Do not edit: facts made by hand are in rules.schema.yaml and values.schema.yaml.
"""
MODULE = "github.com/siderolabs/talos/"
TYPES = "pkg/machinery/config/types"
SELECTORS = "pkg/machinery/cel/celenv"
MESSAGES = "pkg/machinery/api/resource/definitions"
REGISTRATION = re.compile(r'registry\.Register\(("?\w+"?), func\(.*?return &(\w+)\{\}', re.DOTALL)


def _value(name: str) -> Tree:
    return {"$ref": f"schemas/distros/talos/values.schema.yaml#/$defs/{name}"}


def _pem(*keys: str) -> Tree:
    return {"type": "object", "properties": {key: go_types.BASE64 for key in keys}}


ADDRESS = {"type": "string", "format": "ip"}
PREFIX = {"type": "string", "format": "ip-cidr"}
URL = {"type": "string", "format": "uri-reference"}
ARGUMENT = {"type": ["string", "array"], "items": "string"}

# What each type's own UnmarshalYAML or UnmarshalText takes.
KNOWN: dict[str, Tree] = {
    "block.ByteSize": _value("bytes"),
    "block.Size": _value("bytesOrPercent"),
    "cel.Expression": _value("expression"),
    "meta.Addr": ADDRESS,
    "meta.AddrPort": _value("addressAndPort"),
    "meta.ArgValue": ARGUMENT,
    "meta.Prefix": PREFIX,
    "meta.URL": URL,
    "nethelpers.FailOverMAC": {"enum": ["none", "active", "follow", "0", "1", "2"]},
    "nethelpers.HardwareAddr": _value("hexBytes"),
    "nethelpers.RoutingTable": _value("routingTable"),
    "netip.Addr": ADDRESS,
    "netip.AddrPort": _value("addressAndPort"),
    "netip.Prefix": PREFIX,
    "network.Addr": ADDRESS,
    "network.AddrPort": _value("addressAndPort"),
    "network.PortRange": _value("ports"),
    "network.Prefix": PREFIX,
    "os.FileMode": go_types.BASIC["uint32"],
    "time.Duration": go_types.DURATION,
    "v1alpha1.ArgValue": ARGUMENT,
    "v1alpha1.Base64Bytes": go_types.BASE64,
    "v1alpha1.DiskSize": _value("bytes"),
    "v1alpha1.Endpoint": URL,
    "v1alpha1.InstallDiskSizeMatcher": _value("sizeCondition"),
    "x509.PEMEncodedCertificate": _pem("crt"),
    "x509.PEMEncodedCertificateAndKey": _pem("crt", "key"),
    "x509.PEMEncodedKey": _pem("key"),
}
# Its decoder only trims the text of each item.
KNOWN["v1alpha1.ClusterInlineManifests"] = go_types.list_of(
    {"type": "object", "properties": {"contents": "string", "name": "string"}}
)


def read_kinds(checkout: Path) -> dict[str, Tree]:
    """The schema of each kind. The main document's is `v1alpha1`."""
    source = Source({MODULE: checkout}, KNOWN, "yaml")
    kinds = {}
    for folder in sorted({file.parent for file in (checkout / TYPES).rglob("*.go")}):
        package = source.package(MODULE + folder.relative_to(checkout).as_posix())
        for word, name in REGISTRATION.findall(package.text):
            kind = word.strip('"') if word.startswith('"') else package.constant(word)
            kinds[kind] = source.schema(package.path, name)
            if (name, "ControlplaneOnlyDocument") in package.methods:
                kinds[kind]["x-data"] = {"controlPlaneOnly": True}
    if "v1alpha1" not in kinds:
        raise GenerateError(f"{checkout}: no machine config is registered in {TYPES}")
    return dict(sorted(kinds.items()))


def _message_fields(checkout: Path, package: str, name: str) -> list[str]:
    definition, _ = Package(package, checkout / MESSAGES / package).types[name]
    return sorted(re.findall(r'protobuf:"[^"]*\bname=(\w+)', definition))


def read_selectors(checkout: Path) -> dict[str, Tree]:
    """The names that each kind of CEL selector may use, with the fields of each."""
    text = Package(SELECTORS, checkout / SELECTORS).text
    units = re.findall(r'^\t\{"(\w+)", \d', text, re.MULTILINE)
    selectors: dict[str, Tree] = {}
    for kind, body in re.findall(r"^var (\w+)Locator = (.*?)^\}\)", text, re.DOTALL | re.MULTILINE):
        declared = re.findall(r"(\w+) +(\w+)\.(\w+Spec)$", body, re.MULTILINE)
        messages = {name: (package, message) for name, package, message in declared}
        variables = {}
        for name, message in re.findall(r'cel\.Variable\("(\w+)", (?:.*string\((\w+)\.)?', body):
            variables[name] = _message_fields(checkout, *messages[message]) if message else []
        selectors[kind] = {"variables": variables}
        if "celUnitMultipliersConstants" in body:
            selectors[kind]["units"] = units
    return selectors


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("version", help="the release, such as 1.13.9")
    parser.add_argument("checkout", type=Path, help="siderolabs/talos at that release's tag")


def run(arguments: argparse.Namespace) -> None:
    path = arguments.schemas / "distros/talos/types.schema.yaml"
    kinds, selectors = read_kinds(arguments.checkout), read_selectors(arguments.checkout)
    table = {"$defs": kinds, "x-data": {"selectors": selectors}}
    tables.update(path, HEADER, arguments.version, table)
