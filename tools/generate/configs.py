"""Adds a minor of Kubernetes: the keys and types of KubeletConfiguration and other config files."""

import argparse
from pathlib import Path

from . import go_types, tables
from .go_types_source import Source
from .tables import Tree

HEADER = """
Written by `python3 -m tools.generate configs` from the Go types of Kubernetes (the Kubernetes
Authors, Apache-2.0). Do not edit: facts made by hand are in config-rules.schema.yaml.
"""
# The package of each kind, below k8s.io.
KINDS = {
    "CredentialProviderConfig": "kubelet/config/v1",
    "KubeSchedulerConfiguration": "kube-scheduler/config/v1",
    "KubeletConfiguration": "kubelet/config/v1beta1",
    "PodSecurityConfiguration": "pod-security-admission/admission/api/v1",
    "Policy": "apiserver/pkg/apis/audit/v1",
}
QUANTITY = {"type": ["string", "number"], "format": "quantity"}
# The types that decode themselves, and those of apimachinery, which then need not be at hand.
KNOWN: dict[str, Tree] = {
    "logs/api/v1.TimeOrMetaDuration": {"type": ["string", "integer"], "format": "go-duration"},
    "meta/v1.Duration": go_types.DURATION,
    "meta/v1.ObjectMeta": go_types.map_of({}),
    "meta/v1.Time": {"type": "string", "format": "date-time"},
    "meta/v1.TypeMeta": {"properties": {"apiVersion": "string", "kind": "string"}},
    "resource.Quantity": QUANTITY,
    "resource.QuantityValue": QUANTITY,
    "runtime.RawExtension": {"x-unchecked": "cozyc has no table for a plugin's arguments"},
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("version", help="the minor, such as 1.34")
    parser.add_argument(
        "staging",
        type=Path,
        help="staging/src/k8s.io of a checkout, or a folder with checkouts of api, apiserver, "
        "component-base, kube-scheduler, kubelet and pod-security-admission",
    )


def run(arguments: argparse.Namespace) -> None:
    source = Source({"k8s.io/": arguments.staging}, KNOWN, "json")
    kinds = {kind: source.schema(f"k8s.io/{path}", kind) for kind, path in KINDS.items()}
    path = arguments.schemas / "kubernetes/config-types.schema.yaml"
    tables.update(path, HEADER, arguments.version, {"$defs": kinds})
