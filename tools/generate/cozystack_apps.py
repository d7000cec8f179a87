"""What a checkout offers to applications, and the longest name that each kind's chart can bear."""

import json
import re
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import yaml

from .cozystack_render import dig, helm_template, parse_objects
from .tables import GenerateError, Tree

# Helm's limit, which Cozystack's API enforces on the prefix and the name together.
LONGEST_RELEASE = 53
# The longest name of an object. A CronJob and a StatefulSet put theirs in a label, with a suffix.
LONGEST_NAMES = {
    ("v1", "Service"): 63,
    ("batch/v1", "Job"): 63,
    ("batch/v1", "CronJob"): 52,
    ("apps/v1", "StatefulSet"): 52,
}
# The limits of operators' own validation, which a checkout does not show.
OPERATOR_NAMES = {
    ("postgresql.cnpg.io/v1", "Cluster"): 50,
    ("databases.spotahome.com/v1", "RedisFailover"): 48,
}
NAMESPACE = "tenant-a"
SERVICES = ("etcd", "ingress", "monitoring", "seaweedfs")
# What the operator passes to the charts of a tenant that has every service.
INJECTED: Tree = {
    "_cluster": {"root-host": "example.com", "cluster-domain": "cozy.local"},
    "_namespace": {"host": "a.example.com", **dict.fromkeys(SERVICES, NAMESPACE)},
}
PRESET = re.compile(r'"([\w.]+)" +\(dict "cpu" "(\w+)" +"memory" "(\w+)"')


def _objects(folder: Path, pattern: str) -> Iterator[Tree]:
    for path in sorted(folder.glob(pattern)):
        yield from filter(None, yaml.load_all(path.read_text(encoding="utf-8"), yaml.CSafeLoader))


def _texts(folder: Path, pattern: str) -> str:
    return "".join(path.read_text(encoding="utf-8") for path in sorted(folder.glob(pattern)))


def offers(packages: Path) -> Tree:
    """The names that an application's fields may refer to."""
    presets = PRESET.findall(_texts(packages, "library/cozy-lib/templates/_resourcepresets.tpl"))
    found: Tree = {
        "presets": {name: {"cpu": cpu, "memory": memory} for name, cpu, memory in presets},
        "instanceTypes": {},
        "profiles": [],
        "images": {},
    }
    for item in _objects(packages, "system/kubevirt-instancetypes/templates/*.yaml"):
        name = item["metadata"]["name"]
        if item["kind"] == "VirtualMachineClusterPreference":
            found["profiles"] = sorted([*found["profiles"], name])
        elif item["kind"] == "VirtualMachineClusterInstancetype":
            sizes = {key: str(item["spec"][key]["guest"]) for key in ("cpu", "memory")}
            found["instanceTypes"][name] = sizes
    for values in _objects(packages, "system/vm-default-images/values.yaml"):
        found["images"] = {image["name"]: image["storage"] for image in values["images"]}
    devices = _texts(packages, "core/platform/files/gpu-*.yaml")
    found["gpus"] = sorted(set(re.findall(r"^[ -]*resourceName: (\S+)", devices, re.MULTILINE)))
    return found


def _chart_of(packages: Path, kind: str, package: str) -> Path | None:
    """An ApplicationDefinition names an artifact, whose name ends with a component's."""
    artifacts = [
        dig(item, "spec.release.chartRef.name") or ""
        for item in _objects(packages, "system/*/cozyrds/*.yaml")
        if dig(item, "spec.application.kind") == kind
    ]
    for source in _objects(packages, f"core/platform/sources/{package}.yaml"):
        variant = source["spec"]["variants"][0]
        for component in variant["components"]:
            if any(name.endswith(f"-{variant['name']}-{component['name']}") for name in artifacts):
                return packages / str(component["path"])
    return None


def _options(schema: Tree, path: str = "") -> Iterator[dict[str, Tree]]:
    """Each switch that is off by default, turned on. A backup needs its schedule too."""
    fields = schema.get("properties", {})
    for name, field in fields.items():
        if field.get("type") == "boolean" and not field.get("default"):
            option: dict[str, Tree] = {path + name: True}
            if name == "enabled" and dig(fields, "schedule.default") == "":
                option[path + "schedule"] = "0 2 * * *"
            yield option
        yield from _options(field, f"{path}{name}.")


def _nested(option: dict[str, Tree]) -> Tree:
    values: Tree = {}
    for path, value in option.items():
        *above, key = path.split(".")
        holder = values
        for part in above:
            holder = holder.setdefault(part, {})
        holder[key] = value
    return values


def _limits(chart: Path, prefix: str, option: dict[str, Tree]) -> list[Tree]:
    """Renders with the longest name that the API takes, and sees what grows too long."""
    release = prefix.ljust(LONGEST_RELEASE, "x")
    values = json.dumps({**INJECTED, **_nested(option)})
    try:
        objects = list(parse_objects(helm_template(chart, release, NAMESPACE, [], values)))
    except GenerateError:
        return []  # The option needs others beside it.
    limits = []
    for item in objects:
        kind = (item.get("apiVersion"), item.get("kind"))
        most = LONGEST_NAMES.get(kind) or OPERATOR_NAMES.get(kind)
        excess = len(item["metadata"]["name"]) - most if most else 0
        if excess > 0:
            limit = {"longest": LONGEST_RELEASE - len(prefix) - excess, "object": item["kind"]}
            if "delete" in (dig(item, "metadata.annotations") or {}).get("helm.sh/hook", ""):
                limit["deletes"] = True
            if kind in OPERATOR_NAMES:
                limit["operator"] = True
            if option:
                limit["when"] = dict.fromkeys(option, True)
            limits.append(limit)
    return sorted(limits, key=lambda limit: int(limit["longest"]))


def _adds_nothing(limit: Tree, kept: list[Tree]) -> bool:
    return any(
        other["object"] == limit["object"]
        and other.get("deletes") == limit.get("deletes")
        and other.get("when") in (None, limit.get("when"))
        and other["longest"] <= limit["longest"]
        for other in kept
    )


def name_limits(packages: Path, kind: str, definition: Tree) -> list[Tree]:
    """What limits the name of this kind more than the API does, and under which options."""
    source = _chart_of(packages, kind, definition["package"])
    kept: list[Tree] = []
    if not source or not definition["prefix"]:
        return kept
    with tempfile.TemporaryDirectory() as folder:
        chart = Path(shutil.copytree(source, Path(folder, "chart")))
        # Offline a look-up finds nothing, and the charts refuse an instance type that is not found.
        for path in chart.glob("templates/**/*.yaml"):
            text = path.read_text(encoding="utf-8")
            path.write_text(text.replace('lookup "instancetype.', 'dict "'), encoding="utf-8")
        options: list[dict[str, Tree]] = [{}, *_options(definition["schema"])]
        for option in options:
            for limit in _limits(chart, definition["prefix"], option):
                if not _adds_nothing(limit, kept):
                    kept.append(limit)
    return kept


def add_name_limits(packages: Path, apps: Tree) -> None:
    for kind, definition in apps.items():
        if limits := name_limits(packages, kind, definition):
            definition["names"] = limits
