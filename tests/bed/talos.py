"""A Talos cluster in the bed. talosctl is the real one, and the machines stand in."""
import os
import re
import shutil
import signal
from contextlib import suppress
from pathlib import Path

import yaml

from bed import run, wait_for
from scenario import KUBECONFIG, Cluster, restore_commands
from stand_ins.control_plane import Etcd
from support import HOME

APID = 50000
KEPT = HOME / ".talos/demo"
# It kills the script that calls it, after the first call of each kind that changes a machine.
KILLER = """\
#!/bin/sh
{real} "$@" || exit
[ "$3" = --endpoints ] || exit 0
shift 6
case "$*" in
*--dry-run* | 'etcd members') exit ;;
apply-config* | patch*) call="$1 $(echo "$*" | grep -o -e '--mode [a-z-]*' -e --insecure)" ;;
bootstrap | reboot* | reset* | shutdown* | upgrade\\ *) call=$1 ;;
etcd*) call="$1 $2" ;;
*) exit 0 ;;
esac
[ -z "${{KILLS-}}" ] || ! mkdir "$KILLS/$call" 2>/dev/null || kill -KILL 0
"""


def journal(machine):
    """The calls that have changed it."""
    path = machine.path("/var/log/talos.log")
    return path.read_text().splitlines() if path.exists() else []


def config_of(machine):
    return next(yaml.safe_load_all(machine.path("/var/lib/talos/config.yaml").read_text()))


def await_apid(machine):
    tables = [Path(f"/proc/{machine.pid}/net/{name}") for name in ("tcp", "tcp6")]
    listener = re.compile(f":{APID:X} 0+:0000")
    wait_for(lambda: any(listener.search(each.read_text()) for each in tables), "apid")


class Talos(Cluster):
    distro, versions, ssh = "talos", ("1.33.1", "1.34.3"), None
    kubernetes = {"talosVersion": "1.12.1"}
    kills, is_hidden = None, False

    def publish(self):
        pass

    def add_machine(self, name, address):
        machine = self.bed.add(name, address, init="talos.system:main")
        await_apid(machine)
        return machine

    def members(self):
        """Those that vote, as the first that can answer lists them. A learner cannot."""
        for machine in list(self.bed.machines.values()):
            if machine.runs("etcd"):
                pki = Path(f"/proc/{machine.pid}/root/run/talos/kubernetes")
                with suppress(OSError):
                    listed = Etcd(pki, machine.address).members()
                    return sorted(each["address"] for each in listed if not each.get("isLearner"))
        return []

    def secrets(self):
        text = (KEPT / "secrets.yaml").read_text()
        found = re.findall(r"(?m)^ *(?:key|secret|\w*token|\w*encryptionsecret): (\S+)", text)
        # The beginning of a key is that of any other.
        return [each[80:130] if len(each) > 150 else each for each in found]

    def restore(self):
        """Follows the manual, with the newest snapshot."""
        wanted = self.spec["nodes"].values()
        names = {
            "addresses": " ".join(n["address"] for n in wanted if n["role"] == "control-plane"),
            "snapshot": max(KEPT.glob("snapshots/*"), key=lambda path: path.stat().st_mtime),
            "TALOSCONFIG": KEPT / "talosconfig",
        }
        for block in restore_commands("Talos"):
            run("sh", "-ec", block, env=os.environ | {k: str(v) for k, v in names.items()})

    def despite_kills(self, script, *words):
        """Runs a script until it ends by itself, and notes in `kills` what it was killed after."""
        if self.kills is None:
            self.bed.install("talosctl", KILLER.format(real=shutil.which("talosctl")))
        kills = HOME / "kills"
        kills.mkdir()
        options = {"env": os.environ | {"KILLS": str(kills)}, "start_new_session": True}
        while (done := script(*words, status=None, **options)).returncode == -signal.SIGKILL:
            if KUBECONFIG.exists():
                self.await_api()
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.kills = sorted(each.name for each in kills.iterdir())
        shutil.rmtree(kills)
        return done

    def await_api(self):
        """A rollout cannot begin while the only control plane restarts, or no VIP is held."""
        cp1 = self.bed.machines["cp1"]
        ending = Path(f"/proc/{cp1.pid}/root/run/talos/ending")
        wait_for(lambda: not ending.exists(), "cp1 to restart")
        if not self.is_hidden:
            self.api()
