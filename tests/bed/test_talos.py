"""The life of a Talos cluster, and on fewer machines what only Talos does."""
import re

import yaml

from bed import VIP, Case, run, wait_for
from scenario import Scenario, address_of
from talos import KEPT, Talos, await_apid, config_of, journal

BASTION = {"defaults": {"all": {"ssh": {"bastion": "admin@gate"}}}}


class Life(Talos, Scenario, Case):
    config_change = {"kubernetes": {"maxPods": 150}}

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

    def bootstrap_through_a_bastion(self):
        self.bed.add("gate", "10.77.0.2")
        cp1, w1 = self.describe("cp1 w1", BASTION)
        w1.set(talos_disk="/dev/sda", talos_version="1.12.0")
        hidden = cp1.address, w1.address, VIP
        for address in hidden:
            run("ip", "route", "add", "unreachable", address)
        done, kills = self.despite_kills(self.bootstrap)
        for address in hidden:
            run("ip", "route", "delete", "unreachable", address)
        self.assertLessEqual({"apply-config", "bootstrap", "upgrade"}, set(kills))
        self.assertIn(f"secrets are in {KEPT}/secrets.yaml", done.stdout)
        self.assertEqual([journal(each).count("install") for each in (cp1, w1)], [1, 1])
        self.assertEqual(journal(cp1).count("bootstrap"), 1)
        self.assertEqual([each.facts["talos_version"] for each in (cp1, w1)], ["1.12.1"] * 2)
        self.install_platform()
        return cp1, w1

    def refuse_other_secrets(self):
        KEPT.rename(KEPT.with_name("away"))
        said = self.bootstrap(status=1).stderr
        self.assertIn("cp1: it has the config of another cluster", said)
        self.assertFalse(KEPT.exists())
        self.plan({"nodes": {"w1": {"config": [{"machine": {"env": {"A": "b"}}}]}}})
        self.assertIn("gen secrets --from-controlplane-config", self.rollout(status=1).stderr)
        KEPT.with_name("away").rename(KEPT)

    def test_upgrades_and_reboots_survive_kills(self):
        cp1, w1 = self.bootstrap_through_a_bastion()
        self.refuse_other_secrets()
        _, kills = self.despite_kills(self.rollout)
        self.assertEqual(kills, ["apply-config --mode staged", "reboot"])
        self.assertEqual(config_of(w1)["machine"]["env"], {"A": "b"})

        self.plan({"kubernetes": {"talosVersion": "1.12.6"}})
        _, kills = self.despite_kills(self.rollout)
        self.assertIn("etcd snapshot", kills)
        self.assertEqual([journal(each).count("upgrade") for each in (cp1, w1)], [1, 2])
        for machine in cp1, w1:
            self.assertEqual(machine.facts["talos_version"], "1.12.6")
            self.assertRegex(config_of(machine)["machine"]["install"]["image"], ":v1.12.6$")
        self.assert_matches_spec()

        # Someone has changed a setting that needs a reboot, and Talos's refusal holds secrets.
        path = w1.path("/var/lib/talos/config.yaml")
        path.write_text(path.read_text().replace("A: b", "A: c"))
        w1.kill()
        w1.boot()
        await_apid(w1)
        self.plan({"nodes": {"w1": {"config": [{"machine": {"env": {"A": "b"}, "sysfs": {"a": "1"}}}]}}})
        self.assertIn("the config of w1 differs from the old spec", self.rollout(status=1).stderr)
        self.bed.assert_unseen(self.secrets())

    def test_leaving_survives_kills(self):
        _, cp2, w1 = self.found("cp1 cp2 w1")
        self.plan({"nodes": {"cp2": None}})
        done, kills = self.despite_kills(self.rollout)
        self.assertEqual(kills, ["etcd leave", "etcd snapshot", "patch --mode staged", "shutdown"])
        self.assert_matches_spec()

        cp2.kill()
        cp2.boot()
        await_apid(cp2)
        self.plan({"nodes": {"cp2": self.node("cp2")}})
        said = self.rollout(status=1).stderr
        self.assertIn("cp2: it has left this cluster", said)
        self.assertEqual((self.members(), sorted(self.nodes())), ([address_of("cp1")], ["cp1", "w1"]))
        run("sh", "-c", re.search("erase it with: (.*)", said)[1])
        wait_for(lambda: not cp2.path("/var/lib/talos/config.yaml").exists(), "the reset")
        self.plan({"nodes": {"cp2": None}})

        self.plan({"nodes": {"w1": None, "w2": self.node("w1")}}, "--allow-rename")
        self.assertIn("pass --wipe", self.rollout(status=1).stderr)
        self.despite_kills(self.rollout, "--wipe")
        self.assertEqual(journal(w1), ["install", "reset STATE EPHEMERAL", "install"])
        self.assert_matches_spec()
