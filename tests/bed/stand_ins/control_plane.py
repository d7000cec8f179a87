"""Real etcd members and API servers, for the stand-ins of distros that embed them."""
import base64
import json
import os
import ssl
import subprocess
import urllib.request
from pathlib import Path

from .common import KUBERNETES, TOOLS, write

NEW_KEY = "-nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256".split()
# What the control planes of one cluster have in common.
SHARED_PKI = "ca.crt", "ca.key", "sa.key"
DEPLOYMENTS = "/apis/apps/v1/namespaces/kube-system/deployments"


def openssl(*words):
    subprocess.run(["openssl", *map(str, words)], check=True, capture_output=True)


def make_pki(pki):
    """One authority signs for etcd, the API servers and their clients."""
    pki.mkdir(parents=True, exist_ok=True)
    openssl("ecparam", "-genkey", "-noout", "-name", "prime256v1", "-out", pki / "sa.key")
    files = "-keyout", pki / "ca.key", "-out", pki / "ca.crt"
    openssl("req", "-x509", *NEW_KEY, "-subj", "/CN=cluster", *files)


def issue(pki, name, subject, hosts=()):
    """Writes NAME.crt and NAME.key."""
    words = ["-CA", pki / "ca.crt", "-CAkey", pki / "ca.key", "-subj", subject]
    words += "-addext", "basicConstraints=CA:FALSE"
    if hosts:
        names = (("IP:" if h.replace(".", "").isdigit() else "DNS:") + h for h in hosts)
        words += "-addext", f"subjectAltName={','.join(names)}"
    files = "-keyout", pki / f"{name}.key", "-out", pki / f"{name}.crt"
    openssl("req", "-x509", *NEW_KEY, *words, *files)


def issue_for_server(pki, hosts):
    issue(pki, "server", "/CN=server", ["127.0.0.1", "localhost", "kubernetes", *hosts])
    issue(pki, "admin", "/O=system:masters/CN=admin")


def kubeconfig(pki, server, user="admin", name="default"):
    """The text of a kubeconfig for a certificate that was issued, laid out as client-go does."""
    ca, certificate, key = (
        base64.b64encode((pki / file).read_bytes()).decode()
        for file in ("ca.crt", f"{user}.crt", f"{user}.key")
    )
    return f"""\
apiVersion: v1
clusters:
- cluster:
    certificate-authority-data: {ca}
    server: {server}
  name: {name}
contexts:
- context:
    cluster: {name}
    user: {name}
  name: {name}
current-context: {name}
kind: Config
users:
- name: {name}
  user:
    client-certificate-data: {certificate}
    client-key-data: {key}
"""


def write_kubeconfig(path, pki, server, **options):
    write(path, kubeconfig(pki, server, **options), 0o600)


def etcd_words(pki, data, name, address, peers=None):
    """`peers` is what Etcd.add returned. Without it, a member that has no data founds a cluster."""
    own = f"https://{address}:2380"
    words = [TOOLS / "bin/etcd", f"--name={name}", f"--data-dir={data}", "--logger=zap"]
    words += f"--listen-peer-urls={own}", f"--initial-advertise-peer-urls={own}"
    words += [f"--listen-client-urls=https://127.0.0.1:2379,https://{address}:2379"]
    words += f"--advertise-client-urls=https://{address}:2379", "--log-level=warn"
    words += f"--initial-cluster={peers or f'{name}={own}'}", "--pre-vote"
    words += "--heartbeat-interval=500", "--election-timeout=5000"
    words += [f"--initial-cluster-state={'existing' if peers else 'new'}"]
    words += [f"--initial-cluster-token={os.urandom(8).hex()}"] if not data.exists() else []
    for side in "", "peer-":
        words += f"--{side}cert-file={pki}/server.crt", f"--{side}key-file={pki}/server.key"
        words += f"--{side}trusted-ca-file={pki}/ca.crt", f"--{side}client-cert-auth"
    return words


def api_server_words(pki, address, version, extra=()):
    """The program is that of the version's minor."""
    minor = ".".join(version.lstrip("v").split(".")[:2])
    flags = {
        "advertise-address": address,
        "etcd-servers": "https://127.0.0.1:2379",
        "etcd-cafile": pki / "ca.crt",
        "etcd-certfile": pki / "server.crt",
        "etcd-keyfile": pki / "server.key",
        "client-ca-file": pki / "ca.crt",
        "tls-cert-file": pki / "server.crt",
        "tls-private-key-file": pki / "server.key",
        "service-account-issuer": "https://kubernetes.default.svc",
        "service-account-key-file": pki / "sa.key",
        "service-account-signing-key-file": pki / "sa.key",
        "service-cluster-ip-range": "10.43.0.0/16",
        "authorization-mode": "Node,RBAC",
        "anonymous-auth": "false",
        # These two wait for the controller manager, which does not run.
        "disable-admission-plugins": "ServiceAccount,TaintNodesByCondition",
        # Both only cost time here.
        "watch-cache": "false",
        "enable-priority-and-fairness": "false",
    }
    program = KUBERNETES / minor / "bin/kube-apiserver"
    return [program, *(f"--{k}={v}" for k, v in flags.items()), *extra]


def create_dns(api, name="coredns"):
    labels = {"k8s-app": "kube-dns"}
    containers = [{"name": "dns", "image": "dns"}]
    pod = {"metadata": {"labels": labels}, "spec": {"containers": containers}}
    spec = {"selector": {"matchLabels": labels}, "template": pod}
    api.ensure(DEPLOYMENTS, {"metadata": {"name": name, "labels": labels}, "spec": spec})


class Etcd:
    """A client of one member. Each method raises OSError if etcd refuses."""

    def __init__(self, pki, address="127.0.0.1"):
        self.pki, self.url = Path(pki), f"https://{address}:2379"
        self.tls = ssl.create_default_context(cafile=self.pki / "ca.crt")
        self.tls.load_cert_chain(self.pki / "server.crt", self.pki / "server.key")

    def call(self, path, **body):
        request = urllib.request.Request(f"{self.url}/v3/{path}", json.dumps(body).encode())
        try:
            with urllib.request.urlopen(request, timeout=10, context=self.tls) as response:
                return json.load(response)
        except urllib.error.HTTPError as error:
            raise OSError(f"etcd: {error.read().decode()}") from error

    def members(self):
        """Each has ID, address and, once it has started, name. A learner has isLearner."""
        listed = self.call("cluster/member/list")["members"]
        return [each | {"address": each["peerURLs"][0][8:].split(":")[0]} for each in listed]

    def add(self, name, address, is_learner=True):
        """Returns the new member's `peers`."""
        if address not in (member["address"] for member in self.members()):
            urls = [f"https://{address}:2380"]
            self.call("cluster/member/add", peerURLs=urls, isLearner=is_learner)
        return ",".join(f"{m.get('name', name)}={m['peerURLs'][0]}" for m in self.members())

    def promote(self, member):
        self.call("cluster/member/promote", ID=member["ID"])

    def remove(self, member):
        self.call("cluster/member/remove", ID=member["ID"])

    def snapshot(self, path):
        files = {"cacert": "ca.crt", "cert": "server.crt", "key": "server.key"}
        flags = (f"--{flag}={self.pki / name}" for flag, name in files.items())
        etcdctl(f"--endpoints={self.url}", *flags, "snapshot", "save", path)


def etcdctl(*words):
    done = subprocess.run([TOOLS / "bin/etcdctl", *words], capture_output=True, text=True)
    if done.returncode:
        raise OSError(done.stderr)


def restore(snapshot, data, name, address):
    """Makes the data folder of a cluster of one member."""
    own = f"https://{address}:2380"
    member = f"--name={name}", f"--initial-cluster={name}={own}"
    flags = f"--data-dir={data}", f"--initial-advertise-peer-urls={own}"
    etcdctl("snapshot", "restore", snapshot, *member, *flags)
