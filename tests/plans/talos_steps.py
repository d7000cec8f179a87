"""What the calls that run talosctl do to the model."""

import member_steps
from cluster import Event, minor, require
from folders import documents, host_of, talos_settings

FIRST_CONTRACT_WITH_DOCUMENTS = 12


def configure(machine, arguments, text):
    """The generated config names the images of Kubernetes too."""
    _, endpoint, contract, machine.version, *_ = arguments
    patch = documents(text)
    sections = *patch, patch[0]["machine"].get("network", {})
    names = [each["hostname"] for each in sections if "hostname" in each]
    own = patch[0]["machine"]["kubelet"]["nodeIP"]["validSubnets"] == [f"{machine.address}/32"]
    require(own and names == [machine.name], 2, f"{machine.name} gets the config of {names}")
    is_for_server = "etcd" in patch[0]["cluster"]
    require(is_for_server == machine.is_control_plane, "commands", "the other role's config")
    machine.settings = talos_settings(patch, host_of(endpoint), contract)


def talos_configure(cluster, step, arguments, text):
    machine = cluster.dial(arguments[0])
    version, before = machine.version, machine.settings
    configure(machine, arguments, text)
    contracts = [minor(each["contract"]) for each in (before, machine.settings)]
    if min(contracts) < FIRST_CONTRACT_WITH_DOCUMENTS <= max(contracts):
        require("reboot" in arguments, "commands", "Talos takes another contract only at boot")
    require(machine.version == version, 4, f"the config moves {machine.name} to {machine.version}")
    # Nothing restarts if only labels and taints differ.
    is_same = before | {"marks": None} == machine.settings | {"marks": None}
    return Event(stopped=[] if is_same and step["action"] == "reconcile" else [machine])


def talos_join(cluster, step, arguments, text):
    machine = cluster.dial(arguments[0])
    configure(machine, arguments, text)
    image, machine.talos = arguments[4:]
    require(image.endswith(f":v{machine.talos}"), "commands", "another image")
    return member_steps.start(cluster, machine)


def talos_upgrade(cluster, step, arguments, text):
    key, image, version, *again = arguments
    machine = cluster.dial(key)
    require(again or machine.talos != version, "commands", "it would take the upgrade for done")
    require(image.endswith(f":v{version}"), "commands", "another image")
    require(f" Talos {version}" in step["description"], "commands", "another version")
    member_steps.upgrade(cluster, machine)
    machine.talos = version
    return Event(stopped=[machine])


def talos_upgrade_kubernetes(cluster, step, arguments, text):
    key, *words = arguments
    version = dict(zip(words[::2], words[1::2]))["--to"]
    require(cluster.dial(key) in cluster.servers(), "commands", f"{key} is no control plane")
    require(f" to {version}," in step["description"], "commands", "another version")
    require(cluster.live() == cluster.machines, "commands", "talosctl stops at a dead Node")
    for machine in cluster.machines:
        member_steps.upgrade(cluster, machine)
        machine.version = version
    return Event(stopped=[cluster.find(name) for name in step["nodes"]], is_serial=True)


def talos_leave(cluster, step, arguments, text):
    machine, *through = map(cluster.dial, arguments)
    for member in through:
        require(member is not machine, 1, f"only {machine.name} is asked whether it has left")
        member_steps.remove_member(cluster, member, machine.address)
    member_steps.stop(cluster, machine)


def talos_forget(cluster, step, arguments, text):
    key, through = arguments
    member_steps.remove_member(cluster, cluster.dial(through), cluster.address_of(key))


def talos_snapshot(cluster, step, arguments, text):
    member_steps.take_snapshot(cluster, cluster.dial(arguments[0]))


def talos_keep_talosconfig(cluster, step, addresses, text):
    cluster.talos_endpoints = set(addresses)


COMMANDS = [
    talos_configure,
    talos_forget,
    talos_join,
    talos_keep_talosconfig,
    talos_leave,
    talos_snapshot,
    talos_upgrade,
    talos_upgrade_kubernetes,
]
