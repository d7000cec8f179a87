"""k0s's service, after its cmd/controller and cmd/worker, around the real programs.

It has no konnectivity and no load balancer, so the VIP leads to the API server of its holder.
Workers get their certificates from the join API, since no controller manager runs.
"""
import base64
import gzip
import json
import os
import shutil
import signal
import ssl
import subprocess
import sys
import tempfile
import threading
import time
import tomllib
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import yaml

from . import control_plane
from .common import TOOLS, refuse, set_facts, wait_for, write
from .control_plane import SHARED_PKI, Etcd
from .kube import Api
from .kubelet import Kubelet

RUNNING = Path("/run/k0s/k0s.yaml")
TOKENS = "/api/v1/namespaces/kube-system/secrets"
PROFILES = "/api/v1/namespaces/kube-system/configmaps"
RECORDS = {"ControlNode": "autopilot.k0sproject.io", "EtcdMember": "etcd.k0sproject.io"}
KEEPALIVED = """\
vrrp_instance k0s-vip-0 {{
  state BACKUP
  interface {interface}
  virtual_router_id {virtualRouterID}
  advert_int 0.3
  nopreempt
  virtual_ipaddress {{
    {virtualIPs[0]}
  }}
}}
global_defs {{
  vrrp_version 3
}}
"""


class Folder:
    def __init__(self, path):
        self.root = Path(path)
        self.pki, self.etcd = self.root / "pki", self.root / "etcd"
        self.admin, self.kubelet = self.pki / "admin.conf", self.root / "kubelet.conf"


def read_config(path):
    config = yaml.load(Path(path).read_text(), yaml.CSafeLoader)
    spec = config["spec"]
    if config["kind"] != "ClusterConfig":
        refuse("Error: failed to load node config")
    # Upstream would guess them, which no spec may leave to it.
    if "address" not in spec["api"] or "peerAddress" not in spec["storage"]["etcd"]:
        refuse("Error: an address is left to detection")
    return spec


def encode_token(host, authority, value, role):
    content = json.dumps({"host": host, "authority": authority, "token": value, "role": role})
    return base64.b64encode(gzip.compress(content.encode())).decode()


def ask_join_api(token_file, role, **body):
    try:
        token = json.loads(gzip.decompress(base64.b64decode(Path(token_file).read_text())))
    except (OSError, ValueError) as error:
        refuse(f"Error: failed to decode token: {error}")
    if token["role"] != role:
        refuse(f"Error: wrong token type {token['role']}, expected {role}")
    request = urllib.request.Request(
        f"https://{token['host']}:9443/{role}", json.dumps(body).encode(), {"Token": token["token"]}
    )
    tls = ssl.create_default_context(cadata=token["authority"])
    with urllib.request.urlopen(request, timeout=20, context=tls) as response:
        return json.load(response)


def kubelet_credentials(pki, name, host):
    with tempfile.TemporaryDirectory() as scratch:
        for file in SHARED_PKI:
            shutil.copy(pki / file, scratch)
        control_plane.issue(Path(scratch), "node", f"/O=system:nodes/CN=system:node:{name}")
        return control_plane.kubeconfig(Path(scratch), f"https://{host}:6443", user="node")


class JoinApi(BaseHTTPRequestHandler):
    def admits(self, role):
        token = self.headers["Token"]
        secret = Api(self.server.folder.admin).get(f"{TOKENS}/bootstrap-token-{token[:6]}")
        if not secret:
            return False
        held = {key: base64.b64decode(value).decode() for key, value in secret["data"].items()}
        return (held["token"], held["role"]) == (token, role) and float(held["ends"]) > time.time()

    def answer(self, role, name, address):
        pki = self.server.folder.pki
        if role == "worker":
            host = self.headers["Host"].split(":")[0]
            return {"kubeconfig": kubelet_credentials(pki, name, host)}
        if address in (member["address"] for member in Etcd(pki).members()):
            raise OSError("etcdserver: Peer URLs already exists")
        files = {file: (pki / file).read_text() for file in SHARED_PKI}
        # Before 1.36 a new member votes at once.
        return {"pki": files, "peers": Etcd(pki).add(name, address, is_learner=False)}

    def do_POST(self):
        role, body = self.path[1:], json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        try:
            if not self.admits(role):
                return self.send_error(401)
            answer = self.answer(role, **body)
        except OSError as error:
            return self.send_error(500, str(error).splitlines()[0])
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())


def serve_joins(folder):
    server = ThreadingHTTPServer(("", 9443), JoinApi)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(folder.pki / "server.crt", folder.pki / "server.key")
    server.socket, server.folder = tls.wrap_socket(server.socket, server_side=True), folder
    threading.Thread(target=server.serve_forever, daemon=True).start()


def prepare_pki(folder, spec, name, token_file):
    """Returns etcd's peers, if it joins now. With neither data nor a token, it founds a cluster."""
    api, peers = spec["api"], None
    if token_file and not (folder.etcd / "member/snap/db").exists():
        address = spec["storage"]["etcd"]["peerAddress"]
        answer = ask_join_api(token_file, "controller", name=name, address=address)
        for file, text in answer["pki"].items():
            write(folder.pki / file, text, 0o600)
        peers = answer["peers"]
    elif not (folder.pki / "ca.key").exists():
        control_plane.make_pki(folder.pki)
    control_plane.issue_for_server(folder.pki, [api["address"], *api["sans"]])
    for copy, file in ("ca.crt", "ca.crt"), ("peer.crt", "server.crt"), ("peer.key", "server.key"):
        write(folder.pki / "etcd" / copy, (folder.pki / file).read_bytes(), 0o600)
    control_plane.write_kubeconfig(folder.admin, folder.pki, f"https://{api['address']}:6443")
    return peers


def programs(folder, spec, version, peers):
    """The command lines, in the order in which they start."""
    api, address = spec["api"], spec["storage"]["etcd"]["peerAddress"]
    yield control_plane.etcd_words(folder.pki, folder.etcd, os.uname().nodename, address, peers)
    balancing = spec["network"].get("controlPlaneLoadBalancing", {})
    if balancing.get("enabled"):
        config = RUNNING.with_name("keepalived.conf")
        write(config, KEEPALIVED.format(**balancing["keepalived"]["vrrpInstances"][0]))
        yield [TOOLS / "bin/keepalived", "--dont-fork", "--use-file", config]
    flags = {"bind-address": api["address"]} if api.get("onlyBindToAddress") else {}
    extra = (f"--{key}={value}" for key, value in (flags | api.get("extraArgs", {})).items())
    yield control_plane.api_server_words(folder.pki, api["address"], version, extra)


def profile_name(name, version):
    return f"worker-config-{name}-{'.'.join(version[1:].split('.')[:2])}"


def publish(api, spec, name, version):
    control_plane.create_dns(api)
    rbac, reader = "rbac.authorization.k8s.io", {"name": "system:bootstrappers:worker-config"}
    roles = f"/apis/{rbac}/v1/namespaces/kube-system"
    rule = {"apiGroups": [""], "resources": ["configmaps"], "verbs": ["get"]}
    api.ensure(f"{roles}/roles", {"metadata": reader, "rules": [rule]})
    nodes = {"kind": "Group", "name": "system:nodes"}
    binding = {"roleRef": reader | {"kind": "Role", "apiGroup": rbac}, "subjects": [nodes]}
    api.ensure(f"{roles}/rolebindings", {"metadata": reader} | binding)
    for profile in spec["workerProfiles"]:
        metadata = {"name": profile_name(profile["name"], version)}
        api.ensure(PROFILES, {"metadata": metadata})
        values = {"data": {"values": json.dumps(profile["values"])}}
        api.patch(f"{PROFILES}/{metadata['name']}", values)
    for kind, group in RECORDS.items():
        plural, schema = f"{kind.lower()}s", {"openAPIV3Schema": {"type": "object"}}
        served = {"name": "v1", "served": True, "storage": True, "schema": schema}
        names = {"kind": kind, "plural": plural}
        definition = {"group": group, "scope": "Cluster", "names": names, "versions": [served]}
        api.ensure(
            "/apis/apiextensions.k8s.io/v1/customresourcedefinitions",
            {"metadata": {"name": f"{plural}.{group}"}, "spec": definition},
        )
        path = f"/apis/{group}/v1/{plural}"
        wait_for(lambda: api.get(path), path)
        api.ensure(path, {"apiVersion": f"{group}/v1", "kind": kind, "metadata": {"name": name}})


def start_controller(options, version, name, children):
    folder, spec = options.data_dir, read_config(options.config)
    write(RUNNING, Path(options.config).read_text(), 0o600)
    peers = prepare_pki(folder, spec, os.uname().nodename, options.token_file)
    for words in programs(folder, spec, version, peers):
        children.append(subprocess.Popen(words))
    api = Api(folder.admin)
    while not api.is_ready():
        time.sleep(0.5)
    serve_joins(folder)
    publish(api, spec, name, version)
    if not folder.kubelet.exists():
        write(folder.kubelet, kubelet_credentials(folder.pki, name, spec["api"]["address"]), 0o600)


def run_kubelet(options, version, name, address, labels):
    folder = options.data_dir
    if not folder.kubelet.exists():
        answer = ask_join_api(options.token_file, "worker", name=name, address=address)
        write(folder.kubelet, answer["kubeconfig"], 0o600)
    for path in Path("/etc/k0s/containerd.d").glob("*.toml"):
        if tomllib.loads(path.read_text()).get("version", 2) != 2:
            refuse(f"Error: {path} is for a newer containerd")
    api = Api(folder.kubelet)
    profile = api.get(f"{PROFILES}/{profile_name(options.profile, version)}")
    if not profile:
        refuse(f"Error: failed to load the worker profile {options.profile}")
    set_facts(kubelet=json.loads(profile["data"]["values"]), k0s_flags=sys.argv[1:])
    set_facts(k0s_environment=dict(os.environ))
    labels |= dict(label.split("=") for label in options.labels.split(",") if label)
    Kubelet(api, name, address, version.split("+")[0] + "+k0s", labels).run()


def run(role, version, options):
    kubelet = dict(flag[2:].split("=", 1) for flag in options.kubelet_extra_args.split())
    name, children, labels = kubelet["hostname-override"], [], {}
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        if role == "controller":
            start_controller(options, version, name, children)
            labels["node.k0sproject.io/role"] = "control-plane"
        if role == "worker" or options.enable_worker:
            run_kubelet(options, version, name, kubelet["node-ip"], labels)
        signal.pause()
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        for child in reversed(children):
            child.terminate()
            try:
                child.wait(2)
            except subprocess.TimeoutExpired:
                child.kill()
        RUNNING.unlink(missing_ok=True)
