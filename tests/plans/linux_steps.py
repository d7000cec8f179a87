"""What the scripts that run on Linux machines do to the model."""

import re
from urllib.parse import unquote

import member_steps
from cluster import Event, minor, require
from folders import CONTAINERD, KEEPALIVED, document, documents, host_of, k0s_settings
from folders import keepalived_vip, kubeadm_settings, rancher_settings, uncommented
from invariants import check_readable

WRITE = re.compile(r"^(?:put |put_secret |cat >)(\S+) <<'(\w+)'\n(.*?)^\2\n", re.M | re.S)
LOGIN = re.compile(r".*registry\.configs.*\n.*@cozyc-login:.*")
REMOVE = re.compile(r"^drop (\S+)$", re.M)
START = re.compile(r"systemctl (start|restart) ([\w-]+)")
DIAL = re.compile(r"^(?:dial (\S+)|sed -i .* '(https:\S+?)'\|') \S+/kubelet.conf$", re.M)
KUBEADM = re.compile(r"^(?:kubeadm|rewrite \S+| +kubeadm(?= join --)) (.*)$", re.M)
SNAPSHOT = re.compile(r"snapshot save|\" backup ")
FORGET = re.compile(r"(?:--peer-address |-v peer=https://)([\d.]+)")
WIPE = re.compile(r"uninstall\.sh|\" reset |^kubeadm reset", re.M)
INSTALLS = {
    "k3s": r"/k3s/releases/download/v([^'\"]+)",
    "rke2": r"/rke2/releases/download/v([^'\"]+)",
    "k0s": r"/k0s/releases/download/v([^'\"/]+)",
    "kubeadm": r"(?s)\"\$package=\"([\d.]+)'-\*'.*^install_kubernetes [\w ]*kubelet$",
}
# The unit of a worker, and of a control plane.
UNITS = {
    "k3s": ("k3s-agent", "k3s"),
    "rke2": ("rke2-agent", "rke2-server"),
    "k0s": ("k0sworker", "k0scontroller"),
    "kubeadm": ("kubelet", "kubelet"),
}
# The settings that each of kubeadm's phases gives a machine.
PHASES = {
    "certs apiserver": ["sans"],
    "control-plane apiserver": ["api"],
    "control-plane controller-manager": [],
    "control-plane scheduler": [],
    "kubelet-start": ["kubelet"],
}


def require_own(machine, name, address):
    is_own = (name, address) == (machine.name, machine.address)
    require(is_own, "commands", f"{machine.name} gets what is for {name} at {address}")


def dialled_by(script):
    """The host that the script has the kubelet dial, if it changes that."""
    found = DIAL.search(script)
    return found and host_of(found[1] or found[2])


def configure_rancher(cluster, machine, script, files):
    directory = f"/etc/rancher/{cluster.distro}"
    if f"{directory}/config.yaml" in files:
        config = document(files[f"{directory}/config.yaml"])
        require_own(machine, config["node-name"], config["node-ip"])
        is_for_server = "service-cidr" in config
        require(is_for_server == machine.is_control_plane, "commands", "the other role's config")
        founds = machine.name in cluster.blank and "server" not in config
        require(not founds, 3, f"{machine.name} founds a second cluster")
        machine.settings |= rancher_settings(config)
    if f"{directory}/registries.yaml" in files:
        registries = document(files[f"{directory}/registries.yaml"] or "") or {}
        machine.settings.pop("mirrors", None)
        if registries.get("mirrors"):
            machine.settings["mirrors"] = registries["mirrors"]


def configure_k0s(cluster, machine, script, files):
    role = re.search(r'"\$k0s" install (\w+)', script)[1]
    require((role == "controller") == machine.is_control_plane, "commands", "the other role")
    has_token = re.search(r"^install_service --token-file ", script, re.M)
    require(has_token, 3, f"without its data, {machine.name} founds a second cluster")
    if files.get("/etc/k0s/k0s.yaml"):
        config = document(files["/etc/k0s/k0s.yaml"])
        require_own(machine, machine.name, config["spec"]["api"]["address"])
        require_own(machine, machine.name, config["spec"]["storage"]["etcd"]["peerAddress"])
        machine.settings |= k0s_settings(config, cluster.new.members)
    if not machine.is_control_plane:
        machine.settings["kubelet"] = cluster.worker_profile()
        machine.settings["endpoint"] = dialled_by(script) or machine.settings.get("endpoint")


def join_kubeadm(cluster, machine, config):
    """All but its name and address comes from the cluster, whatever the new folder says."""
    require(config["kind"] == "JoinConfiguration", 3, f"{machine.name} founds a second cluster")
    require(config["nodeRegistration"]["name"] == machine.name, "commands", "another's config")
    require(("controlPlane" in config) == machine.is_control_plane, "commands", "the other role")
    host = re.search(r"server: .*(https://[^)]+)", cluster.prepared.secrets[machine.name])[1]
    require(cluster.servers_at(host_of(host)), 3, f"{machine.name} finds no server at {host}")
    fetched = cluster.shared if machine.is_control_plane else ["kubelet"]
    machine.settings |= {part: cluster.shared[part] for part in fetched}
    machine.settings["endpoint"] = cluster.published_endpoint
    is_upgraded = cluster.shared_version == machine.version
    require(is_upgraded or not machine.is_control_plane, 4, "it gets old static pods")


def given_to_kubeadm(machine, files):
    text = files.get("/etc/kubernetes/cozyc.yaml") or files['"$config"']
    configs = documents(text)
    init, cluster_config = configs[:2]
    address = init["localAPIEndpoint"]["advertiseAddress"]
    require_own(machine, init["nodeRegistration"]["name"], address)
    is_current = cluster_config["kubernetesVersion"] == f"v{machine.version}"
    require(is_current, 4, f"{machine.name}'s config is written for another version")
    return kubeadm_settings(configs)


def configure_kubeadm(cluster, machine, script, files):
    """Follows kubeadm's commands in their order, since each reads what an earlier one left."""
    for command in KUBEADM.findall(script):
        if command.startswith("join"):
            join_kubeadm(cluster, machine, document(files['"$scratch/kubeadm.yaml"']))
        elif command.startswith("upgrade"):
            machine.settings["kubelet"] = cluster.shared["kubelet"]
            if machine.is_control_plane:
                upgrade_static_pods(cluster, machine, command)
        elif command.startswith("init phase upload-config"):
            cluster.shared = given_to_kubeadm(machine, files)
            cluster.shared_version = machine.version
        else:
            phase = command.removeprefix("init phase ").partition(" --")[0]
            require(phase in PHASES, "commands", f"the model does not know `kubeadm {command}`")
            given = given_to_kubeadm(machine, files)
            machine.settings |= {part: given[part] for part in PHASES[phase]}
    if dialled_by(script):
        is_own = machine.is_control_plane and dialled_by(script) == machine.address
        given = given_to_kubeadm(machine, files)["endpoint"]
        machine.settings["endpoint"] = given if is_own else dialled_by(script)
    if published := re.search(r'dial (\S+) "\$scratch/cluster-info"', script):
        cluster.published_endpoint = host_of(published[1])


def upgrade_static_pods(cluster, machine, command):
    if command.startswith("upgrade apply"):
        cluster.shared_version = re.search(r" v(\S+)", command)[1]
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


def install(cluster, machine, script, step):
    installed = re.search(INSTALLS[cluster.distro], script, re.M)
    if not installed:
        return
    machine.version = unquote(installed[1])
    if cluster.distro == "kubeadm":
        has_packages = f"/v1.{minor(machine.version)}/deb/" in script
        require(has_packages, "commands", "the package repository lacks that minor")
    if machine.name not in cluster.blank:
        require(f" to {machine.version}" in step["description"], "commands", "another version")
        member_steps.upgrade(cluster, machine)


def put_files(cluster, machine, script, files):
    for path, text in files.items():
        # A script fills the logins in, so the folder has none.
        lines = uncommented(LOGIN.sub("", text)) if text else None
        if path.startswith(CONTAINERD):
            if lines != machine.settings.get(path):
                is_read = cluster.distro == "k0s" or "systemctl restart containerd" in script
                require(is_read, "commands", f"{machine.name} does not restart containerd")
            machine.settings[path] = lines
        elif path == KEEPALIVED:
            verb = "reload-or-restart" if text else "disable --now"
            require(f"systemctl {verb} keepalived" in script, "commands", "keepalived is not told")
            machine.settings["vip"] = text and keepalived_vip(text)
        else:
            machine.host_files[path] = lines or []


def run_script(cluster, machine, script, step):
    unit = UNITS[cluster.distro][machine.is_control_plane]
    files = {path: text for path, _, text in WRITE.findall(script)}
    files |= dict.fromkeys(REMOVE.findall(script))
    script = WRITE.sub("", script)
    install(cluster, machine, script, step)
    put_files(cluster, machine, script, files)
    if SNAPSHOT.search(script):
        member_steps.take_snapshot(cluster, machine)
    if forgotten := FORGET.search(script):
        member_steps.remove_member(cluster, machine, forgotten[1])
    if re.search(f"systemctl disable --now {unit}\\b(?!-)", script):
        member_steps.stop(cluster, machine)
    if WIPE.search(script):
        require(machine in cluster.prepared.gone, 7, f"{machine.name} is erased, and is a node")

    verbs = {verb for verb, started in START.findall(script) if started == unit}
    if not verbs:
        return Event()
    is_blank = machine.name in cluster.blank
    if is_blank:
        require(machine.version, "commands", f"nothing is installed on {machine.name}")
        require(machine.name in cluster.prepared.secrets, 3, f"{machine.name} has no token")
    else:
        # That phase restarts the kubelet.
        restarts = "restart" in verbs or "phase kubelet-start" in script
        require(restarts, "commands", f"{machine.name} does not restart {unit}")
        require(machine.name in cluster.prepared.reached, "access", "it may be out of reach")
    CONFIGURE[cluster.distro](cluster, machine, script, files)
    return member_steps.start(cluster, machine) if is_blank else Event(stopped=[machine])


def on(cluster, step, keys, script):
    event = Event()
    for key in keys:
        event.add(run_script(cluster, cluster.dial(key), script, step))
    return event


def on_fresh(cluster, step, keys, script):
    return on(cluster, step, [key for key in keys if key in cluster.blank], script)


def pass_secret(cluster, step, arguments, script):
    source, target = map(cluster.dial, arguments[:2])
    require(source in cluster.servers(), 3, f"{source.name} has no secret to give")
    cluster.prepared.secrets.setdefault(target.name, script)


COMMANDS = [on, on_fresh, pass_secret]
