"""What the runner's calls about machines do to the model, on every distro.

A call that is a condition returns whether it succeeds.
"""

from cluster import Event, Machine, require

REMOVES_MEMBER_WITH_NODE = ("k3s", "rke2")


def check_description(cluster, step, event):
    """What the operator reads must be what happens."""
    touched = {machine.name for machine in event.disturbed()}
    if step["action"] in ("restart", "upgrade", "join", "leave", "replace") and step["nodes"]:
        require(touched == set(step["nodes"]), "commands", f"it touches {sorted(touched)}")
    says_drained = "drain" in step["description"].lower()
    require(bool(event.drained) == says_drained, "commands", "not as described")
    if event.drained:
        require(set(event.drained) == set(event.disturbed()), 5, "another node is drained")
    require(not cluster.blank, "commands", f"{list(cluster.blank)} never joins")
    for machine in cluster.machines:
        require(not machine.is_stopped, "commands", f"the Node of {machine.name} remains")


def require_snapshot(cluster, what):
    require(cluster.prepared.has_snapshot, "snapshot", f"none is taken before {what}")


def take_snapshot(cluster, machine):
    require(machine in cluster.servers() and machine.is_in_etcd, "snapshot", "it has no etcd")
    cluster.prepared.has_snapshot = cluster.has_snapshot = True


def upgrade(cluster, machine):
    """One snapshot serves all the steps of an upgrade."""
    require(cluster.has_snapshot, "snapshot", f"none is taken before {machine.name}'s upgrade")


def start(cluster, machine):
    """A blank machine becomes a node."""
    require(machine.name in cluster.prepared.examined, "access", "it has had no preflight")
    require(machine.name in cluster.prepared.marked, "commands", "a rerun could not account for it")
    if machine.is_control_plane:
        require_snapshot(cluster, f"{machine.name} joins")
        is_admitted = machine.address in cluster.prepared.admitted
        require(is_admitted, 3, f"Cilium's firewall keeps {machine.name} from etcd")
    cluster.machines.append(cluster.blank.pop(machine.name))
    return Event(joined=[machine])


def remove_member(cluster, through, address):
    """It does nothing if there is none, as the scripts do."""
    require(through in cluster.servers() and through.is_in_etcd, 1, f"{through.name} has no etcd")
    require(not through.is_stopped, 1, f"{through.name} has stopped")
    for machine in cluster.members():
        if machine.address == address:
            require(not cluster.stays(machine), 1, f"{machine.name} is taken out of etcd")
            require_snapshot(cluster, f"{machine.name} leaves")
            machine.is_in_etcd = False


def stop(cluster, machine):
    require(machine.name in cluster.prepared.drained, 5, f"{machine.name} stops with its pods")
    machine.is_stopped = True
    members = [each for each in cluster.members() if each.is_in_etcd]
    running = [each for each in members if each.is_alive and not each.is_stopped]
    require(len(running) * 2 > len(members), 1, f"{machine.name} takes the quorum with it")


def reach(cluster, step, keys, text):
    cluster.prepared.reached |= {cluster.dial(key).name for key in keys}


def preflight(cluster, step, names, text):
    for name in names:
        address = cluster.new.identities[name].address
        holders = [machine.name for machine in cluster.live() if machine.address == address]
        require(not holders, 2, f"{holders} still answers at {address}")
        machine = cluster.blank[name] = Machine.of(cluster.new, name)
        machine.version, machine.settings, machine.host_files, machine.disks = None, {}, {}, {}
        machine.links = machine.replication = None
        machine.is_fresh, machine.has_role_label = True, False
        cluster.prepared.examined.add(name)


def drain(cluster, step, names, text):
    for name in names:
        require(name in cluster.prepared.reached, "access", f"{name} may be drained for nothing")
    cluster.prepared.drained |= set(names)
    return Event(drained=[cluster.find_live(name) for name in names])


def mark_machines(cluster, step, arguments, text):
    state, *keys = arguments
    for machine in map(cluster.dial, keys):
        if state == "starting":
            cluster.prepared.marked.add(machine.name)
        else:
            require(machine.is_stopped, "commands", f"{machine.name} is marked, and still runs")


def await_joined(cluster, step, names, text):
    for name in names:
        require(cluster.stays(cluster.find(name)), "commands", f"{name} has not been started")


def admit_through_firewall(cluster, step, arguments, text):
    cluster.prepared.admitted.add(arguments[0].partition("=")[2])


def stays_off(cluster, step, arguments, text):
    machine = cluster.at(arguments[0])
    require(machine and not machine.is_alive, "commands", f"{arguments[0]} is not dead")
    cluster.prepared.reached.add(machine.name)


def delete_node(cluster, step, arguments, text):
    machine = cluster.at(arguments[0])
    require(machine, "commands", f"{arguments[0]} is not in the cluster")
    require(not cluster.stays(machine), "end", f"{machine.name} leaves for no reason")
    require(machine.name in cluster.prepared.reached, "access", "nothing shows how it is")
    is_off = machine.is_stopped or not machine.is_alive
    require(is_off, "commands", f"the kubelet of {machine.name} would register it again")
    if machine.is_control_plane and machine.is_in_etcd:
        require(cluster.distro in REMOVES_MEMBER_WITH_NODE, 1, f"{machine.name} stays in etcd")
        require_snapshot(cluster, f"{machine.name} leaves")
    cluster.machines.remove(machine)
    cluster.prepared.gone.append(machine)
    return Event(left=[machine])


def lacks_member(cluster, step, arguments, text):
    asked, machine = cluster.dial(arguments[0]), cluster.at(arguments[1])
    require(asked in cluster.servers() and asked is not machine, 1, f"{asked.name} cannot tell")
    return not (machine and machine.is_in_etcd)


def await_member_gone(cluster, step, arguments, text):
    require(lacks_member(cluster, step, arguments, text), 1, f"{arguments[1]} stays in etcd")


def has_left(cluster, step, arguments, text):
    return not cluster.at(arguments[0])


def is_member(cluster, step, arguments, text):
    return arguments[0] not in cluster.blank


def has_started(cluster, step, arguments, text):
    return arguments[0] not in cluster.blank


def keeps_data(cluster, step, arguments, text):
    """The operator passes --wipe."""
    return False


def forget_satellite(cluster, step, arguments, text):
    verb, name = arguments
    (machine,) = [each for each in cluster.prepared.gone if each.name == name] or [None]
    require(machine, 5, f"LINSTOR forgets {name}, which is still a node")
    if verb == "lost" and machine.is_alive:
        return Event(deleted=["data"])


def require_replicas(cluster, step, arguments, text):
    cluster.find(arguments[0])


def bar_from_firewall(cluster, step, arguments, text):
    gone = [machine.name for machine in cluster.prepared.gone]
    require(arguments[0] in gone, "commands", f"Cilium forgets {arguments[0]}, which is a node")


def say(cluster, step, arguments, text):
    pass


COMMANDS = [
    admit_through_firewall,
    await_joined,
    await_member_gone,
    bar_from_firewall,
    delete_node,
    drain,
    forget_satellite,
    has_left,
    has_started,
    is_member,
    keeps_data,
    lacks_member,
    mark_machines,
    preflight,
    reach,
    require_replicas,
    say,
    stays_off,
]
