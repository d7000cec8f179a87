"""What the commands that change running machines do to the model."""

import re
from urllib.parse import unquote

from cluster import Event, minor, require
from folders import CONTAINERD, document, documents, k0s_settings, kubeadm_settings
from folders import rancher_settings, uncommented
from invariants import check_readable

SESSION = re.compile(r"^# On (\S+), as root, through: ssh (.*)\n", re.M)
WRITE = re.compile(r"^cat >(\S+)\.new <<'(\w+)'\n(.*?)^\2\n(?=.*?^mv \1\.new \1$)", re.M | re.S)
REMOVE = re.compile(r"^\[ ! -e (\S+) \] \|\| mv \1 \1\.previous$", re.M)
RESTART = re.compile(r"^systemctl restart (.*)$", re.M)
INSTALLS = {
    "k3s": r"/k3s/releases/download/v'(\S+)'",
    "rke2": r"INSTALL_RKE2_VERSION=v(\S+)",
    "k0s": r"/k0s/releases/download/v'(\S+)'",
    "kubeadm": r"(?s)\"\$1=\"([\d.]+)'-\*'.*^install_package kubelet$",
}
# The unit of a worker, and of a control plane.
UNITS = {
    "k3s": ("k3s-agent", "k3s"),
    "rke2": ("rke2-agent", "rke2-server"),
    "k0s": ("k0sworker", "k0scontroller"),
    "kubeadm": ("kubelet", "kubelet"),
}


def require_own(machine, name, address):
    is_own = (name, address) == (machine.name, machine.address)
    require(is_own, "commands", f"{machine.name} gets what is for {name} at {address}")


def configure_rancher(cluster, machine, script, files):
    directory = f"/etc/rancher/{cluster.distro}"
    if f"{directory}/config.yaml" in files:
        config = document(files[f"{directory}/config.yaml"])
        require_own(machine, config["node-name"], config["node-ip"])
        is_for_server = "service-cidr" in config
        require(is_for_server == machine.is_control_plane, "commands", "the other role's config")
        machine.settings |= rancher_settings(config)
    if f"{directory}/registries.yaml" in files:
        registries = document(files[f"{directory}/registries.yaml"] or "") or {}
        machine.settings.pop("mirrors", None)
        if registries.get("mirrors"):
            machine.settings["mirrors"] = registries["mirrors"]


def configure_k0s(cluster, machine, script, files):
    if "/etc/k0s/k0s.yaml" in files:
        config = document(files["/etc/k0s/k0s.yaml"])
        require_own(machine, machine.name, config["spec"]["api"]["address"])
        require_own(machine, machine.name, config["spec"]["storage"]["etcd"]["peerAddress"])
        machine.settings |= k0s_settings(config, cluster.new.members)
    if not machine.is_control_plane:
        machine.settings["kubelet"] = cluster.worker_profile()


def configure_kubeadm(cluster, machine, script, files):
    """Follows kubeadm's commands in their order, since each reads what an earlier one left."""
    given = None
    if "/etc/kubernetes/cozyc.yaml" in files:
        configs = documents(files["/etc/kubernetes/cozyc.yaml"])
        init, cluster_config = configs[:2]
        address = init["localAPIEndpoint"]["advertiseAddress"]
        require_own(machine, init["nodeRegistration"]["name"], address)
        is_current = cluster_config["kubernetesVersion"] == f"v{machine.version}"
        require(is_current, 4, f"{machine.name}'s static pods are written for another version")
        given = kubeadm_settings(configs)
    for command in re.findall(r"^kubeadm (.*)$", script, re.M):
        if command.startswith("init phase upload-config"):
            cluster.shared = dict(given)
            cluster.shared_version = machine.version
        elif command.startswith("init phase control-plane"):
            machine.settings["api"] = given["api"]
        elif command.startswith("upgrade"):
            machine.settings["kubelet"] = cluster.shared["kubelet"]
            if machine.is_control_plane and "phase" not in command:
                upgrade_static_pods(cluster, machine, command)
        else:
            require(False, "commands", f"the model does not know `kubeadm {command}`")


def upgrade_static_pods(cluster, machine, command):
    if command.startswith("upgrade apply"):
        cluster.shared_version = command.split()[-1].removeprefix("v")
    is_upgraded = cluster.shared_version == machine.version
    require(is_upgraded, 4, f"{machine.name} gets the static pods of {cluster.shared_version}")
    machine.settings["api"] = cluster.shared["api"]
    # kubeadm waits for the new pods, so they must start with the ConfigMap as it is now.
    check_readable(cluster, machine)


CONFIGURE = {
    "k3s": configure_rancher,
    "rke2": configure_rancher,
    "k0s": configure_k0s,
    "kubeadm": configure_kubeadm,
}


def run_session(cluster, machine, script, step):
    installed = re.search(INSTALLS[cluster.distro], script, re.M)
    require(bool(installed) == (step["action"] == "upgrade"), "commands", "not as described")
    if installed:
        machine.version = unquote(installed[1])
        require(f" to {machine.version}" in step["description"], "commands", "another version")
        if cluster.distro == "kubeadm":
            has_packages = cluster.repository == minor(machine.version)
            require(has_packages, "commands", "the package repository lacks that minor")

    restarted = " ".join(RESTART.findall(script)).split()
    unit = UNITS[cluster.distro][machine.is_control_plane]
    require(unit in restarted, "commands", f"{machine.name} does not restart {unit}")
    files = {path: text for path, _, text in WRITE.findall(script)}
    files |= dict.fromkeys(REMOVE.findall(script))
    for path, text in files.items():
        lines = uncommented(text) if text else None
        if path.startswith(CONTAINERD) and lines != machine.settings.get(path):
            is_read = cluster.distro == "k0s" or "containerd" in restarted
            require(is_read, "commands", f"{machine.name} does not restart containerd")
            machine.settings[path] = lines
    CONFIGURE[cluster.distro](cluster, machine, script, files)


def roll(cluster, step, arguments, text):
    mode, *names = arguments
    _, *sessions = SESSION.split(step["commands"])
    require(names == step["nodes"] == sessions[::3], "commands", "other nodes than the step's")
    is_drained = mode == "drain"
    require(is_drained == ("drained" in step["description"]), "commands", "not as described")
    machines = [cluster.find_live(name) for name in names]
    for machine, target, script in zip(machines, sessions[1::3], sessions[2::3]):
        require_own(machine, machine.name, target)
        run_session(cluster, machine, script, step)
    return Event(stopped=machines, drained=machines if is_drained else [])


def k0sctl(cluster, step, arguments, text):
    spec = document(text)["spec"]
    hosts = {(host["hostname"], host["privateAddress"], host["role"]) for host in spec["hosts"]}
    machines = [cluster.find_live(name) for name in step["nodes"]]
    roles = ("worker", "controller+worker")
    running = {(each.name, each.address, roles[each.is_control_plane]) for each in machines}
    require(hosts == running, "commands", f"k0sctl's hosts differ in {hosts ^ running}")
    require(spec["options"]["concurrency"]["limit"] == 1, 1, "k0sctl restarts members together")
    version = spec["k0s"]["version"].removeprefix("v")
    require(f" to {version}," in step["description"], "commands", "another version")

    settings = k0s_settings(spec["k0s"]["config"], cluster.new.members)
    for machine in machines:
        machine.version = version
        if machine.is_control_plane:
            machine.settings |= settings
    workers = [machine for machine in machines if not machine.is_control_plane]
    for machine in workers:
        machine.settings["kubelet"] = cluster.worker_profile()
    drained = [] if "--no-drain" in arguments else workers
    return Event(stopped=machines, drained=drained, is_serial=True)


def talosctl(cluster, step, arguments, text):
    command, *words = arguments
    options = dict(zip(words[::2], words[1::2]))
    if command == "upgrade":
        (machine,) = [cluster.find_live(name) for name in step["nodes"]]
        require_own(machine, machine.name, options["--nodes"])
        machine.talos = options["--image"].rpartition(":v")[2]
        require(step["description"].endswith(f" {machine.talos}"), "commands", "another version")
        # The only machine's reboot is the outage that invariant 1 wants stated.
        return Event(stopped=[machine], drained=[machine] if len(cluster.machines) > 1 else [])

    require(command == "upgrade-k8s", "commands", f"the model does not know `{command}`")
    addresses = [server.address for server in cluster.servers()]
    require(options["--nodes"] in addresses, "commands", "talosctl dials no live control plane")
    require(f" to {options['--to']}," in step["description"], "commands", "another version")
    require(cluster.live() == cluster.machines, "commands", "talosctl stops at a dead Node")
    for machine in cluster.machines:
        machine.version = options["--to"]
    return Event(stopped=[cluster.find(name) for name in step["nodes"]], is_serial=True)
