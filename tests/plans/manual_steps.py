"""What an operator does to the model by following a step's instructions."""

import re

from cluster import Event, Machine, minor, require

ADDRESS = re.compile(r"\b\d+\.\d+\.\d+\.\d+\b")


def join(cluster, step):
    machines = [Machine.of(cluster.new, name) for name in step["nodes"]]
    for machine in machines:
        machine.disks = []
        machine.is_fresh = True
        machine.has_role_label = False
        # These come from the cluster, whatever the new folder says.
        if cluster.distro == "kubeadm":
            fetched = cluster.shared if machine.is_control_plane else ("kubelet", "endpoint")
            machine.settings |= {part: cluster.shared[part] for part in fetched}
            is_upgraded = cluster.shared_version == machine.version
            require(is_upgraded or not machine.is_control_plane, 4, "it gets old static pods")
        elif cluster.distro == "k0s" and not machine.is_control_plane:
            machine.settings["kubelet"] = cluster.worker_profile()
    # It would bring every host of its file to the new version and config, with no gate.
    require("Run `k0sctl apply`" not in step["manual"], 1, "k0sctl restarts the other hosts too")
    cluster.machines += machines
    return Event(joined=machines)


def leave(cluster, step):
    machines = [cluster.find(name) for name in step["nodes"]]
    manual = step["manual"]
    for machine in machines:
        require(not cluster.stays(machine), "end", f"{machine.name} leaves for no reason")
        is_drained = f"kubectl drain {machine.name} " in manual
        require(is_drained == machine.is_alive, "commands", "only a live node can be drained")
        require(f"kubectl delete node {machine.name}`" in manual, "commands", "its Node remains")
        # k3s and RKE2 remove a member whose Node is deleted.
        if machine.is_control_plane and cluster.distro not in ("k3s", "rke2"):
            require(re.search("etcd(?! snapshot)", manual), 1, f"{machine.name} stays in etcd")
        cluster.machines.remove(machine)
    if step["action"] == "leave":
        strangers = set(ADDRESS.findall(manual)) - {machine.address for machine in machines}
        require(not strangers, "commands", f"the instructions name {strangers}")
    return Event(left=machines, drained=[machine for machine in machines if machine.is_alive])


def replace(cluster, step):
    left = leave(cluster, step).left
    return Event(left=left, joined=join(cluster, step).joined)


def restart(cluster, step):
    new = cluster.new
    machines = [cluster.find_live(name) for name in step["nodes"]]
    endpoint = re.search(r"Set `server` in \S+ to https://([^:]+):", step["manual"])
    held = re.search(r"but with `kubernetes.version: (\S+)`", step["manual"])
    for machine in machines:
        if endpoint:
            machine.settings["endpoint"] = endpoint[1]
            continue
        require(cluster.stays(machine), 2, f"the old {machine.name} gets the new one's files")
        if cluster.distro == "talos":
            # The generated config names the images of Kubernetes too.
            machine.settings = dict(new.settings[machine.name])
            machine.version = held[1] if held else new.version
        else:
            require(cluster.distro == "kubeadm", "commands", "the model does not know this step")
            machine.settings |= new.shared
            cluster.shared = dict(new.shared)
    return Event(stopped=machines)


def reconcile(cluster, step):
    """A Talos config restarts nothing if only its labels and taints differ."""
    machines = [cluster.find_live(name) for name in step["nodes"]]
    before = [(m.version, m.settings | {"marks": None}) for m in machines]
    restart(cluster, step)
    after = [(m.version, m.settings | {"marks": None}) for m in machines]
    return Event(stopped=[m for m, was, now in zip(machines, before, after) if was != now])


def prepare(cluster, step):
    if "host/" in step["manual"]:
        cluster.host_files = cluster.new.host_files
    repository = re.search(r"at that of (\d+\.\d+)", step["manual"])
    if repository:
        cluster.repository = minor(repository[1])
    return Event()


def change_pool(cluster, step):
    event = Event()
    for machine in map(cluster.find_live, step["nodes"]):
        machine.disks = cluster.new.nodes[machine.name].get("dataDisks", [])
        if "destroys their data" in step["manual"]:
            event.deleted.append("data")
        elif not machine.disks:
            event.emptied.append(machine)
    return event


def delete(cluster, step):
    """An offer to delete Packages that the platform made, which are in neither folder."""
    require("you can stop here" in step["manual"], 7, "the deletion is not optional")
    return Event()
