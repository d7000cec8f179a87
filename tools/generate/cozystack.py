"""Merges a release of Cozystack into schemas/catalog/.

`cozyc catalog` reads the checkout's charts, and Helm renders them. Without a checkout, this only
applies schemas/catalog/overlay.yaml again.
"""

import argparse
import copy
import os
import subprocess
import sys
from pathlib import Path

import yaml

from . import cozystack_apps, cozystack_render, tables
from .tables import GenerateError, Tree

CREDIT = """Written by `python3 -m tools.generate cozystack`. docs/upstream.md describes the form.
The facts come from the Cozystack project and the charts that it ships (Apache-2.0)."""
TALOS_PROFILE = Path("core/talos/images/talos/profiles/installer.yaml")
PLATFORM_SECTIONS = ("known", "talos", "values", "installer", "defaults", "presets")
# The sections that are a file of their name.
TABLES = {
    "packages": "The packages.",
    "kinds": "The versions of each kind that the packages' CRDs define.",
    "passed": "What the platform passes to its children, for the tests.",
    "offers": "The presets, instance types, profiles, images and GPUs that applications name.",
}
# The sections that hold a schema for each component, with their files.
SCHEMAS = {
    "chartKeys": ("chart-keys.schema.yaml", "The keys that each component's chart reads."),
    "chartRules": ("chart-rules.schema.yaml", "What each chart's values.schema.json demands."),
}
APPS = ("apps.schema.yaml", "Each kind of application, with the schema of its `spec` in $defs.")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("checkout", type=Path, nargs="?", help="a checkout of Cozystack")
    parser.add_argument("--release", help="the checkout's release, such as 1.7.3")
    parser.add_argument(
        "--near",
        action="store_true",
        help="the checkout is only a nearby commit, and the overlay has the differences",
    )
    parser.add_argument(
        "--cozyc",
        default=os.environ.get("COZYC", "build/cozyc"),
        help="the program (default: $COZYC, or build/cozyc)",
    )


def extract(checkout: Path, cozyc: str) -> Tree:
    packages = checkout / "packages"
    command = [cozyc, "catalog", str(packages / cozystack_render.PLATFORM), "--like", "none"]
    text = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    release: Tree = {"chartKeys": {}, "chartRules": {}, "apps": {}}
    release.update(yaml.load(text, yaml.CSafeLoader))
    cozystack_apps.add_name_limits(packages, release["apps"])
    release["offers"] = cozystack_apps.offers(packages)
    release["kinds"] = cozystack_render.add_resources(packages, release["packages"])
    release["passed"] = {}
    for component, values in cozystack_render.passed_values(packages):
        release["passed"] = patched(release["passed"], {component: values})
    release["talos"] = tables.read(packages / TALOS_PROFILE)["version"].removeprefix("v")
    return release


def load(folder: Path) -> dict[str, Tree]:
    """Each release that the tables hold."""
    if not (folder / "releases.yaml").exists():
        return {}
    dated = tables.read(folder / "platform.yaml")
    for section in TABLES:
        dated[section] = tables.read(folder / f"{section}.yaml")
    for section, (file, _) in SCHEMAS.items():
        dated[section] = tables.read(folder / file)["$defs"]
    apps = tables.read(folder / APPS[0])
    releases = {}
    for name in tables.read(folder / "releases.yaml")["releases"]:
        schemas = tables.select(apps["$defs"], name)
        releases[name] = tables.select(dated, name)
        releases[name]["apps"] = {
            kind: {**definition, "schema": schemas[kind]}
            for kind, definition in tables.select(apps["x-data"], name).items()
        }
    return releases


def sort_keys(tree: Tree) -> Tree:
    if isinstance(tree, dict):
        return {key: sort_keys(tree[key]) for key in sorted(tree)}
    return tree


def folded_apps(releases: dict[str, Tree]) -> Tree:
    """The schemas stand apart, where the validator and its audit look for them."""
    definitions: Tree = {name: {} for name in releases}
    schemas: Tree = {name: {} for name in releases}
    for name, tree in releases.items():
        for kind, definition in sort_keys(tree["apps"]).items():
            schemas[name][kind] = definition.pop("schema")
            definitions[name][kind] = definition
    return {"x-data": tables.fold(definitions), "$defs": tables.fold(schemas)}


def save(folder: Path, releases: dict[str, Tree]) -> None:
    def folded(section: str) -> Tree:
        return tables.fold({name: sort_keys(tree[section]) for name, tree in releases.items()})

    files = {
        "releases.yaml": ("The releases.", {"releases": sorted(releases, key=tables.version_key)}),
        "platform.yaml": (
            "The platform and installer charts.",
            {section: folded(section) for section in PLATFORM_SECTIONS},
        ),
    }
    for section, title in TABLES.items():
        files[f"{section}.yaml"] = (title, folded(section))
    for section, (file, title) in SCHEMAS.items():
        # The index tells whether a release has a chart, without a read of its schema.
        index = {
            name: dict.fromkeys(sorted(tree[section]), True) for name, tree in releases.items()
        }
        files[file] = (title, {"x-data": tables.fold(index), "$defs": folded(section)})
    files[APPS[0]] = (APPS[1], folded_apps(releases))
    for file, (title, table) in files.items():
        tables.write(folder / file, f"{title}\n{CREDIT}", table)


def patched(tree: Tree, changes: Tree) -> Tree:
    """A JSON merge patch (RFC 7386): maps merge, a null removes, and all else replaces."""
    if not isinstance(changes, dict):
        return copy.deepcopy(changes)
    result = copy.deepcopy(tree) if isinstance(tree, dict) else {}
    for key, change in changes.items():
        if change is None:
            result.pop(key, None)
        else:
            result[key] = patched(result.get(key), change)
    return result


def add_announced(releases: dict[str, Tree], announced: dict[str, Tree]) -> None:
    """Makes the releases whose own tree was never at hand."""
    for name in sorted(announced, key=tables.version_key):
        base = announced[name].get("like", name)
        if base not in releases:
            print(f"note: {name} is left out until the tables have {base}", file=sys.stderr)
        elif releases.get(name, {}).get("known") != "rendered":
            changes = {**announced[name].get("changes", {}), "known": "source"}
            releases[name] = patched(releases[base], changes)


def apply_overlay(name: str, release: Tree, overlay: Tree) -> Tree:
    packages = release["packages"]
    for package in packages.values():
        package.pop("follows", None)
        # The templates show by themselves that a package is optional.
        if package.get("when") != "optional":
            package.pop("when", None)
    for condition, members in overlay["conditions"].items():
        for member in packages.keys() & members:
            packages[member]["when"] = condition
    for follower in packages.keys() & overlay["follows"]:
        packages[follower]["follows"] = overlay["follows"][follower]
    return patched(release, tables.select(overlay["corrections"], name))


def run(arguments: argparse.Namespace) -> None:
    folder = arguments.schemas / "catalog"
    overlay, releases = tables.read(folder / "overlay.yaml")["generator"], load(folder)
    if arguments.checkout:
        name = (arguments.release or "").removeprefix("v")
        if len(tables.version_key(name)) != 3:
            raise GenerateError("a checkout needs --release, such as `--release 1.7.3`")
        releases[name] = extract(arguments.checkout, arguments.cozyc)
        releases[name]["known"] = "source" if arguments.near else "rendered"
    add_announced(releases, overlay["announced"])
    save(folder, {name: apply_overlay(name, tree, overlay) for name, tree in releases.items()})
