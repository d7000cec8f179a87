"""The seven invariants of docs/changes.md, judged after each step."""

from cluster import minor, require
from drafts import LAST_MINOR_WITH_GATE, REMOVED_GATE

K0S_CONTAINERD = "/etc/k0s/containerd.d/cozystack.toml"
FIRST_K0S_WITH_CONTAINERD_2 = 36
# Talos 1.N runs Kubernetes up to 1.(N + 23), by its support matrix.
TALOS_TO_KUBERNETES = 23
DATA_SERVICES = ("etcd", "monitoring", "seaweedfs")
DATA_KINDS = ("Tenant", "Postgres", "PersistentVolumeClaim", "Package")


def names(machines):
    return ", ".join(machine.name for machine in machines)


def quorum(cluster, event):
    members, servers = cluster.members(), cluster.servers()
    needed = len(members) // 2 + 1
    require(len(servers) >= needed, 1, f"{len(servers)} of {len(members)} members are alive")
    if any(machine.is_control_plane for machine in event.stopped):
        is_stated = "api-outage" in cluster.findings
        require(len(servers) > needed or is_stated, 1, "quorum is lost, and no warning says so")
    if any(machine.is_control_plane for machine in event.joined):
        require(servers == members, 1, "etcd takes no new member while another is dead")


def one_at_a_time(cluster, event):
    if event.disturbed():
        require(cluster.is_gated, 1, "a machine changes before the first gate")
    members = {machine.name for machine in event.disturbed() if machine.is_control_plane}
    if members:
        earlier = [machine for machine in cluster.disturbed if machine.is_control_plane]
        require(not earlier, 1, f"no gate has passed since {names(earlier)} changed")
        require(len(members) == 1 or event.is_serial, 1, f"{sorted(members)} change together")


def identities(cluster, event):
    for machine in event.joined:
        for other in cluster.machines:
            if other is not machine:
                require(other.name != machine.name, 2, f"two machines are named {other.name}")
                require(other.address != machine.address, 2, f"two are at {other.address}")


def endpoints(cluster, event):
    for machine in event.joined:
        host = machine.settings["endpoint"]
        # Without an endpoint, k0s balances on each node, over every controller.
        servers = cluster.servers_at(host) if host else cluster.servers()
        others = [server for server in servers if server is not machine]
        require(others, 3, f"{machine.name} joins through {host}, where no other server is")
    for client, host in cluster.dialled().items() - cluster.stranded:
        require(cluster.servers_at(host), 3, f"{client} dials {host}, where no server is")


def check_readable(cluster, machine):
    running = minor(machine.version)
    runs = f"{machine.name} runs {machine.version}"
    if running > LAST_MINOR_WITH_GATE:
        has_gate = REMOVED_GATE in str(machine.settings.get("api"))
        require(not has_gate, 4, f"{runs} with a feature gate that it has removed")
    if cluster.distro == "k0s":
        wanted = 3 if running >= FIRST_K0S_WITH_CONTAINERD_2 else 2
        is_readable = f"version = {wanted}" in machine.settings[K0S_CONTAINERD]
        require(is_readable, 4, f"{runs} with a containerd file of another format")
    if cluster.distro == "talos":
        talos = minor(machine.talos)
        require(running <= talos + TALOS_TO_KUBERNETES, 4, f"{runs} on Talos {machine.talos}")
        contract = machine.settings["contract"]
        require(minor(contract) <= talos, 4, f"{machine.name} has a config for {contract}")


def versions(cluster, event):
    minors = [minor(server.version) for server in cluster.servers()]
    require(max(minors) - min(minors) <= 1, 4, "the API servers are two minors apart")
    for machine in cluster.live():
        # A control plane's kubelet moves with its own API server.
        if not machine.is_control_plane:
            is_ahead = minor(machine.version) > min(minors)
            require(not is_ahead, 4, f"{machine.name} is newer than an API server")
        check_readable(cluster, machine)


def volumes(cluster, event):
    kept = {pool for name in cluster.new.nodes for pool in cluster.new.pools(name)}
    for machine in event.left:
        for pool in machine.disks if machine.is_alive and not machine.is_evacuated else []:
            is_given_up = pool in cluster.allowed_losses and pool not in kept
            require(is_given_up, 5, f"{machine.name} leaves with its volumes")
    for pool in kept.intersection(event.emptied):
        replicas, pools = cluster.old.replicas(pool), len(cluster.holders(pool))
        require(pools >= replicas, 5, f"{replicas} replicas must fit on {pools} pools")
    stopped = [machine for machine in cluster.pools() if machine in event.stopped]
    if stopped:
        earlier = [machine for machine in cluster.pools() if machine in cluster.disturbed]
        require(not earlier, 5, f"no gate has passed since the pool of {names(earlier)} was down")
        require(len(stopped) == 1 or event.is_serial, 5, f"{names(stopped)} stop together")


def pods(cluster, event):
    """A node's pods tolerate its taints, and may select its labels."""
    for machine in event.drained:
        away = [machine] if event.is_serial else event.drained
        others = [other for other in cluster.live() if other not in away]
        hosts = [other for other in others if other.taints <= machine.taints]
        require(hosts, 5, f"the pods of {machine.name} have nowhere to go")
        for label in machine.labels.items():
            heirs = [
                other
                for other in others
                if cluster.stays(other)
                and label in cluster.new.nodes[other.name].get("labels", {}).items()
            ]
            is_held = any(label in other.labels.items() for other in others)
            require(is_held or not heirs, 5, f"{names(heirs)} lacks {machine.name}'s label yet")


def settling(cluster, event):
    moved = event.joined + event.left
    require(cluster.is_settled or not moved, 6, f"{names(moved)} moves during the upgrade")


def data(cluster, event):
    for name in event.deleted:
        require(name in cluster.allowed_losses, 7, f"{name} is deleted, and was not named")


def master_nodes(cluster, event):
    """Kube-OVN runs its databases at these addresses, on nodes with the control planes' label."""
    listed = cluster.master_nodes()
    for machine in event.left:
        is_listed = machine.is_alive and machine.address in listed
        require(not is_listed, "masters", f"{machine.name} leaves while it is listed")
    for machine in cluster.live():
        if machine.address in listed:
            require(machine.is_control_plane, "masters", f"the worker {machine.name} is listed")
        elif machine.is_control_plane and cluster.stays(machine):
            is_due = any(each.is_control_plane for each in event.joined + event.left)
            is_excused = machine in event.joined or (machine.is_fresh and not is_due)
            require(is_excused, "masters", f"{machine.name} is not listed")


RULES = [
    quorum,
    one_at_a_time,
    identities,
    endpoints,
    versions,
    volumes,
    pods,
    settling,
    data,
    master_nodes,
]
