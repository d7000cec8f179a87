"""The checker's model of a live cluster. It holds state, and judges nothing."""

import copy
from dataclasses import dataclass, field

from folders import PLATFORM, Identity, host_of


class Violation(Exception):
    """`rule` is the number of an invariant, `refusal`, or a word among those of spoil.py."""

    def __init__(self, rule, message):
        super().__init__(f"[{rule}] {message}")
        self.rule = rule


def require(condition, rule, message):
    if not condition:
        raise Violation(rule, message)


def minor(version):
    return int(version.split(".")[1])


@dataclass(eq=False)
class Machine:
    identity: Identity
    version: str
    talos: str | None
    settings: dict
    labels: dict
    taints: set
    disks: dict  # by pool
    links: dict | None  # its netplan
    replication: str | None  # the address that LINSTOR has for that
    host_files: dict
    is_alive: bool = True
    is_stopped: bool = False  # for good, within the step in which it leaves
    is_in_etcd: bool = True  # if it is a control plane
    is_fresh: bool = False  # it joined in this plan
    is_evacuated: bool = False
    has_role_label: bool = True

    @classmethod
    def of(cls, folder, name):
        node = folder.nodes[name]
        return cls(
            identity=folder.identities[name],
            version=folder.version,
            talos=folder.talos,
            settings=dict(folder.settings[name]),
            labels=node.get("labels", {}),
            taints=set(node.get("taints", [])),
            disks=folder.pools(name),
            links=folder.links(name),
            replication=folder.replication(name),
            host_files=dict(folder.host_files),
        )

    @property
    def name(self):
        return self.identity.name

    @property
    def address(self):
        return self.identity.address

    @property
    def is_control_plane(self):
        return self.identity.is_control_plane


@dataclass
class Event:
    """What one step did, beyond the state that it left."""

    stopped: list = field(default_factory=list)  # machines that were down for a while
    drained: list = field(default_factory=list)
    joined: list = field(default_factory=list)
    left: list = field(default_factory=list)
    emptied: list = field(default_factory=list)  # the pools whose volumes had to leave a machine
    deleted: list = field(default_factory=list)  # names of data
    is_serial: bool = False  # the distro's own tool takes the machines one at a time

    def disturbed(self):
        return self.left + self.joined + self.stopped

    def add(self, other):
        for name, value in vars(other).items():
            earlier = getattr(self, name)
            setattr(self, name, earlier + value if isinstance(value, list) else earlier or value)


@dataclass
class Preparation:
    """What the calls of the current step have done for the later ones."""

    reached: set = field(default_factory=set)  # names, as are the next three
    examined: set = field(default_factory=set)
    marked: set = field(default_factory=set)
    drained: set = field(default_factory=set)
    admitted: set = field(default_factory=set)  # addresses
    secrets: dict = field(default_factory=dict)  # the script that made each joiner's first
    gone: list = field(default_factory=list)  # machines whose Nodes are deleted
    has_snapshot: bool = False


class Cluster:
    def __init__(self, old, new, dead, allowed_losses, findings):
        self.old = old
        self.new = new
        self.distro = old.distro
        self.allowed_losses = allowed_losses
        self.findings = findings
        self.machines = [Machine.of(old, name) for name in old.nodes]
        for machine in self.machines:
            machine.is_alive = machine.name not in dead
        self.shared = dict(old.shared)  # kubeadm's ConfigMaps
        self.shared_version = old.version  # the kubernetesVersion in them
        self.objects = copy.deepcopy(old.objects)
        self.installer = old.installer
        self.release = old.release
        self.services = dict(old.services)
        self.published_endpoint = old.endpoint  # that of kubeadm's cluster-info
        self.talos_endpoints = old.members  # those of the operator's talosconfig
        self.blank = {}  # by name, the machines that are about to join
        self.prepared = Preparation()
        self.has_snapshot = False
        self.is_protected = False
        self.is_settled = True
        self.is_gated = False
        self.disturbed = []  # since the last gate
        # Those that dial a dead machine before the plan starts.
        self.stranded = {each for each in self.dialled().items() if not self.servers_at(each[1])}

    def live(self):
        return [machine for machine in self.machines if machine.is_alive]

    def members(self):
        return [machine for machine in self.machines if machine.is_control_plane]

    def servers(self):
        return [machine for machine in self.members() if machine.is_alive]

    def pools(self):
        return [machine for machine in self.live() if machine.disks and not machine.is_evacuated]

    def holders(self, pool):
        return [machine for machine in self.pools() if pool in machine.disks]

    def find(self, name):
        found = [machine for machine in self.machines if machine.name == name]
        require(found, "commands", f"{name} is not in the cluster")
        return found[0]

    def find_live(self, name):
        machine = self.find(name)
        require(machine.is_alive, "commands", f"{name} is dead")
        return machine

    def at(self, addressed):
        """The machine that NAME=ADDRESS stands for, if it is in the cluster."""
        found = [each for each in self.machines if f"{each.name}={each.address}" == addressed]
        return found[0] if found else None

    def address_of(self, key):
        """A key is a node's name, or NAME@old for a machine whose name another takes."""
        name, _, suffix = key.partition("@")
        folder = self.new if name in self.new.nodes and not suffix else self.old
        return folder.identities[name].address

    def dial(self, key):
        """The machine that answers at that key's address."""
        machines = [*self.blank.values(), *self.machines, *self.prepared.gone]
        address = self.address_of(key)
        found = [each for each in machines if each.address == address and each.is_alive]
        require(found, "commands", f"nothing answers for {key}")
        require(found[0].name == key.partition("@")[0], 2, f"{found[0].name} answers for {key}")
        return found[0]

    def stays(self, machine):
        """Whether this is the machine that the new spec means by its name."""
        return machine.is_alive and self.new.identities.get(machine.name) == machine.identity

    def worker_profile(self):
        """On k0s, whichever controller leads publishes its own, so only agreement is certain."""
        first, *others = [server.settings["kubelet"] for server in self.servers()]
        return first if all(other == first for other in others) else "that of the leader"

    def platform_values(self):
        return self.objects[PLATFORM]["spec"]["components"]["platform"]["values"]

    def master_nodes(self):
        return self.platform_values()["networking"]["kubeovn"]["MASTER_NODES"].split(",")

    def dialled(self):
        """The host that each client of the API dials."""
        hosts = {machine.name: machine.settings["endpoint"] for machine in self.live()}
        if self.distro != "talos":  # There both go through their node's KubePrism.
            hosts["Cilium"] = host_of(self.platform_values()["publishing"]["apiServerEndpoint"])
            hosts["the operator"] = self.installer["cozystack"]["apiServerHost"]
        return {client: host for client, host in hosts.items() if host}

    def servers_at(self, host):
        """The live API servers that the host leads to, and whose certificate has its name."""
        nodes = [*self.old.identities.values(), *self.new.identities.values()]
        if any(node.address == host for node in nodes):
            return [server for server in self.servers() if server.address == host]
        servers = [server for server in self.servers() if host in server.settings["sans"]]
        if host in (self.old.vip, self.new.vip):
            return [server for server in servers if server.settings.get("vip") == host]
        return servers
