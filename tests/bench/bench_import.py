"""`import` and `check` of other tools' files must be linear in packages, labels and findings."""
import json
from pathlib import Path

from measure import COZYC, growth

RELEASE = "--cozystack 1.7.0"


def cozystack(kind, name, spec):
    metadata = {"name": name}
    return {"apiVersion": "cozystack.io/v1alpha1", "kind": kind, "metadata": metadata, "spec": spec}


def own_packages(count):
    objects = [cozystack("Package", "cozystack.cozystack-platform", {"variant": "isp-hosted"})]
    for number in range(count):
        name = f"acme.p{number}"
        needs = ["cozystack.networking"] + [f"acme.p{number // 2}"] * (number > 0)
        component = {"name": "main", "path": "chart", "install": {"namespace": f"p{number}"}}
        source = {
            "sourceRef": {"kind": "GitRepository", "name": "acme", "namespace": "cozy-system"},
            "variants": [{"name": "default", "dependsOn": needs, "components": [component]}],
        }
        objects += [cozystack("PackageSource", name, source), cozystack("Package", name, {})]
    return {"apiVersion": "v1", "kind": "List", "items": objects}


def labels(count):
    return {
        "node-name": "w1",
        "node-ip": "10.0.0.20",
        "server": "https://10.0.0.10:6443",
        "node-label": [f"example.com/l{number}=v" for number in range(count)],
    }


def secrets(count):
    """Each gives a finding, and all are on one line."""
    values = {f"k{number}": {"password": f"hünter{number}"} for number in range(count)}
    spec = {"variant": "isp-hosted", "components": {"platform": {"values": {"branding": values}}}}
    return cozystack("Package", "cozystack.cozystack-platform", spec)


def secrets_in_a_spec(count):
    values = secrets(count)["spec"]["components"]["platform"]["values"]
    return {
        "name": "a",
        "cozystack": {"version": "1.7.0", "values": values},
        "kubernetes": {"distro": "hosted"},
        "publishing": {"host": "a.example.com"},
        "rules": {"secret-in-spec": "warning"},
    }


def grown(what, command, make, count):
    for size in (count // 10, count):
        Path(f"{size}.json").write_text(json.dumps(make(size), ensure_ascii=False))
    small, large = (f"{COZYC} {command} {size}.json" for size in (count // 10, count))
    return growth(f"{command.split()[0]} of {count:,} {what}", small, large)


def bench_packages():
    yield from grown("own packages", f"import {RELEASE}", own_packages, 1800)
    yield from grown("own packages", f"check {RELEASE}", own_packages, 1800)


def bench_labels():
    yield from grown("labels", f"import {RELEASE}", labels, 10000)
    yield from grown("labels", "check", labels, 10000)


def bench_findings():
    yield from grown("secrets on one line", f"import {RELEASE}", secrets, 5000)
    yield from grown("secrets on one line", "check", secrets_in_a_spec, 5000)
