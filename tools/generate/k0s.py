"""Writes the keys of k0s's ClusterConfig, and the flags of `k0s install`.

REPOSITORY is a clone of k0sproject/k0s, with its tags.
"""

import argparse
import re
from pathlib import Path

import yaml

from . import history, tables
from .shapes import DURATION, closed
from .tables import GenerateError, Tree

HEADER = """
A ClusterConfig's `spec` and the flags of `k0s install`, from k0s's CRD and source (Apache-2.0).
Written by `python3 -m tools.generate k0s`. Hand-made facts go in rules.schema.yaml.
"""

# k0s reads its file without the CRD, and fills in most of what that calls `required`.
KEPT = ("type", "enum", "minimum", "maximum", "maxLength", "maxItems")

FUNCTION = re.compile(r"^func (\w+)\(.*?^\}", re.MULTILINE | re.DOTALL)
DECLARED = re.compile(
    r"(?:flagset|flags|Flags\(\))\."
    r"(Bool|Int|Duration|StringSlice|StringArray|StringToString|String|)"
    r'(?:Var)?P?\((?:[^"\n]*, )?"([\w-]+)", '
)
TYPES: dict[str, Tree] = {"Bool": "boolean", "Int": "integer", "Duration": DURATION}


def from_crd(schema: Tree) -> Tree:
    if schema.get("x-kubernetes-int-or-string") or schema.get("format") == "int64":
        # Only durations have either, and k0s takes both text and nanoseconds for them.
        return {"type": ["string", "integer"], "format": "go-duration"}
    if "properties" in schema:
        return closed({key: from_crd(inner) for key, inner in schema["properties"].items()})
    kept = {key: schema[key] for key in KEPT if key in schema}
    for key in ("items", "additionalProperties"):
        if key in schema:
            kept[key] = from_crd(schema[key])
    return kept["type"] if list(kept) == ["type"] else kept


def read_spec(release: history.Release) -> Tree:
    crd = yaml.load(release.read(r"static/.*_clusterconfigs\.yaml"), yaml.CSafeLoader)
    return from_crd(crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["properties"]["spec"])


def declared_flags(source: str, functions: dict[str, str]) -> dict[str, Tree]:
    """The flags that some code declares, and those of the flag sets that it adds."""
    flags = {name: TYPES.get(kind, "string") for kind, name in DECLARED.findall(source)}
    for called in re.findall(r"AddFlagSet\((?:config\.)?(\w+)\(", source):
        flags.update(declared_flags(functions[called], functions))
    return flags


def read_components(release: history.Release, source: str) -> list[str]:
    """What `--disable-components` takes."""
    constants = release.constants("pkg/constant")
    lists = re.findall(r"^var (?:available|deprecated)Components = [^}]*", source, re.MULTILINE)
    names = re.findall(r"constant\.(\w+)", "".join(lists))
    if not names:
        raise GenerateError(f"{release.tag}: pkg/config/cli.go lists no components")
    return sorted(constants[name] for name in names)


def read_install_flags(release: history.Release) -> dict[str, Tree]:
    source = release.read(r"pkg/config/cli\.go")
    functions = {found[1]: found[0] for found in FUNCTION.finditer(source)}
    schemas = {}
    for role in ("controller", "worker"):
        commands = release.read(rf"cmd/(install/(install|{role})|internal/debug)\.go")
        flags = declared_flags(commands, functions)
        if "disable-components" in flags:
            components = {"enum": read_components(release, source)}
            flags["disable-components"] = {"type": "array", "items": components}
        schemas[role] = closed(flags)
    return schemas


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("repository", type=Path, metavar="REPOSITORY")
    parser.add_argument("--since", default="1.27", metavar="MINOR", help="default: %(default)s")


def run(arguments: argparse.Namespace) -> None:
    path = arguments.schemas / "distros/k0s/config.schema.yaml"
    for version, release in history.newest_patches(arguments.repository, arguments.since).items():
        schemas = {"spec": read_spec(release), **read_install_flags(release)}
        tables.update(path, HEADER, version, {"$defs": schemas})
