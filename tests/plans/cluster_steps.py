"""What the commands that go to the API do to the model: gates, objects, labels and volumes."""

import json

from cluster import Event, require
from folders import CONNECTION, PLATFORM, by_key, document, documents
from invariants import DATA_KINDS, DATA_SERVICES
from member_steps import remove_member


def pass_gate(cluster, arguments):
    members, nodes, version = arguments
    actual = sorted(f"{machine.name}={machine.address}" for machine in cluster.members())
    require(sorted(members.split()) == actual, "gate", f"it asks {members}, not {actual}")
    for machine in map(cluster.find_live, nodes.split()):
        is_expected = f"v{machine.version}".startswith(version)
        require(is_expected, "gate", f"it waits for {version} on {machine.name}")
    for machine in cluster.disturbed:
        if machine in cluster.live():
            require(machine.name in nodes.split(), "gate", f"it does not ask {machine.name}")
    cluster.disturbed = []
    cluster.is_gated = True
    return Event()


def gate(cluster, step, arguments, text):
    blockers = [m for m in cluster.machines if not m.is_alive and (m.is_control_plane or m.disks)]
    require(not blockers, "gate", "it cannot pass beside a dead member or pool")
    return pass_gate(cluster, arguments)


def gate_on_quorum(cluster, step, arguments, text):
    require(cluster.live() != cluster.machines, "gate", "it asks only for quorum, with none dead")
    return pass_gate(cluster, arguments)


def services_lost(before, after):
    return [name for name in DATA_SERVICES if before.get(name) and not after.get(name)]


def check_new_masters(cluster, step, before):
    listed = cluster.master_nodes()
    if "MASTER_NODES" in step["description"]:
        require(step["description"].endswith(" " + ",".join(listed)), "commands", "other addresses")
    servers = {server.address: server for server in cluster.servers()}
    for address in set(listed) - set(before):
        require(address in servers, "masters", f"no live control plane is at {address}")
        require(servers[address].has_role_label, "masters", f"{address} lacks its role's label")


def check_pool_is_apart(cluster, key):
    """MetalLB refuses a pool that overlaps another, as one under its old name would."""
    stale = [each for each in cluster.objects.keys() - cluster.new.objects if each[0] == key[0]]
    require(not stale, "commands", f"{key} may overlap {stale}")


def apply_input(cluster, step, arguments, text):
    event = Event()
    masters = cluster.master_nodes()
    for key, manifest in by_key(documents(text)).items():
        kind, _, name = key
        live = cluster.objects.get(key)
        if live and kind == "StorageClass":
            is_same = live["parameters"] == manifest["parameters"]
            require(is_same, "commands", f"the parameters of the class {name} cannot change")
        if live and kind == "Tenant":
            event.deleted += [f"{name}/{s}" for s in services_lost(live["spec"], manifest["spec"])]
        if kind == "IPAddressPool":
            check_pool_is_apart(cluster, key)
        if key == PLATFORM:
            release = manifest["metadata"]["annotations"]["cozyc/release"]
            require(release == cluster.release, 4, f"{cluster.release} gets values of {release}")
        cluster.objects[key] = manifest
    check_new_masters(cluster, step, masters)
    return event


def kube_patiently(cluster, step, arguments, text):
    verb, *words = arguments
    if words[0] == "node":
        require(words[-1] == f"etcd.{cluster.distro}.cattle.io/remove=true", "commands", words[-1])
        machine = cluster.find_live(words[1])
        return remove_member(cluster, machine, machine.address)
    if words[0].startswith("linstornodeconnections"):
        del cluster.objects[CONNECTION]
        return Event()
    classes = [("StorageClass", None, name) for name in words[1:-1]]
    keys = list(by_key(documents(text))) if text else classes
    for key in keys:
        require(key in cluster.objects, "commands", f"there is no {key}")
        require(key[2] in step["description"], "commands", f"the description omits {key}")
    if verb == "delete":
        for key in keys:
            del cluster.objects[key]
        return Event(deleted=[name for kind, _, name in keys if kind in DATA_KINDS])

    require(verb == "annotate", "commands", f"the model does not know `kube {verb}`")
    for key in keys:
        annotations = cluster.objects[key]["metadata"].setdefault("annotations", {})
        annotations.update(word.split("=", 1) for word in words if "=" in word)
    return Event()


def patch_root_tenant(cluster, step, arguments, text):
    patch, *must_be_off = arguments
    for service in must_be_off:
        require(not cluster.services.get(service), "commands", f"it stops, as {service} is on")
    before = cluster.services
    cluster.services = before | json.loads(patch)["spec"]
    return Event(deleted=services_lost(before, cluster.services))


def prepare_upgrade(cluster, step, arguments, text):
    cluster.is_protected = True
    return Event()


def install_operator(cluster, step, arguments, text):
    release, _ = arguments
    cluster.installer = document(text)
    if release != cluster.release:
        require(step["description"].endswith(f" to {release}"), "commands", "not as described")
        require(cluster.is_protected, 7, "the upgrade may delete cozy-system")
        cluster.release = release
        cluster.is_settled = False
    return Event()


def await_releases(cluster, step, arguments, text):
    cluster.is_settled = True
    return Event()


def reconcile_nodes(cluster, step, arguments, text):
    names = arguments or [m.name for m in cluster.machines if m.name in cluster.new.nodes]
    for machine in map(cluster.find_live, names):
        require(cluster.stays(machine), 2, f"the old {machine.name} is taken for the new one")
        node = cluster.new.nodes[machine.name]
        machine.labels = node.get("labels", {})
        machine.taints = set(node.get("taints", []))
        machine.has_role_label = True
    return Event()


def evacuate(cluster, step, arguments, text):
    require(step["nodes"] == arguments, "commands", "other nodes than the step's")
    machines = [cluster.find_live(name) for name in arguments]
    for machine in machines:
        machine.is_evacuated = True
    return Event(emptied=[pool for machine in machines for pool in machine.disks])


COMMANDS = [
    apply_input,
    await_releases,
    evacuate,
    gate,
    gate_on_quorum,
    install_operator,
    kube_patiently,
    patch_root_tenant,
    prepare_upgrade,
    reconcile_nodes,
]
