"""The life of a Talos cluster, and on fewer machines what only Talos does."""
import re

import yaml

from bed import VIP, Case, run
from scenario import Scenario
from support import HOME
from talos import KEPT, Talos, await_apid, config_of, journal

BASTION = {"defaults": {"all": {"ssh": {"bastion": "admin@gate"}}}}
ENVIRONMENT = {"env": {"A": "b"}}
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

    def bootstrap_through_a_bastion(self):
        self.bed.add("gate", "10.77.0.2")
        cp1, w1 = self.describe("cp1 w1", BASTION)
        w1.set(talos_disk="/dev/sda", talos_version="1.12.0")
        hidden, self.is_hidden = (cp1.address, w1.address, VIP), True
        for address in hidden:
            run("ip", "route", "add", "unreachable", address)
        said = self.despite_kills(self.bootstrap).stdout
        for address in hidden:
            run("ip", "route", "delete", "unreachable", address)
        self.is_hidden = False
        self.assertLessEqual({"apply-config --insecure", "bootstrap", "upgrade"}, set(self.kills))
        self.assertIn(f"secrets are in {KEPT}/secrets.yaml", said)
        self.assertEqual(journal(cp1), ["install", "bootstrap"])
        self.assertEqual(journal(w1)[:2], ["install", "upgrade"])
        self.assertEqual([each.facts["talos_version"] for each in (cp1, w1)], ["1.12.1"] * 2)
        self.install_platform()
        return cp1, w1

    def configure(self, name, **machine):
        self.plan({"nodes": {name: {"config": [{"machine": machine}]}}})

    def refuse_without_the_secrets(self):
        away = KEPT.rename(KEPT.with_name("away"))
        self.assertIn("cp1: it has the config of another cluster", self.bootstrap(status=1).stderr)
        self.assertIn("gen secrets --from-controlplane-config", self.rollout(status=1).stderr)
        self.assertFalse(KEPT.exists())
        away.rename(KEPT)

    def keep_edits_that_need_a_reboot(self, w1):
        """Talos's refusal quotes the config, with its secrets."""
        path = w1.path("/var/lib/talos/config.yaml")
        path.write_text(path.read_text().replace("A: b", "A: c"))
        w1.kill()
        w1.boot()
        await_apid(w1)
        self.configure("w1", **ENVIRONMENT, sysfs={"kernel.mm.ksm.run": "1"})
        said = self.rollout(status=1).stderr
        self.assertIn("the config of w1 differs from the old spec", said)
        run("sh", "-c", re.search("(?m)^ +(talosctl .*) --dry-run$", said)[1])
        self.rollout()

    def keep_tokens_at_a_new_endpoint(self, cp1):
        accounts = "/api/v1/namespaces/default/serviceaccounts"
        self.api().create(accounts, {"metadata": {"name": "pod"}})
        token = self.api().create(f"{accounts}/pod/token", {"spec": {}})["status"]["token"]
        self.plan({"kubernetes": {"api": cp1.address, "sans": [VIP]}})
        self.rollout()
        endpoint = config_of(cp1)["cluster"]["controlPlane"]["endpoint"]
        self.assertEqual(endpoint, f"https://{cp1.address}:6443")
        reviews = "/apis/authentication.k8s.io/v1/tokenreviews"
        self.assertTrue(self.api().create(reviews, {"spec": {"token": token}})["status"]["user"])

    def try_new_links(self, w1):
        links = {"lan": {"device": "eth0", "cidr": "10.77.0.0/24"}}
        self.plan({"network": {"links": links}})
        self.rollout()
        self.assertEqual(journal(w1)[-2:], ["apply TRY", "apply NO_REBOOT"])
        self.plan({"nodes": {"w1": {"interface": None, "links": {"lan": {"device": "eth7"}}}}})
        said = self.rollout("--retries", 3, status=1).stderr
        self.assertIn("w1 does not answer over its new links", said)
        self.assertEqual(journal(w1)[-2:], ["apply NO_REBOOT", "apply TRY"])

    def test_one_control_plane_and_a_worker(self):
        cp1, w1 = self.bootstrap_through_a_bastion()
        self.configure("w1", **ENVIRONMENT)
        self.refuse_without_the_secrets()
        self.despite_kills(self.rollout)
        self.assertEqual(self.kills, ["apply-config --mode staged", "reboot"])
        self.keep_tokens_at_a_new_endpoint(cp1)

        self.plan({"kubernetes": {"talosVersion": "1.12.6"}})
        self.despite_kills(self.rollout)
        self.assertEqual([journal(each).count("upgrade") for each in (cp1, w1)], [1, 2])
        for machine in cp1, w1:
            self.assertEqual(machine.facts["talos_version"], "1.12.6")
            self.assertRegex(config_of(machine)["machine"]["install"]["image"], ":v1.12.6$")

        self.plan({"nodes": {"w1": None, "w2": self.node("w1")}}, "--allow-rename")
        self.assertIn("pass --wipe", self.rollout(status=1).stderr)
        self.despite_kills(self.rollout, "--wipe")
        self.assertEqual(journal(w1)[-2:], ["reset STATE EPHEMERAL", "install"])
        self.assert_matches_spec()

    def test_changes_that_must_stop(self):
        _, w1 = self.found("cp1 w1", {"nodes": {"w1": {"config": [{"machine": ENVIRONMENT}]}}})
        # That is where a cluster that was founded by hand has them.
        (KEPT / "secrets.yaml").rename(HOME / "demo-secrets.yaml")
        self.keep_edits_that_need_a_reboot(w1)
        self.try_new_links(w1)
        self.bed.assert_unseen(self.secrets())
