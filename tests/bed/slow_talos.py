"""What only Talos does, on one control plane and a worker."""
import re

from bed import VIP, Case, run
from support import HOME
from talos import KEPT, Talos, await_apid, config_of, journal

BASTION = {"defaults": {"all": {"ssh": {"bastion": "admin@gate"}}}}
ENVIRONMENT = {"env": {"A": "b"}}


class Changes(Talos, Case):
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

    def upgrade_talos(self, *machines):
        self.plan({"kubernetes": {"talosVersion": "1.12.6"}})
        self.despite_kills(self.rollout)
        self.assertEqual([journal(each).count("upgrade") for each in machines], [1, 2])
        for machine in machines:
            self.assertEqual(machine.facts["talos_version"], "1.12.6")
            self.assertRegex(config_of(machine)["machine"]["install"]["image"], ":v1.12.6$")

    def move_to_another_disk(self, w1):
        self.plan({"nodes": {"w1": {"installDisk": "/dev/sdb"}}})
        self.assertIn("pass --wipe", self.rollout(status=1).stderr)
        self.despite_kills(self.rollout, "--wipe")
        self.assertEqual(journal(w1)[-2:], ["reset system disk", "install"])
        self.assertEqual(w1.facts["talos_disk"], "/dev/sdb")
        self.assert_matches_spec()

    def test_one_control_plane_and_a_worker(self):
        cp1, w1 = self.bootstrap_through_a_bastion()
        self.configure("w1", **ENVIRONMENT)
        self.refuse_without_the_secrets()
        self.despite_kills(self.rollout)
        self.assertEqual(self.kills, ["apply-config --mode staged", "reboot"])
        self.keep_tokens_at_a_new_endpoint(cp1)
        self.upgrade_talos(cp1, w1)
        self.move_to_another_disk(w1)
        # That is where a cluster that was founded by hand has them.
        (KEPT / "secrets.yaml").rename(HOME / "demo-secrets.yaml")
        self.keep_edits_that_need_a_reboot(w1)
        self.try_new_links(w1)
        self.bed.assert_unseen(self.secrets())
