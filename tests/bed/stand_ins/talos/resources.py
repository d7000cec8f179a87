"""What `talosctl get` reads and `upgrade-k8s` watches, with upstream's names and fields."""
import json
import time

from ..common import facts
from .messages import Refusal, encode, plain
from .services import COMPONENTS, ETCD_DATA

CONFIG = "MachineConfigs.config.talos.dev"
# The namespace of each type, and the names by which the scripts ask for it.
TYPES = {
    CONFIG: ("config", "machineconfig"),
    "APIServerConfigs.kubernetes.talos.dev": ("controlplane", "apiserverconfigs"),
    "AddressStatuses.net.talos.dev": ("network", "addresses"),
    "DiscoveredVolumes.block.talos.dev": ("runtime", "discoveredvolumes"),
    "Disks.block.talos.dev": ("runtime", "disks"),
    "LinkStatuses.net.talos.dev": ("network", "links"),
    "MachineStatuses.runtime.talos.dev": ("runtime", "machinestatus"),
    "SecurityStates.talos.dev": ("runtime", "securitystate"),
    "SystemDisks.block.talos.dev": ("runtime", "systemdisk"),
    "TimeStatuses.v1alpha1.talos.dev": ("runtime", "timestatus"),
    "Versions.runtime.talos.dev": ("runtime",),
}
# What each disk holds.
DISKS = {"sda": "", "sdb": ""}


def of_definitions():
    for kind, (namespace, *aliases) in TYPES.items():
        spec = {"resource_type": kind, "default_namespace": namespace, "all_aliases": aliases}
        encoded = encode("cosi.resource.meta.ResourceDefinitionSpec", **spec)
        yield "ResourceDefinitions", kind.lower(), {}, encoded


def of_machine(system):
    known = facts()
    yield "Versions", "version", {"version": f"v{system.version}"}
    yield "MachineStatuses", "machine", {"stage": system.stage()}
    yield "SecurityStates", "securitystate", {"secureBoot": known.get("secure_boot", False)}
    yield "TimeStatuses", "node", {"synced": known.get("clock_in_sync", True)}
    for link in "eth0", "lo":
        yield "LinkStatuses", link, {}
    for address in system.addresses():
        yield "AddressStatuses", f"eth0/{address}/24", {"address": f"{address}/24"}
    yield "Disks", "loop0", {"dev_path": "/dev/loop0"}
    for name, content in known.get("talos_disks", DISKS).items():
        path = f"/dev/{name}"
        yield "Disks", name, {"dev_path": path, "symlinks": [f"/dev/disk/by-id/ata-{name}"]}
        yield "DiscoveredVolumes", name, {"dev_path": path, "name": content}
    if path := known.get("talos_disk"):
        yield "SystemDisks", "system-disk", {"devPath": path}
        if ETCD_DATA.exists():
            spec = {"dev_path": f"{path}4", "name": "xfs", "partition_label": "EPHEMERAL"}
            yield "DiscoveredVolumes", f"{path[5:]}4", spec


def of_config(system):
    config, services = system.config, system.services
    encoded = encode("resource.config.MachineConfigSpec", yaml_marshalled=config.text.encode())
    yield "MachineConfigs", "v1alpha1", config.text, encoded
    yield "KubeletSpecs", "kubelet", {}, plain(config.machine["kubelet"]["image"])
    if services and services.is_kubelet_up:
        yield "Services", "kubelet", {}, plain(True, True)
    for name, (kind, _) in COMPONENTS.items():
        if services and name in services.components:
            version, section = services.components[name]
            fields = [section["image"]] if name == "kube-apiserver" else [True, section["image"]]
            yield kind, name, {}, plain(*fields), version


def resource(request, name, spec, encoded=b"", version=1):
    metadata = {"namespace": request.namespace, "type": request.type, "id": name}
    metadata |= {"version": str(version), "phase": "running"}
    if request.type == CONFIG:
        metadata["annotations"] = {"talos.dev/yaml-spec": "1"}
    spec = {"yaml_spec": json.dumps(spec), "proto_spec": encoded}
    return {"metadata": metadata, "spec": spec}


def matching(system, request):
    if request.type == CONFIG and not system.config:
        raise Refusal("PERMISSION_DENIED", "not authorized")
    found = [*of_definitions(), *of_machine(system), *(of_config(system) if system.config else [])]
    kind = request.type.partition(".")[0]
    return {each[1]: resource(request, *each[1:]) for each in found if each[0] == kind}


def list_all(system, request):
    return [{"resource": each} for each in matching(system, request).values()]


def get(system, request):
    if not (found := matching(system, request).get(request.id)):
        raise Refusal("NOT_FOUND", f"resource {request.type}({request.id}) doesn't exist")
    return [{"resource": found}]


def watch(system, request):
    """False is not sent. It lets the server see that the client has gone."""
    last, restarts = get(system, request)[0]["resource"], system.services.kubelet_restarts
    yield {"event": []}  # The client takes the first reply as a sign that the watch has begun.
    yield {"event": [{"resource": last}]}
    while True:
        time.sleep(0.3)
        found = matching(system, request).get(request.id)
        if request.id == "kubelet" and restarts != system.services.kubelet_restarts:
            found, restarts = None, system.services.kubelet_restarts
        kind = "DESTROYED" if not found else "UPDATED" if last else "CREATED"
        event = {"resource": found or last, "event_type": kind}
        yield found != last and {"event": [event | ({"old": last} if kind == "UPDATED" else {})]}
        last = found


METHODS = {"Get": get, "List": list_all, "Watch": watch}
