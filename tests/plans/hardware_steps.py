"""What the calls about links and storage pools do to the model, and what they must keep."""

from cluster import Event, require
from folders import CONNECTION, document

LINSTOR_KINDS = {"zfs": "zfs", "lvm": "lvm", "lvm-thin": "lvmthin"}


def pool_holder(cluster, step, name, pool, kind):
    machine, storage = cluster.find_live(name), cluster.new.spec["storage"]
    require(step["nodes"] == [name], "commands", "another node than the step's")
    require(cluster.stays(machine), 2, f"the old {name} is taken for the new one")
    wanted = storage.get("pools", {}).get(pool, {}).get("type", storage["type"])
    require(kind == LINSTOR_KINDS[wanted], "commands", "another kind of pool")
    return machine


def make_pool(cluster, step, arguments, text):
    name, pool, kind, *disks = arguments
    machine = pool_holder(cluster, step, name, pool, kind)
    require(pool not in machine.disks, "commands", f"{name} has the pool {pool} already")
    is_on_path = CONNECTION not in cluster.objects or machine.replication
    require(is_on_path, "links", f"{name} gets replicas, and LINSTOR has no path to it")
    machine.disks[pool] = set(disks)


def grow_pool(cluster, step, arguments, text):
    name, pool, kind, *disks = arguments
    machine = pool_holder(cluster, step, name, pool, kind)
    require(pool in machine.disks, "commands", f"{name} has no pool {pool}")
    machine.disks[pool] = machine.disks[pool] | set(disks)


def set_replication(cluster, step, arguments, text):
    name, address = arguments
    machine = cluster.find_live(name)
    require(cluster.stays(machine), 2, f"the old {name} is taken for the new one")
    machine.replication = address


def change_links(cluster, step, arguments, text):
    machine = cluster.dial(arguments[0])
    links = document(text)
    require(f"'{machine.address}/24'" in str(links), "commands", "the links of another node")
    machine.links = links
    if machine.name in cluster.blank:
        return Event()
    require(step["nodes"] == [machine.name], "links", "several nodes change their links together")
    witnesses = [each.partition(":")[0] for each in arguments[3].split()]
    require(machine.address not in witnesses, "links", "it would ask itself")
    return Event(stopped=[machine])


def replication(cluster, event):
    """While the connection exists, each node has the address that LINSTOR dials."""
    for machine in cluster.live() if CONNECTION in cluster.objects else []:
        if machine.replication:
            is_there = f"'{machine.replication}/24'" in str((machine.links, machine.settings))
            require(is_there, "links", f"{machine.name} is not at {machine.replication}")
        else:
            require(machine.is_fresh, "links", f"LINSTOR has no path to {machine.name}")


COMMANDS = [change_links, grow_pool, make_pool, set_replication]
