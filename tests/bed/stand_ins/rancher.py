"""The command line of k3s and of RKE2, which embeds k3s. After their pkg/cli."""
import os
import secrets
import socket
import time
from datetime import datetime, timedelta, timezone
from pathlib import Path

import yaml

from .common import Parser, refuse
from .control_plane import Etcd
from .kube import Api
from .rancher_node import Agent, Server
from .rancher_supervisor import SECRETS, full_token


class Installation:
    def __init__(self, program, version):
        self.program, self.version = program, version
        self.etc = Path("/etc/rancher", program)
        self.config = {}
        for path in self.etc / "config.yaml", *sorted(self.etc.glob("config.yaml.d/*.yaml")):
            if path.exists():
                self.config |= yaml.load(path.read_text(), yaml.CSafeLoader) or {}
        self.root = Path(self.config.get("data-dir", f"/var/lib/rancher/{program}"))
        self.pki, self.db = self.root / "server/tls", self.root / "server/db"
        self.kubeconfig = self.etc / f"{program}.yaml"
        self.name = self.config.get("node-name", socket.gethostname())
        self.address = self.config.get("node-ip")

    def token(self):
        if "token-file" not in self.config:
            return self.config.get("token", "")
        path = Path(self.config["token-file"])
        while not path.exists():
            print(f"Waiting for file {path} to be available", flush=True)
            time.sleep(2)
        return path.read_text().strip()


def create_token(here, words):
    parser = Parser("token create")
    parser.add_argument("--data-dir", "-d", type=Path)
    parser.add_argument("--ttl", type=lambda text: int(text.removesuffix("h")), default=24)
    options = parser.parse_args(words)
    name, secret = secrets.token_hex(3), secrets.token_hex(8)
    expiry = datetime.now(timezone.utc) + timedelta(hours=options.ttl)
    data = {"token-id": name, "token-secret": secret, "expiration": expiry.isoformat()}
    metadata, kind = {"name": f"bootstrap-token-{name}"}, "bootstrap.kubernetes.io/token"
    Api(here.kubeconfig).create(SECRETS, {"metadata": metadata, "type": kind, "stringData": data})
    print(full_token((options.data_dir or here.root) / "server/tls", f"{name}.{secret}"))


def save_snapshot(here, words):
    parser = Parser("etcd-snapshot save")
    parser.add_argument("--name", default="on-demand")
    name = f"{parser.parse_args(words).name}-{here.name}-{int(time.time())}"
    # The command asks the running server to take it.
    if not Api(here.kubeconfig).is_ready():
        refuse("see server log for details: the server does not answer")
    (here.db / "snapshots").mkdir(mode=0o700, exist_ok=True)
    Etcd(here.pki).snapshot(here.db / "snapshots" / name)
    print(f"Snapshot {name} saved.")


def run_server(here, words):
    parser = Parser("server")
    parser.switches("--cluster-reset")
    parser.add_argument("--cluster-reset-restore-path", type=Path)
    options = parser.parse_args(words)
    snapshot = options.cluster_reset_restore_path
    if bool(snapshot) != options.cluster_reset:
        refuse("invalid flag use; --cluster-reset required with --cluster-reset-restore-path")
    return Server(here).reset(snapshot) if snapshot else Server(here).run()


def main(program, version, words):
    if words in (["--version"], ["-v"]):
        return print(f"{program} version {version} (00000000)\ngo version go1.24")
    if os.geteuid() != 0:
        refuse(f"{program} must run as root")
    here = Installation(program, version)
    match words:
        case ["server", *rest]:
            return run_server(here, rest)
        case ["agent"]:
            return Agent(here).run()
        case ["token", "create", *rest]:
            return create_token(here, rest)
        case ["etcd-snapshot", "save", *rest]:
            return save_snapshot(here, rest)
    refuse(f"{program}: no such command: {' '.join(words)}")
