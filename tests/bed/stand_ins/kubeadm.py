"""The real kubeadm, less its checks of the kernel, and a kubelet that it can configure."""
import base64
import contextlib
import itertools
import os
import socket
import ssl
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import yaml

from . import containerd
from .common import KUBERNETES, TOOLS, Parser, facts, refuse, set_facts, write
from .control_plane import NEW_KEY, openssl
from .kube import Api
from .kubelet import RUNNING, SECONDS_BETWEEN_ROUNDS, Kubelet
from .static_pods import StaticPods

# These read the real kernel, so the machine's facts are checked in their place.
KERNEL_CHECKS = "SystemVerification,FileContent--proc-sys-net-ipv4-ip_forward,Swap,NumCPU"
REQUESTS = "/apis/certificates.k8s.io/v1/certificatesigningrequests"
CLIENT = Path("/var/lib/kubelet/pki/kubelet-client-current.pem")
# The others only cost time here.
CONTROLLERS = "csrapproving,csrsigning,deployment,replicaset,job,serviceaccount,nodelifecycle,podgc"
# etcd 3.4 lacks these.
NEWER_FLAGS = "--feature-gates=", "--watch-progress", "--experimental-watch-progress"


def programs_of(version):
    return KUBERNETES / ".".join(version.lstrip("v").split(".")[:2]) / "bin"


def kubeadm(version, words):
    checks = words[1:3] == ["phase", "preflight"]
    if checks and facts()["sysctls"].get("net.ipv4.ip_forward") != "1":
        refuse("[ERROR FileContent--proc-sys-net-ipv4-ip_forward]: contents are not set to 1")
    if checks or (words[0] == "upgrade" and "phase" not in words):
        words.append(f"--ignore-preflight-errors={KERNEL_CHECKS}")
    os.environ["GOMAXPROCS"] = "1"
    os.execv(programs_of(version) / "kubeadm", ["kubeadm", *words])


class ControlPlanePods(StaticPods):
    def words(self, pod):
        """The program is that of the image's tag. The added settings only save time."""
        container = pod["spec"]["containers"][0]
        name, *flags = container["command"]
        if name == "kube-scheduler":
            return ["/usr/lib/bed/kube-scheduler"]
        if name == "etcd":
            flags = [flag for flag in flags if not flag.startswith(NEWER_FLAGS)]
            return [TOOLS / "bin/etcd", *flags, "--pre-vote", "--heartbeat-interval=200"]
        if name == "kube-apiserver":
            flags += "--watch-cache=false", "--enable-priority-and-fairness=false"
        else:
            flags = [flag for flag in flags if not flag.startswith("--controllers=")]
            flags.append(f"--controllers={CONTROLLERS}")
        return [programs_of(container["image"].split(":")[-1]) / name, *flags]


class Health(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(b"ok")

    def log_message(self, *_):
        pass


def serve_health(address, tls=None):
    server = HTTPServer(address, Health)
    if tls:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()


def bind_pods(api):
    for pod in api.get("/api/v1/pods?fieldSelector=spec.nodeName=")["items"]:
        free = [n for n in api.get("/api/v1/nodes")["items"] if not n["spec"].get("unschedulable")]
        if free:
            path = "/api/v1/namespaces/{namespace}/pods/{name}/binding".format(**pod["metadata"])
            target = {"name": free[-1]["metadata"]["name"]}
            api.ensure(path, {"metadata": {"name": pod["metadata"]["name"]}, "target": target})


def scheduler(_):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain("/etc/kubernetes/pki/apiserver.crt", "/etc/kubernetes/pki/apiserver.key")
    serve_health(("127.0.0.1", 10259), tls)
    api = Api("/etc/kubernetes/scheduler.conf")
    while True:
        time.sleep(2)
        with contextlib.suppress(OSError):
            bind_pods(api)


def request_certificate(api, name):
    """Returns the key, and the name of a request that the real controller manager must sign."""
    key, request = CLIENT.with_name("client.key"), CLIENT.with_name("client.csr")
    key.parent.mkdir(exist_ok=True)
    subject = f"/O=system:nodes/CN=system:node:{name}"
    openssl("req", "-new", *NEW_KEY, "-subj", subject, "-keyout", key, "-out", request)
    spec = {
        "request": base64.b64encode(request.read_bytes()).decode(),
        "signerName": "kubernetes.io/kube-apiserver-client-kubelet",
        "usages": ["digital signature", "client auth"],
    }
    made = api.create(REQUESTS, {"metadata": {"generateName": "csr-"}, "spec": spec})
    return key.read_bytes(), made["metadata"]["name"]


def bootstrap(options, name, pods):
    """Trades the token for a certificate. Static pods run meanwhile, as upstream."""
    config = yaml.safe_load(options.bootstrap_kubeconfig.read_text())
    api, request, signed = Api(options.bootstrap_kubeconfig), None, None
    while not signed:
        pods.run()
        time.sleep(SECONDS_BETWEEN_ROUNDS)
        try:
            if not request:
                key, request = request_certificate(api, name)
            signed = api.get(f"{REQUESTS}/{request}")["status"].get("certificate")
        except OSError as error:
            print(f"kubelet: {error}", flush=True)
    write(CLIENT, base64.b64decode(signed) + key, 0o600)
    config["users"][0]["user"] = {"client-certificate": str(CLIENT), "client-key": str(CLIENT)}
    write(options.kubeconfig, yaml.safe_dump(config), 0o600)


def read_flags(words):
    parser = Parser("kubelet")
    for flag in "config", "kubeconfig", "bootstrap-kubeconfig":
        parser.add_argument(f"--{flag}", type=Path, required=True)
    parser.add_argument("--node-ip", required=True)
    parser.add_argument("--hostname-override", default=os.uname().nodename)
    for flag in "node-labels", "register-with-taints":
        parser.add_argument(f"--{flag}", type=lambda text: text.split(","), default=[])
    for flag in "container-runtime-endpoint", "pod-infra-container-image", "v":
        parser.add_argument(f"--{flag}")
    return parser.parse_args(words)


def taint(text):
    rest, effect = text.rsplit(":", 1)
    key, _, value = rest.partition("=")
    return {"key": key, "value": value, "effect": effect}


class WatchedKubelet(Kubelet):
    """The real controllers run beside this one, and change what it has reported."""

    def run(self):
        for number in itertools.count():
            self.is_due = number % 3 == 0
            self.step()
            time.sleep(1)

    def report(self):
        if self.is_due:
            self.reported = None
        super().report()

    def tend_pods(self):
        """`kubeadm upgrade` gives a Job 15 s. The controller takes Ready from a new node's pods."""
        super().tend_pods()
        query = f"fieldSelector=spec.nodeName={self.name},status.phase=Running"
        for pod in self.api.get(f"/api/v1/pods?{query}")["items"]:
            path = "/api/v1/namespaces/{namespace}/pods/{name}/status".format(**pod["metadata"])
            if "job-name" in pod["metadata"]["labels"]:
                self.api.patch(path, {"status": {"phase": "Succeeded", "conditions": []}})
            elif any(each["status"] != "True" for each in pod["status"]["conditions"]):
                self.api.patch(path, {"status": RUNNING})


def kubelet(version, words):
    if words == ["--version"]:
        return print(f"Kubernetes {version}")
    if not Path("/var/lib/kubelet/config.yaml").exists():
        refuse("failed to load kubelet config file")
    options = read_flags(words)
    config, name = yaml.safe_load(options.config.read_text()), options.hostname_override
    containerd.need_daemon("kubelet")
    if not Path(config["authentication"]["x509"]["clientCAFile"]).exists():
        refuse("failed to construct kubelet dependencies: unable to load client CA file")
    if facts()["swap"] and config.get("failSwapOn", True):
        refuse("running with swap on is not supported")
    if (config["cgroupDriver"] == "systemd") != containerd.uses_systemd_cgroups():
        refuse("kubelet: its cgroup driver is not containerd's")
    set_facts(kubelet=config, kubelet_flags=words)
    pods = ControlPlanePods(name, config["staticPodPath"])
    serve_health((config["healthzBindAddress"], config["healthzPort"]))
    with socket.create_server(("", 10250)):
        if not options.kubeconfig.exists():
            bootstrap(options, name, pods)
        node = WatchedKubelet(
            Api(options.kubeconfig),
            name,
            options.node_ip,
            version,
            labels=dict(label.split("=") for label in options.node_labels),
            taints=map(taint, options.register_with_taints),
        )
        node.static_pods = pods
        node.run()
