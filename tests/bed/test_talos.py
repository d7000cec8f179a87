"""The life of a Talos cluster, and its preflight."""
import yaml

from bed import VIP, Case
from scenario import Scenario
from talos import KEPT, Talos, await_apid, config_of, journal

KILLS = {
    "leave": ["etcd leave", "etcd snapshot", "patch --mode staged", "shutdown"],
    "replace": ["apply-config --insecure", "etcd remove-member", "etcd snapshot"],
}


class Life(Talos, Scenario, Case):
    config_change = {"kubernetes": {"maxPods": 150}}

    def change(self, writer, what, changes, *words):
        self.expected_kills = KILLS.get(what.split()[0])
        super().change(writer, what, changes, *words)
        if what == "leave":
            self.switch_on_again(self.bed.machines["cp1"])

    def rollout(self):
        if not self.expected_kills:
            return super().rollout()
        done = self.despite_kills(super().rollout)
        self.assertEqual(self.kills, self.expected_kills)
        return done

    def switch_on_again(self, machine):
        """The gates of the later steps would fail if it came back into etcd."""
        machine.kill()
        machine.boot()
        await_apid(machine)
        self.assertIs(config_of(machine)["machine"]["kubelet"]["skipNodeRegistration"], True)

    def assert_configured(self, machine):
        self.assertEqual(config_of(machine)["machine"]["kubelet"]["extraConfig"]["maxPods"], 150)

    def bring_data_back(self):
        talosconfig = yaml.safe_load((KEPT / "talosconfig").read_text())
        self.assertEqual(talosconfig["contexts"]["demo"]["endpoints"], self.members())
        kept = [path for path in KEPT.rglob("*") if path.is_file()]
        self.assertEqual({path.stat().st_mode & 0o777 for path in kept}, {0o600})
        super().bring_data_back()


class Machines(Talos, Case):
    def test_preflight_reports_every_problem(self):
        disks = {"cp2": ["/dev/disk/by-id/ata-sdb", "/dev/sdc"], "cp3": ["/dev/sdb"]}
        nodes = {name: {"dataDisks": listed} for name, listed in disks.items()}
        nodes["cp1"] = {"interface": "eno1", "dataDisks": ["/dev/sdb"]}
        nodes["cp3"]["installDisk"] = "/dev/sda"
        nodes["w1"] = self.node("w1")
        cp1, cp2, cp3 = self.describe("cp1 cp2 cp3", {"nodes": nodes})
        cp1.set(secure_boot=True, clock_in_sync=False, talos_version="1.11.6")
        cp2.set(talos_disks={"nvme0n1": "", "sdb": "zfs"})
        cp3.set(talos_disk="/dev/sdb", talos_disks={"sda": "", "sdb": "gpt"})
        cp3.path("/var/lib/etcd").mkdir()
        cp3.run(f"ip address add {VIP}/32 dev eth0")
        expected = [
            "cp1: it runs Talos v1.11.6, which cannot read a config of the contract 1.12",
            "cp1: Secure Boot is on",
            "cp1: its clock is not in sync",
            "cp1: it has no link eno1 for the VIP; set its interface to one of: eth0 lo",
            "cp2: it has no disk /dev/sda to install to; set its installDisk to one of: /dev/nvme0",
            "cp2: its data disk /dev/disk/by-id/ata-sdb is in use (zfs)",
            "cp2: it has no data disk /dev/sdc",
            "cp3: Talos is installed on /dev/sdb and would stay there",
            "cp3: /dev/sdb4 holds the data of another Talos cluster",
            "cp3: its data disk /dev/sdb is its system disk",
            "w1: no access:",
            f"cp1: the VIP {VIP} already answers",
        ]
        said = self.bootstrap(status=1).stderr
        for problem in expected:
            self.assertIn(f"  {problem}", said)
        self.assertIn(f"found {len(expected)} problems", said)
        self.assertEqual(journal(cp1) + journal(cp2) + journal(cp3), [])
        self.assertFalse(KEPT.exists())
