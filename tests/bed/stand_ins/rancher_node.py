"""A running k3s or RKE2 node. After k3s's pkg/cluster, pkg/etcd and pkg/agent."""
import json
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

from . import control_plane as plane
from .common import notify_ready, refuse, write
from .kube import Api
from .kubelet import SECONDS_BETWEEN_ROUNDS, Kubelet, check_cpu_manager
from .rancher_supervisor import (
    Supervisor,
    ask,
    check_node_password,
    full_token,
    node_kubeconfig,
    password_of,
)
from .static_pods import StaticPods

DNS = {"k3s": "coredns", "rke2": "rke2-coredns-rke2-coredns"}
# Upstream has an authority for each purpose, where one serves here.
UPSTREAM_NAMES = {
    "server-ca.crt": "ca.crt",
    "client-admin.crt": "admin.crt",
    "client-admin.key": "admin.key",
    "etcd/peer-ca.crt": "ca.crt",
    "etcd/peer-server-client.crt": "server.crt",
    "etcd/peer-server-client.key": "server.key",
}


def kept(path, make):
    """The file's text, which is made on the first call."""
    if not path.exists():
        write(path, make(), 0o600)
    return path.read_text()


def node_password():
    return kept(Path("/etc/rancher/node/password"), lambda: secrets.token_hex(16))


def taint_of(text):
    pair, effect = text.split(":")
    return dict(zip(("key", "value"), pair.split("="))) | {"effect": effect}


class Agent:
    def __init__(self, here):
        self.here, self.config = here, here.config
        self.credentials = here.root / "agent/kubelet.kubeconfig"
        if not here.address:
            refuse("no default routes found, and no node-ip is set")
        arguments = dict(each.split("=", 1) for each in self.config.get("kubelet-arg", []))
        check_cpu_manager(arguments.get("cpu-manager-policy", "none"))
        write(here.root / "agent/kubelet-arguments", " ".join(self.config.get("kubelet-arg", [])))

    def make_kubelet(self, api, manifests=None):
        here = self.here
        labels = dict(each.split("=", 1) for each in self.config.get("node-label", []))
        if any(key.startswith("node-role.kubernetes.io/") for key in labels):
            refuse("kubelet: unknown 'kubernetes.io' labels specified with --node-labels")
        taints = map(taint_of, self.config.get("node-taint", []))
        return Kubelet(api, here.name, here.address, here.version, labels, taints, manifests)

    def join(self):
        return ask(self.here, "agent", name=self.here.name, node_password=node_password())

    def run(self):
        """Like upstream's balancer, it knows `server` first, and then every API server."""
        if "server" not in self.config or not self.here.token():
            refuse("--server and --token are required")
        kept(self.credentials, self.join)
        kubelet, known = self.make_kubelet(None), self.here.root / "agent/etc/load-balancer"
        while True:
            for host in urlsplit(self.config["server"]).hostname, *kept(known, str).split():
                kubelet.api = Api(self.credentials, f"https://{host}:6443")
                try:
                    self.stay_with_server(kubelet, known)
                except OSError as error:
                    print(f"load balancer: {error}", flush=True)
            time.sleep(SECONDS_BETWEEN_ROUNDS)

    def stay_with_server(self, kubelet, known):
        while True:
            endpoints = kubelet.api.get("/api/v1/namespaces/default/endpoints/kubernetes") or {}
            listed = [each["ip"] for x in endpoints.get("subsets", []) for each in x["addresses"]]
            write(known, " ".join(listed))
            kubelet.step()
            notify_ready()
            time.sleep(SECONDS_BETWEEN_ROUNDS)


class Server(Agent):
    """k3s's etcd and API server end with it. RKE2's are static pods, which do not."""

    def __init__(self, here):
        super().__init__(here)
        self.data, self.children = here.db / "etcd", {}
        self.manifests = here.root / "agent/pod-manifests"

    def member_name(self):
        return kept(self.data / "name", lambda: f"{self.here.name}-{secrets.token_hex(4)}")

    def check_token(self):
        path, given = self.here.root / "server/token", password_of(self.here.token())
        stored = password_of(path.read_text().strip()) if path.exists() else ""
        if (self.data / "member").exists() and given and given != stored:
            refuse("bootstrap data already found and encrypted with different token")
        return given or stored or secrets.token_hex(16)

    def reset(self, snapshot):
        if "server" in self.config:
            refuse("cannot perform cluster-reset while server URL is set")
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", 2379)) == 0:
                refuse("listen tcp 127.0.0.1:2379: bind: address already in use")
        self.check_token()
        name, restored = self.member_name(), self.here.db / "etcd-restored"
        plane.restore(snapshot, restored, name, self.here.address)
        self.data.rename(self.here.db / f"etcd-old-{int(time.time())}")
        restored.rename(self.data)
        write(self.data / "name", name)
        print("Managed etcd cluster membership has been reset, restart without --cluster-reset")

    def issue_certificates(self):
        here = self.here
        plane.issue_for_server(here.pki, [here.address, here.name, *self.config.get("tls-san", [])])
        for name, source in UPSTREAM_NAMES.items():
            write(here.pki / name, (here.pki / source).read_text(), 0o600)
        plane.write_kubeconfig(here.kubeconfig, here.pki, "https://127.0.0.1:6443")

    def find_peers(self):
        """With data, it ignores `server`. With neither, it founds a cluster."""
        here = self.here
        if (self.data / "member").exists():
            return self.issue_certificates()
        if "server" not in self.config:
            if here.program == "k3s" and not self.config.get("cluster-init"):
                refuse("this stand-in has no SQLite")
            if not (here.pki / "ca.crt").exists():
                plane.make_pki(here.pki)
            return self.issue_certificates()
        answer = ask(here, "server", config=self.config)
        for name, text in answer["pki"].items():
            write(here.pki / name, text, 0o600)
        self.issue_certificates()
        etcd = plane.Etcd(here.pki, answer["etcd"])
        for member in etcd.members():
            if member.get("name", "").rsplit("-", 1)[0] == here.name:
                refuse("duplicate node name found, please use a unique name for this node")
        return self.until(lambda: etcd.add(self.member_name(), here.address))

    def start(self, name, words):
        if self.here.program == "k3s":
            self.children[name] = subprocess.Popen(["setpriv", "--pdeathsig", "KILL", *words])
            return
        path, image = self.manifests / f"{name}.yaml", f"{name}:{self.here.version}"
        is_current = path.exists() and image in path.read_text()
        if not (name == "etcd" and is_current and (self.data / "member").exists()):
            # Upstream's has a hash of the files that the pod reads, so it restarts with them.
            metadata = {"name": name, "namespace": "kube-system"}
            metadata["annotations"] = {"names": str(self.config.get("tls-san"))}
            container = {"name": name, "image": image, "command": ["/usr/bin/env"]}
            container["args"] = [str(word) for word in words]
            pod = {"metadata": metadata, "spec": {"containers": [container]}}
            write(path, json.dumps(pod), 0o600)
        StaticPods(self.here.name, self.manifests).run()

    def start_control_plane(self, peers):
        here = self.here
        member = self.member_name(), here.address
        self.start("etcd", plane.etcd_words(here.pki, self.data, *member, peers))
        if peers:
            self.until(lambda: self.is_voter(peers))
        words = plane.api_server_words(here.pki, here.address, here.version)
        flags = [f"--{flag}" for flag in self.config.get("kube-apiserver-arg", [])]
        self.start("kube-apiserver", words + flags)
        if here.program == "rke2":
            for name in "kube-controller-manager", "kube-scheduler":
                self.start(name, ["sleep", "infinity"])

    def watch_children(self):
        for name, child in self.children.items():
            if child.poll() is not None:
                # etcd ends without an error only when it learns that it was removed.
                if name == "etcd" and child.returncode == 0:
                    (self.data / "tombstone").touch()
                refuse(f"{name} has exited")

    def until(self, attempt):
        while True:
            self.watch_children()
            try:
                if value := attempt():
                    return value
            except OSError as error:
                print(f"Waiting: {error}", flush=True)
            time.sleep(SECONDS_BETWEEN_ROUNDS)

    def is_voter(self, peers):
        """The leader promotes a learner that has caught up."""
        addresses = [urlsplit(peer.split("=")[1]).hostname for peer in peers.split(",")]
        other = next(address for address in addresses if address != self.here.address)
        etcd = plane.Etcd(self.here.pki, other)
        own = next(each for each in etcd.members() if each["address"] == self.here.address)
        return not own.get("isLearner") or etcd.promote(own)

    def stop(self, *_):
        for child in self.children.values():
            child.terminate()
        if "etcd" in self.children:
            self.children["etcd"].wait()
        sys.exit()

    def introduce(self, api):
        check_node_password(api, self.here.program, self.here.name, node_password())
        plane.create_dns(api, DNS[self.here.program])
        return True

    def mark_node(self, api):
        prefix = f"etcd.{self.here.program}.cattle.io"
        roles = {f"node-role.kubernetes.io/{role}": "true" for role in ("control-plane", "etcd")}
        member = {"node-name": self.member_name(), "node-address": self.here.address}
        annotations = {f"{prefix}/{key}": value for key, value in member.items()}
        metadata = {"labels": roles, "annotations": annotations}
        return api.patch(f"/api/v1/nodes/{self.here.name}", {"metadata": metadata})

    def run(self):
        here = self.here
        signal.signal(signal.SIGTERM, self.stop)
        if (self.data / "tombstone").exists():
            shutil.rmtree(self.data)
        password, peers = self.check_token(), self.find_peers()
        write(here.root / "server/token", full_token(here.pki, f"server:{password}\n"), 0o600)
        self.start_control_plane(peers)
        api = Api(here.kubeconfig)
        self.until(api.is_ready)
        Supervisor(here, password)
        self.until(lambda: self.introduce(api))
        kept(self.credentials, lambda: node_kubeconfig(here.pki, here.name))
        manifests = self.manifests if here.program == "rke2" else None
        kubelet = self.make_kubelet(Api(self.credentials), manifests)
        notify_ready()
        self.until(lambda: kubelet.step() or self.mark_node(api))
        self.until(kubelet.step)
