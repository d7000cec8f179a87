"""Reads a built folder: its nodes, the settings that each runs with, and its objects."""

import copy
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

import yaml

PLATFORM = ("Package", None, "cozystack.cozystack-platform")
CONTAINERD = ("/etc/containerd/", "/etc/k0s/containerd.d/")
CONNECTION = ("LinstorNodeConnection", None, "replication")
KUBEADMS_OWN_AUTHENTICATION = {"x509": {"clientCAFile": "/etc/kubernetes/pki/ca.crt"}}
KEEPALIVED = "/etc/keepalived/keepalived.conf"


def documents(text):
    return [each for each in yaml.load_all(text, yaml.CSafeLoader) if each is not None]


def document(text):
    return yaml.load(text, yaml.CSafeLoader)


def by_key(objects):
    return {
        (each["kind"], each["metadata"].get("namespace"), each["metadata"]["name"]): each
        for each in objects
    }


def host_of(endpoint):
    return urlsplit(endpoint if "//" in endpoint else f"//{endpoint}").hostname


def uncommented(text):
    return [line for line in text.splitlines() if line and not line.startswith("#")]


@dataclass(frozen=True)
class Identity:
    """A machine stays only if all of this does."""

    name: str
    address: str
    is_control_plane: bool


# A node's settings are a map. `endpoint` is the host that it dials, `sans` the names of its API
# certificate, `vip` the address that it can hold, `api` what configures its API server, and
# `kubelet` what it takes from the cluster. Other keys are its remaining files.
# `marks` are the labels and taints that the distro sets again from its config. The others are
# read only at registration, and are left out.


def rancher_settings(config):
    read_once = ("node-label", "node-taint", "cluster-init")
    rest = {key: value for key, value in config.items() if key not in read_once}
    server = rest.pop("server", None)
    return {
        "endpoint": host_of(server) if server else None,
        "sans": set(rest.pop("tls-san", [])),
        "api": rest.pop("kube-apiserver-arg", None),
        "marks": set(config.get("node-label", [])),
        "config": rest,
    }


def k0s_settings(cluster_config, members):
    """k0sctl fills in the controller's own address, and adds each member's to the names."""
    spec = copy.deepcopy(cluster_config["spec"])
    spec.pop("storage", None)
    spec["api"].pop("address", None)
    balancing = spec["network"].get("controlPlaneLoadBalancing")
    vip = balancing and balancing["keepalived"]["vrrpInstances"][0]["virtualIPs"][0].split("/")[0]
    return {
        "endpoint": spec["api"].pop("externalAddress", vip),
        "sans": set(spec["api"].pop("sans", [])) - members,
        "vip": vip,
        "kubelet": spec.pop("workerProfiles"),
        "api": spec,
    }


def kubeadm_settings(configs):
    kinds = {each["kind"]: copy.deepcopy(each) for each in configs}
    cluster = kinds["ClusterConfiguration"]
    del cluster["kubernetesVersion"]
    if kinds["KubeletConfiguration"].get("authentication") == KUBEADMS_OWN_AUTHENTICATION:
        del kinds["KubeletConfiguration"]["authentication"]
    return {
        "endpoint": host_of(cluster.pop("controlPlaneEndpoint")),
        "sans": set(cluster["apiServer"].pop("certSANs", [])),
        "api": cluster,
        "kubelet": kinds["KubeletConfiguration"],
    }


def keepalived_vip(text):
    return re.search(r"virtual_ipaddress {\s*([\d.]+)", text)[1]


def talos_settings(patch, endpoint, contract):
    machine, cluster = patch[0]["machine"], patch[0]["cluster"]
    machine["install"].pop("image")
    marks = machine.pop("nodeLabels", {}) | machine.pop("nodeTaints", {})
    marks.pop("$patch", None)  # It deletes the label that keeps load balancers away.
    machine["kubelet"]["extraConfig"].pop("registerWithTaints", None)
    vips = [each["name"] for each in patch if each.get("kind") == "Layer2VIPConfig"]
    for interface in machine.get("network", {}).get("interfaces", []):
        vips += [interface["vip"]["ip"]] if "vip" in interface else []
    # A script fills the logins in, so the folder has none.
    machine.get("registries", {}).pop("config", None)
    if machine.get("registries") == {}:
        del machine["registries"]
    api = cluster.pop("apiServer", {})
    return {
        "endpoint": endpoint,
        "contract": contract,
        "sans": set(api.pop("certSANs", [])),
        "vip": vips[0] if vips else None,
        "api": api,
        "marks": {f"{key}={value}" for key, value in marks.items() if isinstance(value, str)},
        "config": [each for each in patch if list(each.get("machine", [])) != ["nodeLabels"]],
    }


class Folder:
    def __init__(self, path):
        self.path = path
        self.spec = document(self.read("cozyc.lock"))["spec"]
        kubernetes = self.spec["kubernetes"]
        self.distro = kubernetes["distro"]
        self.version = kubernetes["version"]
        self.talos = kubernetes.get("talosVersion")
        self.vip = kubernetes.get("vip")
        self.endpoint = host_of(kubernetes["api"])
        self.release = self.spec["cozystack"]["version"]
        self.services = self.spec.get("rootTenant", {})
        self.nodes = self.spec["nodes"]
        self.identities = {
            name: Identity(name, node["address"], node["role"] == "control-plane")
            for name, node in self.nodes.items()
        }
        self.members = {each.address for each in self.identities.values() if each.is_control_plane}
        self.installer = document(self.read("installer/values.yaml"))
        self.objects = by_key(
            each
            for file in [*path.glob("platform/*.yaml"), *path.glob("post-install/*.yaml")]
            if file.name != "kustomization.yaml"
            for each in documents(file.read_text())
        )
        self.host_files = {}
        self.containerd = {}
        for file in path.glob("host/**/*.*"):
            if file.is_file():
                name = "/" + str(file.relative_to(path / "host"))
                group = self.containerd if name.startswith(CONTAINERD) else self.host_files
                group[name] = uncommented(file.read_text())
        for file in path.glob(f"nodes/{min(self.nodes)}/etc/*/*.d/*"):
            name = "/" + str(file.relative_to(file.parents[3]))
            self.host_files[name] = uncommented(file.read_text())
        self.shared = self.read_shared_settings()
        self.settings = {name: self.read_settings(name) for name in self.nodes}
        for name, settings in self.settings.items():
            keepalived = path / f"nodes/{name}{KEEPALIVED}"
            if keepalived.exists():
                settings["vip"] = keepalived_vip(keepalived.read_text())

    def read(self, name):
        return (self.path / name).read_text()

    def pools(self, name):
        disks = self.nodes[name].get("dataDisks", {})
        pools = {"data": disks} if isinstance(disks, list) else disks
        return {pool: set(own) for pool, own in pools.items()}

    def replicas(self, pool):
        return self.spec["storage"]["replicas"] if pool == "data" else 1

    def replication(self, name):
        link = self.spec.get("storage", {}).get("link")
        return link and self.nodes[name]["addresses"][link]

    def links(self, name):
        path = self.path / f"nodes/{name}/etc/netplan/60-cozyc.yaml"
        return document(path.read_text()) if path.exists() else None

    def read_shared_settings(self):
        """What k0s and kubeadm keep in the cluster, for nodes to fetch."""
        if self.distro == "k0s":
            return k0s_settings(document(self.read("k0s/k0s.yaml")), self.members)
        if self.distro == "kubeadm":
            init = self.spec["kubernetes"]["init"]
            return kubeadm_settings(documents(self.read(f"kubeadm/{init}.yaml")))
        return {}

    def read_settings(self, name):
        if self.distro == "talos":
            patch = documents(self.read(f"talos/{name}.yaml"))
            contract = self.spec["kubernetes"]["talosContract"]
            return talos_settings(patch, self.endpoint, contract)
        if self.distro in ("k3s", "rke2"):
            settings = rancher_settings(document(self.read(f"{self.distro}/{name}/config.yaml")))
            registries = self.path / self.distro / "registries.yaml"
            if registries.exists():
                settings["mirrors"] = document(registries.read_text())["mirrors"]
            return settings
        if self.identities[name].is_control_plane:
            return {**self.shared, **self.containerd}
        return {key: self.shared[key] for key in ("endpoint", "kubelet")} | self.containerd
