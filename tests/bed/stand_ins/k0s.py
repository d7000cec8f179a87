"""k0s's commands, with the flags and the refusals of its cmd/. k0s_node.py is the service."""
import json
import os
import secrets
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

from . import control_plane, k0s_node
from .common import TOOLS, Parser, ask_manager, refuse, write
from .k0s_node import RUNNING, TOKENS, Folder, encode_token, read_config
from .kube import Api

UNIT = """\
[Unit]
ConditionFileIsExecutable={binary}
[Service]
ExecStart={binary} {words}
KillMode=process
Restart=always
[Install]
WantedBy=multi-user.target
"""
# pkg/config/cli.go
WORKER_FLAGS = "cri-socket profile token-file labels taints kubelet-extra-args kubelet-root-dir"
CONTROLLER_FLAGS = "config disable-components kube-controller-manager-extra-args"


def parser_of(name, role=None):
    parser = Parser(f"k0s {name}")
    parser.add_argument("--data-dir", type=Folder, default=Folder("/var/lib/k0s"))
    parser.switches("--debug -d", "--verbose -v")
    if role:
        for flag in WORKER_FLAGS.split():
            parser.add_argument(f"--{flag}", default="")
    if role == "controller":
        for flag in CONTROLLER_FLAGS.split():
            parser.add_argument(f"--{flag}", default="")
        parser.switches("--enable-worker", "--no-taints")
    return parser


def unit_path(role):
    return Path(f"/etc/systemd/system/k0s{role}.service")


def is_running():
    units = (f"k0s{role}.service" for role in ("controller", "worker"))
    return any(ask_manager("show", unit)["MainPID"] for unit in units)


def running_config(options):
    """Commands take the config of the controller that runs."""
    if not is_running() or not RUNNING.exists():
        refuse("Error: k0s is not running")
    if not (options.data_dir.pki / "ca.key").exists():
        refuse(f"Error: failed to read cluster CA from {options.data_dir.pki}")
    return read_config(RUNNING)


def uninstall(role):
    if unit_path(role).exists():
        subprocess.run(["systemctl", "disable", unit_path(role).name], check=True)
        unit_path(role).unlink()


def install(words):
    role, *flags = words
    if role not in ("controller", "worker"):
        refuse(f'Error: unknown command "{role}" for "k0s install"')
    parser = parser_of("install", role)
    parser.switches("--force")
    options = parser.parse_args(flags)
    if role == "controller":
        read_config(options.config)
    if unit_path(role).exists() and not options.force:
        refuse(f"Error: failed to install k0s service: Init already exists: {unit_path(role)}")
    uninstall(role)
    line = " ".join(json.dumps(word) for word in words if word != "--force")
    write(unit_path(role), UNIT.format(binary=os.path.realpath(sys.argv[0]), words=line))
    subprocess.run(["systemctl", "enable", unit_path(role).name], check=True)


def token(words):
    parser = parser_of("token")
    parser.add_argument("verb", choices=["create"])
    parser.add_argument("--role", choices=["controller", "worker"], default="worker")
    parser.add_argument("--expiry", default="0s")
    parser.switches("--wait")
    options = parser.parse_args(words)
    for _ in range(120 if options.wait else 0):
        if RUNNING.exists() and options.data_dir.admin.exists():
            if Api(options.data_dir.admin).is_ready():
                break
        time.sleep(1)
    spec, value = running_config(options), secrets.token_hex(16)
    seconds = int(options.expiry[:-1]) * {"s": 1, "m": 60, "h": 3600}[options.expiry[-1]]
    api = Api(options.data_dir.admin)
    host = spec["api"].get("externalAddress", spec["api"]["address"]).split(":")[0]
    encoded = encode_token(host, (options.data_dir.pki / "ca.crt").read_text(), value, options.role)
    # `encoded` is for tests, which look for it where it must not be.
    ends = str(time.time() + (seconds or 1e9))
    content = {"token": value, "role": options.role, "ends": ends, "encoded": encoded}
    metadata = {"name": f"bootstrap-token-{value[:6]}"}
    api.create(TOKENS, {"metadata": metadata, "stringData": content})
    print(encoded)


def etcd(words):
    parser = parser_of("etcd")
    parser.add_argument("verb", choices=["member-list", "leave"])
    parser.add_argument("--peer-address")
    options = parser.parse_args(words)
    address = options.peer_address or running_config(options)["storage"]["etcd"]["peerAddress"]
    client = control_plane.Etcd(options.data_dir.pki)
    if options.verb == "member-list":
        members = {each.get("name", ""): each["peerURLs"][0] for each in client.members()}
        return print(json.dumps({"members": members}, separators=(",", ":")))
    found = [each for each in client.members() if each["address"] == address]
    client.remove(found[0] if found else refuse(f"Error: peer not found: https://{address}:2380"))


def backup(words):
    parser = parser_of("backup")
    parser.add_argument("--save-path", choices=["-"], required=True)
    options = parser.parse_args(words)
    running_config(options)
    with tempfile.TemporaryDirectory() as scratch:
        control_plane.Etcd(options.data_dir.pki).snapshot(f"{scratch}/snapshot")
        with tarfile.open(fileobj=sys.stdout.buffer, mode="w|gz") as archive:
            archive.add(f"{scratch}/snapshot", "etcd-snapshot.db")
            archive.add(options.data_dir.pki, "pki")
            archive.add(RUNNING, "k0s.yaml")


def restore(words):
    """As upstream, the member gets this machine's name and the address in the archive's config."""
    parser = parser_of("restore")
    parser.add_argument("archive")
    parser.add_argument("--config-out", required=True)
    options = parser.parse_args(words)
    if is_running():
        refuse("k0s seems to be running! k0s must be down during the restore operation.")
    with tempfile.TemporaryDirectory() as scratch, tarfile.open(options.archive) as archive:
        archive.extractall(scratch)
        address = read_config(f"{scratch}/k0s.yaml")["storage"]["etcd"]["peerAddress"]
        snapshot = f"{scratch}/etcd-snapshot.db"
        control_plane.restore(snapshot, options.data_dir.etcd, os.uname().nodename, address)
        shutil.copytree(f"{scratch}/pki", options.data_dir.pki, dirs_exist_ok=True)
        shutil.copy(f"{scratch}/k0s.yaml", options.config_out)


def reset(words):
    parser = parser_of("reset")
    parser.add_argument("--kubelet-root-dir")
    options = parser.parse_args(words)
    if is_running():
        refuse("Error: k0s seems to be running, please stop k0s before reset")
    uninstall("controller")
    uninstall("worker")
    for folder in options.data_dir.root, options.kubelet_root_dir or options.data_dir.root:
        shutil.rmtree(folder, ignore_errors=True)


def kubeconfig(words):
    parser = parser_of("kubeconfig")
    parser.add_argument("verb", choices=["admin"])
    print(parser.parse_args(words).data_dir.admin.read_text())


def kubectl(words):
    os.environ.setdefault("KUBECONFIG", "/var/lib/k0s/pki/admin.conf")
    os.execv(TOOLS / "bin/kubectl", ["kubectl", *words])


COMMANDS = {
    command.__name__: command
    for command in (install, token, etcd, backup, restore, reset, kubeconfig, kubectl)
}


def main(version, words):
    name, *rest = words
    if words == ["version"]:
        return print(version)
    if os.geteuid() != 0:
        refuse("Error: this command must be run as root")
    if name not in ("controller", "worker", *COMMANDS):
        refuse(f'Error: unknown command "{name}" for "k0s"')
    try:
        if name in COMMANDS:
            return COMMANDS[name](rest)
        return k0s_node.run(name, version, parser_of(name, name).parse_args(rest))
    except OSError as error:
        refuse(f"Error: {error}")
