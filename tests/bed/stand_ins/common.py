"""What the stand-ins share. These paths are the same in the hub and on each machine."""
import argparse
import json
import os
import socket
import sys
import time
from pathlib import Path

BED = Path("/run/bed")
SHARED, TOOLS, KUBERNETES = BED / "shared", BED / "tools", BED / "kubernetes"
CNI = SHARED / "cni"
FACTS = Path("/var/lib/bed/facts.json")
PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
MANAGER = "/run/systemd/private"


def refuse(message, status=1):
    print(message, file=sys.stderr)
    sys.exit(status)


class Parser(argparse.ArgumentParser):
    def __init__(self, *words, **options):
        super().__init__(*words, **options, allow_abbrev=False, add_help=False)

    def switches(self, *listed):
        """Adds flags without a value, each given as its names with spaces between."""
        for names in listed:
            self.add_argument(*names.split(), action="store_true")

    def error(self, message):
        refuse(f"{self.prog}: {message}")


def write(path, content, mode=0o644):
    """Replaces a file in one step, and never follows a link."""
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_bytes(content.encode() if isinstance(content, str) else content)
    draft.chmod(mode)
    draft.replace(path)


def facts():
    return json.loads(FACTS.read_text())


def set_facts(**changed):
    write(FACTS, json.dumps(facts() | changed))


def wait_for(predicate, what, seconds=120):
    deadline = time.monotonic() + seconds
    while not (value := predicate()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)
    return value


def ask_manager(verb, *arguments):
    """Calls a method of systemd.Manager."""
    with socket.socket(socket.AF_UNIX) as manager:
        manager.connect(MANAGER)
        manager.sendall(json.dumps([verb, *arguments]).encode() + b"\n")
        answer = json.loads(manager.makefile().readline())
    if "error" in answer:
        refuse(answer["error"], answer["status"])
    return answer["value"]


def notify_ready():
    if "NOTIFY_SOCKET" in os.environ:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
            manager.sendto(b"READY=1", os.environ["NOTIFY_SOCKET"])


def run_detached(name, words):
    """Keeps a process running, as a container runtime would. Other words restart it."""
    ask_manager("keep_running", f"{name}.service", [str(word) for word in words])


def stop_detached(name):
    ask_manager("discard", f"{name}.service")
