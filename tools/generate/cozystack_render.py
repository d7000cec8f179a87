"""What each package of a Cozystack checkout provides and uses, from rendering it with Helm."""

import functools
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import yaml

from .tables import GenerateError, Tree

PLATFORM = Path("core/platform")
KUBERNETES = "1.34.0"
# An ordinary cluster. Without MASTER_NODES, Kube-OVN's chart would look for live nodes.
CLUSTER: Tree = {
    "publishing": {"host": "example.com", "apiServerEndpoint": "https://192.0.2.1:6443"},
    "networking": {"kubeovn": {"MASTER_NODES": "192.0.2.1"}},
}
# All that makes the platform pass values on. A release ignores the keys that it does not have.
EVERY_FEATURE: Tree = {
    "authentication": {"oidc": {"enabled": True}},
    "backupStorage": {"region": "eu-1"},
    "gpu": {
        "replaceDefaults": True,
        "permittedHostDevices": {
            "pciHostDevices": [{"resourceName": "example.com/card"}],
            "mediatedDevices": [{"resourceName": "example.com/slice"}],
        },
        "mediatedDevicesConfiguration": {"mediatedDeviceTypes": ["slice"]},
        "vgpuDeviceManager": {"enabled": True},
        "vgpuManager": {"repository": "example.com", "version": "1"},
    },
    "networking": {**CLUSTER["networking"], "encryption": {"enabled": True}},
    "publishing": {**CLUSTER["publishing"], "proxyProtocol": True},
    "telemetry": {"disabled": True},
}
# Kubernetes serves these groups, and so do the ones without a dot.
BUILT_IN = re.compile(
    r"[^.]*|(admissionregistration|apiextensions|apiregistration|certificates|coordination"
    r"|discovery|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling"
    r"|storage)\.k8s\.io"
)
STANDING_NAMESPACES = {"default", "kube-system", "kube-public", "cozy-system", "cozy-fluxcd"}

# A field of a package in the catalog, and one of its items.
Fact = tuple[str, str]


def dig(tree: Tree, path: str) -> Tree:
    for key in path.split("."):
        tree = tree.get(key) if isinstance(tree, dict) else None
    return tree


def outline_definition(text: str) -> Tree:
    """A CRD without its schemas, which are most of what is rendered, or None if it is not plain."""
    group = re.search(r"^ {1,4}group: \"?([\w.-]+)", text, re.MULTILINE)
    kind = re.search(r"^ {1,4}names:\n(?:.*\n)*? +kind: \"?(\w+)", text, re.MULTILINE)
    versions = re.findall(r"^[ -]{2,8}name: \"?(v\d\w*)\"?$", text, re.MULTILINE)
    if not group or not kind or not versions:
        return None
    return {
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"any.{group[1]}"},
        "spec": {"names": {"kind": kind[1]}, "versions": [{"name": name} for name in versions]},
    }


def parse_objects(text: str) -> Iterator[Tree]:
    for document in re.split(r"^---.*\n", text, flags=re.MULTILINE):
        is_definition = re.search(r"^kind: CustomResourceDefinition$", document, re.MULTILINE)
        outline = outline_definition(document) if is_definition else None
        tree = outline or yaml.load(document, yaml.CBaseLoader)
        if isinstance(tree, dict):
            yield from tree.get("items") or [tree]


def facts_of(item: Tree) -> Iterator[Fact]:
    kind = item.get("kind", "")
    yield "usesApis", item.get("apiVersion", "").rpartition("/")[0]
    if namespace := dig(item, "metadata.namespace"):
        yield "usesNamespaces", namespace
    if kind == "Namespace":
        yield "creates", item["metadata"]["name"]
    elif kind in ("CustomResourceDefinition", "APIService"):
        group = item["metadata"]["name"].partition(".")[2]
        yield "serves", group
        for version in dig(item, "spec.versions") or []:
            yield "kinds", f"{group}/{version['name']}/{item['spec']['names']['kind']}"
    elif kind == "ApplicationDefinition":
        yield "serves", "apps.cozystack.io/" + item["spec"]["application"]["kind"]
    elif kind.endswith("AdmissionPolicy"):
        for rule in dig(item, "spec.matchConstraints.resourceRules") or []:
            yield from (("usesApis", group) for group in rule["apiGroups"])


def helm_template(chart: Path, release: str, namespace: str, files: list[Path], values: str) -> str:
    command = ["helm", "template", release, str(chart), "--namespace", namespace, "--include-crds"]
    command += ["--kube-version", KUBERNETES, *(f"--values={file}" for file in files), "--values=-"]
    done = subprocess.run(command, input=values, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        reason = re.search(r"^Error: (.*)", done.stderr, re.MULTILINE)
        raise GenerateError(f"{chart} does not render: {reason[1] if reason else done.stderr}")
    return done.stdout


def render_platform(packages: Path, variant: str, values: Tree) -> list[Tree]:
    """The platform chart's objects, without the one template that needs a live cluster."""
    with tempfile.TemporaryDirectory() as folder:
        chart = Path(folder, "platform")
        shutil.copytree(
            packages / PLATFORM, chart, ignore=shutil.ignore_patterns("repository.yaml")
        )
        preset = chart / f"values-{variant}.yaml"
        text = helm_template(chart, "platform", "cozy-system", [preset], json.dumps(values))
    return [item for item in yaml.load_all(text, yaml.CSafeLoader) if item]


class Checkout:
    """The packages/ folder of a checkout, as a stock cluster would install it."""

    def __init__(self, packages: Path, oidc: bool) -> None:
        self.packages = packages
        values = {**CLUSTER, "authentication": {"oidc": {"enabled": oidc}}}
        self.objects = {
            (item["kind"], item["metadata"]["name"]): item
            for item in render_platform(packages, "isp-full-generic", values)
        }
        secret = self.objects["Secret", "cozystack-values"]
        self.shared_values = yaml.safe_load(secret["stringData"]["values.yaml"])

    def sources(self) -> dict[str, Tree]:
        return {
            name: item for (kind, name), item in self.objects.items() if kind == "PackageSource"
        }

    def facts(self, package: str, component: Tree) -> frozenset[Fact]:
        child = self.objects.get(("Package", package))
        passed = (dig(child, "spec.components") or {}).get(component["name"])
        return _rendered_facts(
            self.packages / component["path"],
            component["install"].get("releaseName", component["name"]),
            component["install"]["namespace"],
            tuple(component.get("valuesFiles", [])),
            json.dumps({**self.shared_values, **(dig(passed, "values") or {})}),
        )


@functools.cache
def _rendered_facts(
    chart: Path, release: str, namespace: str, files: tuple[str, ...], values: str
) -> frozenset[Fact]:
    text = helm_template(chart, release, namespace, [chart / file for file in files], values)
    return frozenset(fact for item in parse_objects(text) for fact in facts_of(item))


def _variant_resources(checkout: Checkout, package: str, variant: Tree) -> dict[str, list[str]]:
    """What it provides, and what it takes from other packages."""
    found: dict[str, set[str]] = {
        field: set() for field in ("creates", "serves", "usesNamespaces", "usesApis", "kinds")
    }
    own_namespaces = set()
    for component in variant.get("components") or []:
        if "install" in component:
            own_namespaces.add(component["install"]["namespace"])
            for field, name in checkout.facts(package, component):
                found[field].add(name)
    found["creates"] -= own_namespaces
    found["usesNamespaces"] -= own_namespaces | found["creates"] | STANDING_NAMESPACES
    found["usesApis"] -= found["serves"] | {
        api for api in found["usesApis"] if BUILT_IN.fullmatch(api)
    }
    return {field: sorted(names) for field, names in found.items() if names}


def passed_values(packages: Path) -> Iterator[tuple[str, Tree]]:
    """What the platform gives each "package/component", once for each way to configure it."""
    for variant, gpu in (("isp-full", "default"), ("isp-full-generic", "vgpu")):
        bundles = {
            "enabledPackages": ["cozystack.gpu-operator"],
            "iaas": {"gpuOperatorVariant": gpu},
        }
        for item in render_platform(packages, variant, {**EVERY_FEATURE, "bundles": bundles}):
            for name, component in (dig(item, "spec.components") or {}).items():
                package = item["metadata"]["name"].removeprefix("cozystack.")
                yield f"{package}/{name}", component["values"]


def add_resources(packages: Path, catalog: dict[str, Tree]) -> Tree:
    """Fills in the catalog's packages. One that does not render keeps its `unknown`.

    Returns the versions of each kind of each API group that they define.
    """
    defined: set[str] = set()
    stock, with_oidc = Checkout(packages, oidc=False), Checkout(packages, oidc=True)
    for name, source in stock.sources().items():
        entry = catalog[name.removeprefix("cozystack.")]
        try:
            for variant in source["spec"]["variants"]:
                checkout = with_oidc if variant["name"] == "oidc" else stock
                resources = _variant_resources(checkout, name, variant)
                defined.update(resources.pop("kinds", []))
                entry.get("variants", {"default": entry})[variant["name"]].update(resources)
            entry.pop("unknown", None)
        except GenerateError as error:
            print(f"note: the resources of {name} stay unknown: {error}", file=sys.stderr)
    kinds: Tree = {}
    for group, version, kind in (name.split("/") for name in sorted(defined)):
        kinds.setdefault(group, {}).setdefault(kind, []).append(version)
    return kinds
