"""The machine's first process: one boot after another.

Its facts are `talos_version`, `talos_disk` (where Talos is installed, if it is), `talos_disks`,
`secure_boot` and `clock_in_sync`. /var/log/talos.log has a line for each call that changed it.
"""
import os
import shutil
import threading
import time
import uuid
from pathlib import Path

from ..common import facts, set_facts, write
from ..kubelet import SECONDS_BETWEEN_ROUNDS
from ..systemd import serve
from . import network, trust
from .config import Config, tag_of
from .messages import Refusal
from .resources import DISKS
from .services import ETCD_DATA, Services

STATE, JOURNAL = Path("/var/lib/talos/config.yaml"), Path("/var/log/talos.log")
ENDING = Path("/run/talos/ending")
BOOT_MEDIA = "1.12.6"


class System:
    def __init__(self, leased):
        self.leased, self.assigned, self.boot_id = leased, [leased], uuid.uuid4()
        self.config = Config(STATE.read_text()) if STATE.exists() else None
        self.services, self.rollback, self.ending, self.complaint = None, None, None, None

    @property
    def version(self):
        return facts().get("talos_version") or BOOT_MEDIA

    @property
    def address(self):
        return self.config.machine["kubelet"]["nodeIP"]["validSubnets"][0].partition("/")[0]

    def addresses(self):
        return self.assigned

    def stage(self):
        if self.ending:
            return "rebooting"
        if not self.config:
            return "maintenance"
        is_up = self.services and self.services.etcd in ("absent", "healthy", "stopped")
        return "running" if is_up else "booting"

    def note(self, line):
        with JOURNAL.open("a") as journal:
            print(line, file=journal)

    def end(self, why, **ending):
        if self.ending:
            raise Refusal("UNKNOWN", "locked")
        self.note(why)
        ENDING.touch()
        self.ending = {"why": why, **ending}

    def install(self, config):
        """Talos that is on a disk already stays as it is."""
        install, changes = config.machine["install"], {}
        if not facts().get("talos_disk"):
            if Path(install["disk"]).name not in facts().get("talos_disks", DISKS):
                raise Refusal("INVALID_ARGUMENT", f"no such disk: {install['disk']}")
            changes = {"disk": install["disk"], "version": tag_of(install["image"])}
        write(STATE, config.text, 0o600)
        self.end("install", **changes)

    def apply(self, config, mode, seconds):
        self.note(f"apply {mode}")
        self.rollback = (time.monotonic() + seconds, self.config) if mode == "TRY" else None
        if mode != "TRY":
            write(STATE, config.text, 0o600)
        if mode == "REBOOT":
            self.end("reboot")
        elif mode != "STAGED":
            self.config = config

    def assign(self, wanted):
        network.change_addresses(self.assigned, wanted)
        self.assigned = wanted

    def attempt(self, action, *arguments):
        try:
            action(*arguments)
            return True
        except OSError as error:
            if str(error) != self.complaint:
                print(error, flush=True)
            self.complaint = str(error)
            return False

    def run_configured(self):
        self.assign(network.wanted_addresses(self.config, self.leased))
        names = [self.address, *self.config.machine.get("certSANs", [])]
        while not self.attempt(trust.obtain, self.config, names):
            time.sleep(SECONDS_BETWEEN_ROUNDS)
        self.services = Services(self.config, self.address)
        servers = [start_apid(self), self.services]
        if self.config.is_control_plane:
            servers.append(trust.Trustd(self.config.machine["token"]))
        while not self.ending:
            if self.rollback and time.monotonic() > self.rollback[0]:
                self.config, self.rollback = self.rollback[1], None
            self.assign(network.wanted_addresses(self.config, self.leased))
            self.attempt(self.services.step, self.config)
            time.sleep(SECONDS_BETWEEN_ROUNDS)
        return servers

    def run_in_maintenance(self):
        trust.make_maintenance_certificate()
        servers = [start_apid(self)]
        while not self.ending:
            time.sleep(0.3)
        return servers

    def run(self):
        for server in self.run_configured() if self.config else self.run_in_maintenance():
            server.stop()
        self.assign([self.leased])
        shutil.rmtree("/run/talos")
        if "STATE" in self.ending.get("wiped", []):
            STATE.unlink()
        if "EPHEMERAL" in self.ending.get("wiped", []) and ETCD_DATA.exists():
            shutil.rmtree(ETCD_DATA)
        for key in self.ending.keys() & {"version", "disk"}:
            set_facts(**{f"talos_{key}": self.ending[key]})
        return not self.ending.get("is_off")


def start_apid(system):
    # gRPC reads this when it is loaded. Its handlers for fork() would only get in the way.
    os.environ.update(GRPC_ENABLE_FORK_SUPPORT="0", GRPC_VERBOSITY="NONE")
    from .apid import Apid

    return Apid(system)


def main(_):
    serve()
    leased = network.leased_address()
    while System(leased).run():
        pass
    network.ip("link", "set", "eth0", "down")
    threading.Event().wait()
