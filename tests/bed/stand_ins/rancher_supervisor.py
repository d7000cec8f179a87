"""How a k3s or RKE2 server lets others in, and drops them. After k3s's pkg/server and pkg/etcd."""
import base64
import hashlib
import json
import ssl
import tempfile
import threading
import time
import urllib.error
import urllib.request
from datetime import datetime, timezone
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from .common import refuse
from .control_plane import SHARED_PKI, Etcd, issue, kubeconfig
from .kube import Api

SECRETS = "/api/v1/namespaces/kube-system/secrets"
# k3s serves this on the API's port, which the real API server has here.
PORT = 9345
PUBLIC_PORTS = {"k3s": 6443, "rke2": PORT}
CRITICAL = "cluster-cidr service-cidr cluster-dns cluster-domain flannel-backend".split()
FINALIZER = "wrangler.cattle.io/managed-etcd-controller"


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()


def full_token(pki, credentials):
    return f"K10{digest((pki / 'ca.crt').read_text())}::{credentials}"


def password_of(token):
    return token.split("::")[-1].removeprefix("server:")


def ask(here, what, **body):
    """Asks the supervisor at `server`, until it answers. A refusal ends the program."""
    url, token = urlsplit(here.config["server"]), here.token()
    if (url.scheme, url.port) != ("https", PUBLIC_PORTS[here.program]):
        refuse(f"failed to get CA certs: no supervisor at {url.geturl()}")
    base = f"https://{url.hostname}:{PORT}"
    body = json.dumps(body | {"password": password_of(token)}).encode()
    while True:
        try:
            trusting = ssl._create_unverified_context()
            authority = urllib.request.urlopen(f"{base}/cacerts", None, 5, context=trusting)
            authority = authority.read().decode()
            if token.startswith("K10") and not token.startswith(f"K10{digest(authority)}::"):
                refuse("token CA hash does not match the Cluster CA certificate hash")
            tls = ssl.create_default_context(cadata=authority)
            return json.load(urllib.request.urlopen(f"{base}/{what}", body, 20, context=tls))
        except urllib.error.HTTPError as error:
            refuse(f"the server refuses: {error.read().decode()}")
        except OSError as error:
            print(f"Waiting for {base}: {error}", flush=True)
            time.sleep(1)


def check_node_password(api, program, name, password):
    """A machine cannot take the name of another whose Node still exists."""
    secret = f"{name}.node-password.{program}"
    api.ensure(SECRETS, {"metadata": {"name": secret}, "stringData": {"hash": digest(password)}})
    stored = api.get(f"{SECRETS}/{secret}")["data"]["hash"]
    if base64.b64decode(stored).decode() != digest(password):
        raise PermissionError(f"Node password rejected, duplicate hostname {name}")


def node_kubeconfig(pki, name):
    with tempfile.TemporaryDirectory() as folder:
        for file in SHARED_PKI:
            Path(folder, file).symlink_to(pki / file)
        issue(Path(folder), "node", f"/O=system:nodes/CN=system:node:{name}")
        return kubeconfig(Path(folder), "https://127.0.0.1:6443", "node")


class Handler(BaseHTTPRequestHandler):
    def answer(self, status, text):
        self.send_response(status)
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text.encode())

    def do_GET(self):
        self.answer(200, (self.server.here.pki / "ca.crt").read_text())

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        admit = {"/server": self.server.admit_server, "/agent": self.server.admit_agent}[self.path]
        try:
            self.answer(200, json.dumps(admit(**body)))
        except OSError as error:
            self.answer(403, str(error))

    def log_message(self, *_):
        pass


class Supervisor(ThreadingHTTPServer):
    def __init__(self, here, password):
        super().__init__(("", PORT), Handler)
        self.here, self.password = here, password
        self.prefix = f"etcd.{here.program}.cattle.io"
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(here.pki / "server.crt", here.pki / "server.key")
        self.socket = tls.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        for job in self.serve_forever, self.control_nodes:
            threading.Thread(target=job, daemon=True).start()

    def admit_server(self, password, config):
        if password != self.password:
            raise PermissionError("not authorized")
        for key in CRITICAL:
            if config.get(key) != self.here.config.get(key):
                raise PermissionError(f"critical configuration value mismatch: {key}")
        files = {name: (self.here.pki / name).read_text() for name in SHARED_PKI}
        return {"pki": files, "etcd": self.here.address}

    def is_bootstrap_token(self, api, password):
        found = api.get(f"{SECRETS}/bootstrap-token-{password[:6]}") or {"data": {}}
        data = {key: base64.b64decode(value).decode() for key, value in found["data"].items()}
        is_right = data.get("token-secret") == password[7:]
        return is_right and datetime.fromisoformat(data["expiration"]) > datetime.now(timezone.utc)

    def admit_agent(self, password, name, node_password):
        api = Api(self.here.kubeconfig)
        if password != self.password and not self.is_bootstrap_token(api, password):
            raise PermissionError("not authorized")
        check_node_password(api, self.here.program, name, node_password)
        return node_kubeconfig(self.here.pki, name)

    def remove_member(self, annotations):
        etcd = Etcd(self.here.pki)
        for member in etcd.members():
            if member.get("name") == annotations.get(f"{self.prefix}/node-name", ""):
                etcd.remove(member)

    def control_node(self, api, metadata):
        path, annotations = f"/api/v1/nodes/{metadata['name']}", metadata.get("annotations", {})
        name = annotations.get(f"{self.prefix}/node-name")
        if "deletionTimestamp" in metadata:
            self.remove_member(annotations)
            api.delete(f"{SECRETS}/{metadata['name']}.node-password.{self.here.program}")
            changes = {"finalizers": None}
        elif name and annotations.get(f"{self.prefix}/remove") == "true":
            self.remove_member(annotations)
            renamed = {"node-name": None, "removed-node-name": name}
            changes = {"annotations": {f"{self.prefix}/{k}": v for k, v in renamed.items()}}
        elif "finalizers" not in metadata:
            changes = {"finalizers": [FINALIZER]}
        else:
            return
        api.patch(path, {"metadata": changes | {"resourceVersion": metadata["resourceVersion"]}})

    def control_nodes(self):
        api = Api(self.here.kubeconfig)
        while True:
            time.sleep(1)
            try:
                for node in api.get("/api/v1/nodes")["items"]:
                    self.control_node(api, node["metadata"])
            except OSError as error:
                print(f"node controller: {error}", flush=True)
