"""What a configured machine runs: a real etcd and API server, a kubelet's stand-in, and the VIP."""
import json
import random
import shutil
from pathlib import Path

from ..common import ask_manager, run_detached, stop_detached, write
from ..control_plane import Etcd, api_server_words, create_dns, etcd_words, restore
from ..control_plane import write_kubeconfig
from ..kube import Api
from ..kubelet import Kubelet
from ..static_pods import StaticPods
from .config import tag_of
from .network import Vip
from .trust import PKI, issue_for_api_server

ETCD_DATA, RECOVERY = Path("/var/lib/etcd"), Path("/var/lib/etcd.snapshot")
MANIFESTS, KUBECONFIG = Path("/run/talos/manifests"), PKI / "kubelet.conf"
LOCAL_API = "https://127.0.0.1:6443"
ENDPOINTS = "/api/v1/namespaces/default/endpoints/kubernetes"
PODS = "/api/v1/namespaces/kube-system/pods"
# The resource that each static pod is made from, and its part of the config.
COMPONENTS = {
    "kube-apiserver": ("APIServerConfigs", "apiServer"),
    "kube-controller-manager": ("ControllerManagerConfigs", "controllerManager"),
    "kube-scheduler": ("SchedulerConfigs", "scheduler"),
}


class Pods(StaticPods):
    """Mirror pods appear only once the API server that they describe is ready."""

    def __init__(self, node, address):
        super().__init__(node, MANIFESTS)
        self.address, self.served = address, None

    def words(self, pod):
        return pod["spec"]["containers"][0]["command"]

    def is_serving(self):
        return bool(self.pods) and self.served == self.pods

    def mirror(self, api, bound):
        if not self.is_serving() and api.is_ready():
            self.served = self.pods
        if self.is_serving():
            super().mirror(api, bound)
        # upgrade-k8s finds a node's pods by this.
        for pod in bound:
            if pod["metadata"]["namespace"] == "kube-system" and "hostIP" not in pod["status"]:
                status = {"status": {"hostIP": self.address}}
                api.patch(f"{PODS}/{pod['metadata']['name']}/status", status)


class Services:
    def __init__(self, config, address):
        self.address, self.name = address, config.hostname
        # etcd reads its settings only at boot.
        self.etcd_flags = config.cluster.get("etcd", {}).get("extraArgs", {})
        self.order, self.is_learner = None, False
        self.etcd = "waiting" if config.is_control_plane else "absent"
        self.components, self.kubelet, self.kubelet_settings = {}, None, None
        self.is_kubelet_up, self.kubelet_restarts, self.has_dns = False, 0, False
        self.vip = Vip()
        ETCD_DATA.mkdir(0o700, exist_ok=True)
        MANIFESTS.mkdir(parents=True)

    def has_etcd_data(self):
        return (ETCD_DATA / "member").exists()

    def cluster_etcd(self, config):
        """A client of another member, which Talos finds among the API's endpoints."""
        endpoints = Api(KUBECONFIG, config.endpoint, timeout=2).get(ENDPOINTS) or {}
        listed = [each["ip"] for s in endpoints.get("subsets", []) for each in s["addresses"]]
        if not (others := [address for address in listed if address != self.address]):
            raise OSError("the API has no other endpoint")
        return Etcd(PKI, random.choice(others))

    def start_etcd(self, config):
        """Without data or an order, it asks the cluster at the endpoint to take it as a learner."""
        peers = None
        if self.order == "recover":
            ETCD_DATA.rmdir()
            restore(RECOVERY, ETCD_DATA, self.name, self.address)
        elif not self.order and not self.has_etcd_data():
            if "initial-cluster" in self.etcd_flags:
                return
            peers = self.cluster_etcd(config).add(self.name, self.address)
        flags = [f"--{flag}={value}" for flag, value in self.etcd_flags.items()]
        run_detached("etcd", etcd_words(PKI, ETCD_DATA, self.name, self.address, peers) + flags)
        self.etcd, self.is_learner = "starting", bool(peers)

    def await_etcd(self, config):
        try:
            Etcd(PKI).call("kv/range", key="AA==")
            self.etcd = "healthy"
        except OSError:
            if not self.is_learner:
                raise
            cluster = self.cluster_etcd(config)
            for member in cluster.members():
                if member["address"] == self.address and member.get("isLearner"):
                    cluster.promote(member)

    def stop_etcd(self):
        self.etcd = "stopped"
        stop_detached("etcd")

    def command_of(self, name, section):
        if name != "kube-apiserver":
            return ["sleep", "infinity"]
        flags = dict.fromkeys(["service-account-issuer", "api-audiences"], section["endpoint"])
        flags |= section.get("extraArgs", {})
        words = api_server_words(PKI, self.address, tag_of(section["image"]))
        kept = [str(word) for word in words if "service-account-issuer" not in str(word)]
        return kept + [f"--{flag}={value}" for flag, value in flags.items()]

    def write_static_pods(self, config):
        for name, (_, key) in COMPONENTS.items():
            section, (version, last) = config.cluster[key], self.components.get(name, (0, None))
            if name == "kube-apiserver":
                section = section | {"endpoint": config.endpoint}
            if section == last:
                continue
            if name == "kube-apiserver":
                issue_for_api_server(config, self.address)
            self.components[name] = version + 1, section
            metadata = {"name": name, "namespace": "kube-system", "labels": {"k8s-app": name}}
            metadata["annotations"] = {"talos.dev/config-version": str(version + 1)}
            container = {"name": name, "image": section["image"]}
            container["command"] = self.command_of(name, section)
            pod = {"metadata": metadata, "spec": {"containers": [container]}}
            write(MANIFESTS / name, json.dumps(pod))

    def restart_kubelet(self, config):
        settings, self.is_kubelet_up = config.machine["kubelet"], False
        self.kubelet_restarts += 1
        server = LOCAL_API if config.is_control_plane else config.endpoint
        write_kubeconfig(KUBECONFIG, PKI, server, user="kubelet")
        labels = dict(config.machine.get("nodeLabels", {}))
        if config.is_control_plane:
            labels["node-role.kubernetes.io/control-plane"] = ""
        taints = settings.get("extraConfig", {}).get("registerWithTaints", [])
        version = f"v{tag_of(settings['image'])}"
        api = Api(KUBECONFIG, timeout=2)
        self.kubelet = Kubelet(api, self.name, self.address, version, labels, taints)
        self.kubelet.static_pods = Pods(self.name, self.address)

    def tend_kubelet(self, config):
        settings = config.machine["kubelet"], config.endpoint
        if settings != self.kubelet_settings:
            self.kubelet_settings = settings
            self.restart_kubelet(config)
        if not config.machine["kubelet"].get("skipNodeRegistration"):
            self.kubelet.step()
        self.is_kubelet_up = True

    def tend_control_plane(self, config):
        if self.etcd == "waiting":
            self.start_etcd(config)
        elif self.etcd == "starting":
            self.await_etcd(config)
        elif self.etcd == "healthy":
            self.write_static_pods(config)
        is_serving = self.etcd == "healthy" and self.kubelet.static_pods.is_serving()
        self.vip.tend(config.vip if is_serving else None)
        if is_serving and not self.has_dns:
            create_dns(self.kubelet.api)
            self.has_dns = True

    def step(self, config):
        self.tend_kubelet(config)
        if config.is_control_plane:
            self.tend_control_plane(config)

    def stop(self):
        self.vip.tend(None)
        for unit in sorted(ask_manager("names"), reverse=True):
            stop_detached(unit.removesuffix(".service"))
        shutil.rmtree(MANIFESTS)
