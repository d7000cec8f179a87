"""A spec while it is being drawn, and the random cluster that a pair starts from."""

from dataclasses import dataclass, field

DISTROS = ["k3s", "rke2", "k0s", "kubeadm", "talos"]
CONTROL_PLANE = "control-plane"
WORKER = "worker"
BALANCERS = ["10.0.0.5", "10.0.0.6", "api.example.com"]
VIPS = ["10.0.0.7", "10.0.0.8"]
RELEASES = ["1.5.2", "1.6.2", "1.6.6", "1.7.0", "1.7.3"]
SERVICES = ["etcd", "monitoring", "seaweedfs", "ingress"]
DISK = "/dev/sdb"
TAINT = "dedicated=infra:NoSchedule"
# Kubernetes 1.34 removed this gate, and its components refuse to start with it.
REMOVED_GATE = "LegacySidecarContainers"
LAST_MINOR_WITH_GATE = 33


@dataclass
class Draft:
    spec: dict
    objects: dict = field(default_factory=dict)  # those of postInstall, by name
    hardware: dict = field(default_factory=dict)  # the choices of hardware.py
    dead: list = field(default_factory=list)
    losses: list = field(default_factory=list)  # the names of the data that the changes delete
    has_gate: bool = False

    @property
    def nodes(self):
        return self.spec["nodes"]

    @property
    def kubernetes(self):
        return self.spec["kubernetes"]

    @property
    def distro(self):
        return self.kubernetes["distro"]

    @property
    def minor(self):
        return int(self.kubernetes["version"].split(".")[1])

    def named(self, role):
        return [name for name, node in self.nodes.items() if node["role"] == role]

    def holders(self):
        return [name for name, node in self.nodes.items() if "dataDisks" in node]

    def endpoint(self):
        return self.kubernetes.get("api") or self.kubernetes["vip"]

    def fresh_name(self, rng, role):
        prefix = "cp" if role == CONTROL_PLANE else "w"
        names = [f"{prefix}{number}" for number in range(10)]
        return rng.choice([name for name in names if name not in self.nodes])

    def fresh_address(self, rng):
        taken = {node["address"] for node in self.nodes.values()}
        addresses = [f"10.0.0.{number}" for number in range(11, 36)]
        return rng.choice([address for address in addresses if address not in taken])

    def add_node(self, rng, name, role, has_disk):
        self.nodes[name] = {"role": role, "address": self.fresh_address(rng)}
        if has_disk:
            self.nodes[name]["dataDisks"] = [DISK]

    def choose_endpoint(self, rng):
        self.kubernetes.pop("api", None)
        self.kubernetes.pop("vip", None)
        if rng.random() < 0.15:
            self.kubernetes["api"] = self.nodes[rng.choice(self.named(CONTROL_PLANE))]["address"]
        elif rng.random() < 0.4:
            self.kubernetes["vip"] = rng.choice(VIPS)
        else:
            self.kubernetes["api"] = rng.choice(BALANCERS)

    def set_api_server_flag(self, flag, value):
        """Makes this the only passthrough of the cluster."""
        self.has_gate = flag == "feature-gates"
        self.kubernetes["config"] = {
            "k3s": {"kube-apiserver-arg": [f"{flag}={value}"]},
            "rke2": {"kube-apiserver-arg": [f"{flag}={value}"]},
            "k0s": {"api": {"extraArgs": {flag: value}}},
            "kubeadm": [
                {
                    "kind": "ClusterConfiguration",
                    "apiServer": {"extraArgs": [{"name": flag, "value": value}]},
                }
            ],
            "talos": [{"cluster": {"apiServer": {"extraArgs": {flag: value}}}}],
        }[self.distro]


def post_install_object(name):
    kind, version, body = {
        "acme": ("Tenant", "apps.cozystack.io/v1alpha1", {"spec": {"etcd": True}}),
        "orders": ("Postgres", "apps.cozystack.io/v1alpha1", {"spec": {"replicas": 2}}),
        "scratch": ("PersistentVolumeClaim", "v1", {"spec": {"accessModes": ["ReadWriteOnce"]}}),
        "settings": ("ConfigMap", "v1", {"data": {"colour": "blue"}}),
    }[name]
    metadata = {"name": name, "namespace": "tenant-root"}
    return {"apiVersion": version, "kind": kind, "metadata": metadata, **body}


OBJECTS = ["acme", "orders", "scratch", "settings"]


def draw_cluster(rng):
    distro = rng.choice(DISTROS)
    minor = rng.choice([33, 34, 35, 35] if distro == "k0s" else [33, 34])
    draft = Draft(
        {
            "name": "prod",
            "cozystack": {"version": rng.choice(RELEASES[:-1]), "oidc": rng.random() < 0.2},
            "kubernetes": {"distro": distro, "version": f"1.{minor}.1"},
            "publishing": {"host": "cozy.example.com"},
            "defaults": {"all": {"interface": "eth0"}},
            "nodes": {},
        }
    )
    if distro == "talos":
        draft.kubernetes["talosVersion"] = rng.choice(["1.11.3", "1.12.1"])

    with_disks = rng.choice([[], [WORKER], [WORKER, CONTROL_PLANE], [WORKER, CONTROL_PLANE]])
    for number in range(1, rng.choice([1, 3, 3, 3, 5]) + 1):
        draft.add_node(rng, f"cp{number}", CONTROL_PLANE, CONTROL_PLANE in with_disks)
    for number in range(1, rng.choice([0, 1, 2, 3, 3, 4, 4]) + 1):
        draft.add_node(rng, f"w{number}", WORKER, WORKER in with_disks)
    if draft.holders():
        draft.spec["storage"] = {"replicas": rng.randint(1, min(3, len(draft.holders())))}
    if len(draft.named(WORKER)) > 1 and rng.random() < 0.25:
        for name in draft.named(CONTROL_PLANE):
            draft.nodes[name]["taints"] = [TAINT]
    for node in draft.nodes.values():
        if rng.random() < 0.2:
            node["labels"] = {"tier": "gold"}

    draft.choose_endpoint(rng)
    draft.spec["rootTenant"] = {service: rng.random() < 0.4 for service in SERVICES}
    draft.spec["rootTenant"]["ingress"] = True
    if rng.random() < 0.2:
        draft.spec["registries"] = {"docker.io": ["https://mirror.example.com"]}
    if minor == LAST_MINOR_WITH_GATE and rng.random() < 0.4:
        draft.set_api_server_flag("feature-gates", f"{REMOVED_GATE}=true")
    if rng.random() < 0.4:
        draft.objects = {name: post_install_object(name) for name in rng.sample(OBJECTS, 2)}
    if rng.random() < 0.4:
        draft.spec["gitops"] = {"source": {"url": "https://git.example.com/fleet.git"}}
    return draft
