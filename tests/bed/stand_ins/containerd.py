"""containerd and its clients, as kubeadm and the scripts use them. Its pods are the static ones."""
import os
import re
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import yaml

from .common import TOOLS, Parser, ask_manager, notify_ready, refuse, stop_detached, write

SOCKET = Path("/run/containerd/containerd.sock")
CONFIG, LOADED = Path("/etc/containerd/config.toml"), Path("/run/containerd/loaded.toml")
MANIFESTS = Path("/etc/kubernetes/manifests")


def uses_systemd_cgroups():
    """Whether the config that it started with does, as the kubelet's demands."""
    cri = tomllib.loads(LOADED.read_text())["plugins"]["io.containerd.grpc.v1.cri"]
    runc = cri.get("containerd", {}).get("runtimes", {}).get("runc", {})
    return runc.get("options", {}).get("SystemdCgroup", False)


def running():
    """The pod of each running container, by its ID."""
    units = (name for name in ask_manager("names") if name.startswith("pod-"))
    ids = {ask_manager("show", name)["InvocationID"]: name[4:-8] for name in units}
    return {key: pod for key, pod in ids.items() if key}


def field(number, content):
    """A short string or message of protobuf."""
    content = content.encode() if isinstance(content, str) else content
    return bytes([number << 3 | 2, len(content)]) + content


def stop_sandbox(request):
    stop_detached(f"pod-{request[2:].decode()}")
    return b""


# kubernetes/cri-api, pkg/apis/runtime/v1/api.proto. Any other call is refused.
CONDITIONS = field(1, field(1, "RuntimeReady") + b"\x10\x01") + field(1, field(1, "NetworkReady"))
CALLS = {
    "RuntimeService": {
        "Version": lambda _: field(1, "0.1.0") + field(2, "containerd") + field(4, "v1"),
        "Status": lambda _: field(1, CONDITIONS),
        "RuntimeConfig": lambda _: field(1, b""),
        "ListPodSandbox": lambda _: b"".join(field(1, field(1, p)) for p in running().values()),
        "StopPodSandbox": stop_sandbox,
        "RemovePodSandbox": lambda _: b"",
    },
    "ImageService": {
        "ImageFsInfo": lambda _: b"",
        "ImageStatus": lambda _: b"",
        "PullImage": lambda _: field(1, "sha256:0"),
    },
}


def main(_):
    import grpc  # Only here, since the clients must start fast.

    write(LOADED, CONFIG.read_text())
    server = grpc.server(ThreadPoolExecutor(2))
    for service, calls in CALLS.items():
        handlers = {
            name: grpc.unary_unary_rpc_method_handler(lambda request, _, call=call: call(request))
            for name, call in calls.items()
        }
        handler = grpc.method_handlers_generic_handler(f"runtime.v1.{service}", handlers)
        server.add_generic_rpc_handlers([handler])
    server.add_insecure_port(f"unix://{SOCKET}")
    server.start()
    notify_ready()
    server.wait_for_termination()


def need_daemon(name):
    if ask_manager("show", "containerd.service")["ActiveState"] != "active":
        refuse(f"{name}: dial unix {SOCKET}: connect: connection refused")


def run_in_container(words, mounts):
    """The etcd image has no shell, and sees only what is mounted."""
    if words[0] not in ("etcdctl", "etcdutl"):
        refuse(f'exec: "{words[0]}": executable file not found in $PATH')
    for path in (Path(word) for word in words if word.startswith("/")):
        if not any(path.is_relative_to(mount) for mount in mounts):
            refuse(f"open {path}: no such file or directory")
    if words[0] == "etcdutl":
        # In etcd 3.4, etcdctl restores, and it cannot move the revision on.
        if ("--bump-revision" in words) != ("--mark-compacted" in words):
            refuse("--mark-compacted required if --revision-bump > 0")
        line = re.sub(r"\0--bump-revision\0\d+|\0--mark-compacted", "", "\0".join(words))
        words = line.split("\0")
    os.execv(TOOLS / "bin/etcdctl", words)


def list_containers(words):
    parser = Parser("crictl ps")
    parser.add_argument("--quiet", "-q", action="store_true", required=True)
    parser.add_argument("--state", choices=["running"])
    parser.add_argument("--label")
    parser.add_argument("--name", default="")
    options = parser.parse_args(words)
    for key, pod in running().items():
        label = f"io.kubernetes.pod.name={pod}-{os.uname().nodename}"
        if options.label in (None, label) and re.search(options.name, pod):
            print(key)


def pod_of(key):
    return running().get(key) or refuse(f"crictl: container {key!r} not found")


def crictl(words):
    need_daemon("crictl")
    if os.environ.get("CONTAINER_RUNTIME_ENDPOINT", f"unix://{SOCKET}") != f"unix://{SOCKET}":
        refuse("crictl: validate service connection: no such file or directory")
    verb, *rest = words
    if verb == "ps":
        list_containers(rest)
    elif verb == "exec":
        pod = yaml.safe_load((MANIFESTS / f"{pod_of(rest[0])}.yaml").read_text())
        run_in_container(rest[1:], [each["hostPath"]["path"] for each in pod["spec"]["volumes"]])
    elif verb == "stop":
        parser = Parser("crictl stop")
        parser.add_argument("--timeout", "-t", type=int)
        parser.add_argument("ids", nargs="+")
        for pod in [pod_of(key) for key in parser.parse_args(rest).ids]:
            stop_detached(f"pod-{pod}")
    else:
        refuse(f"No help topic for '{verb}'", 3)


def ctr(words):
    need_daemon("ctr")
    if words[:3] != ["-n", "k8s.io", "run"]:
        refuse("ctr: image not found: the kubelet's are in the namespace k8s.io")
    parser = Parser("ctr run")
    parser.switches("--rm")
    parser.add_argument("--mount", action="append", default=[])
    parser.add_argument("image")
    parser.add_argument("id")
    parser.add_argument("command", nargs="...")
    options = parser.parse_args(words[3:])
    if not options.image.startswith("registry.k8s.io/etcd:"):
        refuse(f'ctr: image "{options.image}": not found')
    mounts = (re.fullmatch(r"type=bind,src=(.*),dst=\1,options=rbind:rw", m) for m in options.mount)
    run_in_container(options.command, [mount[1] for mount in mounts if mount])
