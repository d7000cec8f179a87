"""A real etcd and kube-apiserver on a loopback address."""
import json
import os
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from support import run

ADDRESS, TOKEN = "127.0.0.11", "test-token"
STAND_INS = Path(__file__).resolve().parent / "stand-ins"


def free_ports(count):
    sockets = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [each.getsockname()[1] for each in sockets]
    for each in sockets:
        each.close()
    return ports


class ControlPlane:
    """A context manager. Its `env` has a kubeconfig of its own, and stand-ins first on PATH."""

    def __init__(self):
        self.port, *etcd_ports = free_ports(3)
        self.client_url, self.peer_url = (f"http://{ADDRESS}:{port}" for port in etcd_ports)
        self.api_url, self.processes = f"https://{ADDRESS}:{self.port}", []

    def start(self):
        folder = self.folder
        etcd = [
            "etcd",
            f"--data-dir={folder}/etcd",
            f"--listen-client-urls={self.client_url}",
            f"--advertise-client-urls={self.client_url}",
            f"--listen-peer-urls={self.peer_url}",
        ]
        api_server = [
            "kube-apiserver",
            f"--etcd-servers={self.client_url}",
            f"--bind-address={ADDRESS}",
            f"--advertise-address={ADDRESS}",
            f"--secure-port={self.port}",
            "--endpoint-reconciler-type=none",
            "--service-cluster-ip-range=192.0.2.0/24",
            f"--tls-cert-file={folder}/cert",
            f"--tls-private-key-file={folder}/key",
            "--disable-admission-plugins=TaintNodesByCondition",
            f"--token-auth-file={folder}/tokens",
            "--service-account-issuer=test",
            f"--service-account-key-file={folder}/key",
            f"--service-account-signing-key-file={folder}/key",
        ]
        with open(folder / "log", "w") as log:
            self.processes = [
                subprocess.Popen(words, stdout=log, stderr=log) for words in (etcd, api_server)
            ]
        deadline = time.monotonic() + 180
        while self.kubectl("get", "--raw", "/readyz", status=None).returncode:
            assert time.monotonic() < deadline, (folder / "log").read_text()[-3000:]
            time.sleep(0.5)

    def __enter__(self):
        self.temporary = tempfile.TemporaryDirectory()
        folder = self.folder = Path(self.temporary.name)
        run(
            "openssl",
            "req",
            "-x509",
            "-newkey",
            "rsa:2048",
            "-nodes",
            "-subj",
            "/CN=test",
            "-addext",
            f"subjectAltName=IP:{ADDRESS}",
            "-keyout",
            folder / "key",
            "-out",
            folder / "cert",
        )
        (folder / "tokens").write_text(f"{TOKEN},admin,admin,system:masters\n")
        cluster = {"server": self.api_url, "certificate-authority": f"{folder}/cert"}
        (folder / "kubeconfig").write_text(
            json.dumps(
                {
                    "apiVersion": "v1",
                    "kind": "Config",
                    "current-context": "test",
                    "clusters": [{"name": "test", "cluster": cluster}],
                    "users": [{"name": "test", "user": {"token": TOKEN}}],
                    "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
                }
            )
        )
        self.env = {
            "PATH": f"{STAND_INS}:{os.environ['PATH']}",
            "REAL_PATH": os.environ["PATH"],
            "GOGC": os.environ["GOGC"],
            "HOME": str(folder),
            "KUBECONFIG": f"{folder}/kubeconfig",
            "STATE": str(folder),
        }
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.kill()
            process.wait()
        self.temporary.cleanup()

    def kubectl(self, *words, **options):
        return run("kubectl", *words, env=self.env, **options)

    def get(self, *words):
        return json.loads(self.kubectl("get", *words, "-o", "json").stdout)

    def create(self, *objects):
        listed = {"apiVersion": "v1", "kind": "List", "items": objects}
        self.kubectl("create", "--validate=false", "-f", "-", input=json.dumps(listed))

    def patch(self, kind, name, patch, *words):
        self.kubectl("patch", kind, name, "--type=merge", "-p", json.dumps(patch), *words)

    def set_nodes(self, addresses, version="v1.34.3+k3s1"):
        self.kubectl("delete", "nodes", "--all", "--wait=false")
        if addresses:
            self.create(
                *(
                    {
                        "apiVersion": "v1",
                        "kind": "Node",
                        "metadata": {"name": name},
                        "status": {
                            "addresses": [{"type": "InternalIP", "address": address}],
                            "conditions": [{"type": "Ready", "status": "True"}],
                            "nodeInfo": {"kubeletVersion": version},
                        },
                    }
                    for name, address in addresses.items()
                )
            )

    def versions(self, kinds):
        """The resourceVersion of each object, which changes with every write that has an effect."""
        return {
            (item["kind"], item["metadata"]["name"]): item["metadata"]["resourceVersion"]
            for item in self.get(kinds, "-A")["items"]
        }

    def calls(self):
        """What the stand-ins were asked to change since the last call."""
        log = self.folder / "calls"
        lines = log.read_text().splitlines() if log.exists() else []
        log.unlink(missing_ok=True)
        return lines

    def script(self, path, *words, **options):
        return run("sh", path, *words, env=self.env, **options)
