"""The edits that make NEW from OLD. Each takes the random source, the draft and the old draft."""

from drafts import CONTROL_PLANE, DISK, LAST_MINOR_WITH_GATE, OBJECTS, RELEASES, SERVICES, TAINT
from drafts import WORKER, post_install_object


class DoesNotApply(Exception):
    pass


def pick(rng, items, count=1):
    items = list(items)
    if len(items) < count:
        raise DoesNotApply
    return rng.sample(items, count) if count > 1 else rng.choice(items)


def join(rng, new, old):
    role = rng.choice([CONTROL_PLANE, WORKER, WORKER])
    for _ in range(rng.choice([1, 1, 2])):
        has_disk = bool(new.holders()) and rng.random() < 0.7
        new.add_node(rng, new.fresh_name(rng, role), role, has_disk)


def leave(rng, new, old):
    del new.nodes[pick(rng, new.nodes)]


def rename(rng, new, old):
    name = pick(rng, new.nodes)
    fresh = new.fresh_name(rng, new.nodes[name]["role"])
    new.nodes[fresh] = new.nodes.pop(name)


def move_address(rng, new, old):
    new.nodes[pick(rng, new.nodes)]["address"] = new.fresh_address(rng)


def swap_addresses(rng, new, old):
    first, second = pick(rng, new.nodes.values(), 2)
    first["address"], second["address"] = second["address"], first["address"]


def shift_addresses(rng, new, old):
    """Each node takes the address of the one before it, and the first a fresh one."""
    address = new.fresh_address(rng)
    for node in pick(rng, new.nodes.values(), rng.choice([2, 3])):
        node["address"], address = address, node["address"]


def change_role(rng, new, old):
    node = pick(rng, new.nodes.values())
    node["role"] = WORKER if node["role"] == CONTROL_PLANE else CONTROL_PLANE


def lose_machine(rng, new, old):
    """Only where etcd keeps its quorum, since no plan can help a cluster without one."""
    members = old.named(CONTROL_PLANE)
    alive = [name for name in members if name not in new.dead]
    candidates = old.named(WORKER)
    if len(alive) - 1 > len(members) // 2:
        candidates += alive
    name = pick(rng, [name for name in candidates if name not in new.dead])
    new.dead.append(name)
    if rng.random() < 0.3:
        new.nodes.pop(name, None)


def move_endpoint(rng, new, old):
    if not new.named(CONTROL_PLANE):
        raise DoesNotApply
    new.choose_endpoint(rng)
    if rng.random() < 0.95:
        new.kubernetes["sans"] = [old.endpoint()]


def upgrade_patch(rng, new, old):
    new.kubernetes["version"] = f"1.{new.minor}.3"


def upgrade_minor(rng, new, old):
    new.kubernetes["version"] = f"1.{old.minor + 1}.2"
    if new.has_gate and new.minor > LAST_MINOR_WITH_GATE:
        new.has_gate = False
        del new.kubernetes["config"]


def upgrade_talos(rng, new, old):
    if new.distro != "talos":
        raise DoesNotApply
    minor = int(old.kubernetes["talosVersion"].split(".")[1])
    new.kubernetes["talosVersion"] = rng.choice([f"1.{minor}.6", f"1.{minor + 1}.2"])
    if rng.random() < 0.5:
        new.kubernetes["talosContract"] = f"1.{minor}"


def upgrade_cozystack(rng, new, old):
    later = [release for release in RELEASES if release > old.spec["cozystack"]["version"]]
    new.spec["cozystack"]["version"] = rng.choice(later[:2])


def relabel(rng, new, old):
    node = pick(rng, new.nodes.values())
    if not node.pop("labels", None) or rng.random() < 0.5:
        node["labels"] = {rng.choice(["tier", "zone"]): "silver"}


def retaint(rng, new, old):
    role = rng.choice([CONTROL_PLANE, WORKER])
    names = new.named(role) if rng.random() < 0.4 else [pick(rng, new.nodes)]
    for name in names:
        if not new.nodes[name].pop("taints", None):
            new.nodes[name]["taints"] = [rng.choice([TAINT, TAINT, "gpu=yes:NoExecute"])]


def change_disks(rng, new, old):
    node = pick(rng, new.nodes.values())
    if "dataDisks" not in node:
        node["dataDisks"] = [DISK]
    elif rng.random() < 0.3:
        node["dataDisks"] = [DISK, "/dev/sdc"]
    else:
        del node["dataDisks"]


def change_replicas(rng, new, old):
    new.spec["storage"] = {"replicas": pick(rng, range(1, min(3, len(new.holders())) + 1))}


def change_mirrors(rng, new, old):
    if not new.spec.pop("registries", None) or rng.random() < 0.5:
        new.spec["registries"] = {rng.choice(["docker.io", "ghcr.io"]): ["https://m.example.com"]}


def toggle_oidc(rng, new, old):
    new.spec["cozystack"]["oidc"] = not old.spec["cozystack"]["oidc"]


def change_passthrough(rng, new, old):
    if rng.random() < 0.4:
        new.kubernetes["maxPods"] = 150
    else:
        new.set_api_server_flag("event-ttl", "2h")


def toggle_service(rng, new, old):
    service = rng.choice(SERVICES)
    new.spec["rootTenant"][service] = not old.spec["rootTenant"][service]
    if old.spec["rootTenant"][service] and service != "ingress":
        new.losses.append(service)


def change_objects(rng, new, old):
    name = rng.choice(list(old.objects) * 2 + OBJECTS)
    if name not in old.objects:
        new.objects[name] = post_install_object(name)
    elif name == "acme" and name in new.objects and rng.random() < 0.5:
        new.objects[name]["spec"]["etcd"] = False
        new.losses.append("acme/etcd")
    else:
        new.objects.pop(name, None)
        if name != "settings" and rng.random() < 0.5:
            new.losses.append(name)


WEIGHTS = {
    join: 4,
    leave: 3,
    rename: 2,
    move_address: 1,
    swap_addresses: 1,
    shift_addresses: 1,
    change_role: 2,
    lose_machine: 2,
    move_endpoint: 2,
    upgrade_patch: 1,
    upgrade_minor: 3,
    upgrade_talos: 4,
    upgrade_cozystack: 3,
    relabel: 2,
    retaint: 2,
    change_disks: 2,
    change_replicas: 1,
    change_mirrors: 2,
    toggle_oidc: 2,
    change_passthrough: 2,
    toggle_service: 2,
    change_objects: 2,
}
