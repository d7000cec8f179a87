"""What must hold when a plan is done: every node and object is as the new folder has it."""

from cluster import Machine, minor, require
from invariants import DATA_KINDS, names


def is_never_pruned(manifest):
    annotations = manifest["metadata"].get("annotations", {})
    for_argo = annotations.get("argocd.argoproj.io/sync-options", "").split(",")
    for_flux = annotations.get("kustomize.toolkit.fluxcd.io/prune")
    return "Prune=false" in for_argo and "Delete=false" in for_argo and for_flux == "disabled"


def is_endpoint_moot(cluster, machine, wanted):
    """Whether a node's endpoint may differ from the one that a fresh machine would get."""
    hosts = (machine.settings["endpoint"], wanted.settings["endpoint"])
    if cluster.distro == "k0s":  # Its file has none where each node balances for itself.
        return hosts == (cluster.new.endpoint, None)
    # k3s and RKE2 ask whether to found or to join only while they have no etcd data.
    return cluster.distro in ("k3s", "rke2") and machine.is_control_plane and None in hosts


def check_settings(cluster, machine, wanted):
    stale = machine.settings.get("marks", set()) - wanted.settings.get("marks", set())
    # Talos sets them again at once, and the others only at a restart.
    is_stated = cluster.distro != "talos" and "stale-node-config" in cluster.findings
    require(not stale or is_stated, "end", f"{machine.name}'s config brings back {stale}")
    parts = set(machine.settings | wanted.settings) - {"marks"}
    if is_endpoint_moot(cluster, machine, wanted):
        parts.remove("endpoint")
    # talosctl gives the same config under the contracts 1.12 and 1.13.
    if "contract" in parts and all(minor(m.settings["contract"]) > 11 for m in (machine, wanted)):
        parts.remove("contract")
    for part in sorted(parts):
        is_equal = machine.settings.get(part) == wanted.settings.get(part)
        require(is_equal, "end", f"{machine.name} differs in {part}")


def check_machines(cluster):
    new = cluster.new
    require(cluster.live() == cluster.machines, "end", "a dead machine remains")
    differing = {machine.identity for machine in cluster.machines} ^ set(new.identities.values())
    require(not differing, "end", f"the machines differ in {differing}")
    for machine in cluster.machines:
        wanted = Machine.of(new, machine.name)
        for part in ("version", "talos", "labels", "taints", "disks", "links", "is_evacuated"):
            is_equal = getattr(machine, part) == getattr(wanted, part)
            require(is_equal, "end", f"{machine.name} differs in {part}")
        is_on_path = wanted.replication in (None, machine.replication)
        require(is_on_path, "end", f"{machine.name} replicates elsewhere")
        check_settings(cluster, machine, wanted)
        # A kernel module that is no longer needed may stay.
        for path, lines in new.host_files.items():
            has_all = set(lines) <= set(machine.host_files.get(path, []))
            require(has_all, "end", f"{machine.name} differs in {path}")
    members = [machine for machine in cluster.disturbed if machine.is_control_plane]
    require(not members, 1, f"no gate follows the change to {names(members)}")


def check_end(cluster):
    new = cluster.new
    check_machines(cluster)
    for key, manifest in cluster.objects.items():
        if key[0] in DATA_KINDS:
            require(is_never_pruned(manifest), 7, f"GitOps may prune {key}")
        if key not in new.objects and key[2] == "cozystack.networking":
            require("mtu" not in str(manifest), "end", "the platform inherits an old MTU")
        elif key not in new.objects:
            require("object-remains" in cluster.findings, "end", f"{key} remains, unannounced")
    for key, manifest in new.objects.items():
        require(cluster.objects.get(key) == manifest, "end", f"{key} differs")
    for part in ("installer", "release", "services"):
        require(getattr(cluster, part) == getattr(new, part), "end", f"{part} differs")
    if cluster.distro == "kubeadm":
        require(cluster.shared == new.shared, "end", "kubeadm's ConfigMaps differ")
        require(cluster.published_endpoint == new.endpoint, "end", "cluster-info differs")
    if cluster.distro == "talos":
        require(cluster.talos_endpoints == new.members, "end", "the talosconfig differs")
    require(cluster.is_settled, "end", "nothing waits for the Cozystack upgrade")
