"""What bootstrap.sh refuses, and how it reaches machines."""
import json

from bed import VIP, Case, run
from rancher import K3s
from scenario import KUBECONFIG, address_of, crd
from stand_ins.common import SHARED

# It brings what the operator would, and so needs the API as the real one does.
HELM = f"""#!/bin/sh -e
[ "$1" = upgrade ]
kubectl create -f {SHARED}/crds.json
"""
KINDS = {"Package": "cozystack.io", "PackageSource": "cozystack.io"}


class Bootstrap(K3s, Case):
    def assert_not_founded(self, *complaints):
        before = self.fingerprint()
        stopped = self.bootstrap(status=1).stderr
        for complaint in complaints:
            self.assertIn(complaint, stopped)
        self.assertEqual(self.fingerprint(), before)
        return stopped

    def test_the_preflight_reports_every_problem_at_once(self):
        disks = {"dataDisks": ["/dev/sdb"]}
        changes = {"nodes": {"cp2": disks, "cp3": disks | {"interface": "eth7"}, "w1": disks}}
        cp1, cp2, cp3, w1, w2, w3 = self.describe("cp1 cp2 cp3 w1 w2 w3", changes)
        self.bed.add("other", VIP)
        cp1.set(swap=True)
        cp1.write("/usr/local/bin/date", "#!/bin/sh\nexec /bin/date -d '1 hour' \"$@\"\n", 0o755)
        cp2.set(disks={"/dev/sdb": {"FSTYPE": "ext4"}})
        cp2.run("systemd-run python3 -m http.server 2380")
        cp3.set(disks={"/dev/sdb": {}})
        cp3.write("/usr/bin/mokutil", "#!/bin/sh\necho SecureBoot enabled\n", 0o755)
        w1.write("/var/lib/etcd/member/wal", "")
        w1.write("/etc/machine-id", cp1.path("/etc/machine-id").read_text())
        w2.write("/etc/sudoers", "admin ALL=(ALL:ALL) ALL\n")
        w3.kill()
        problems = [
            "cp1: its clock is 36",
            f"cp1: the VIP {VIP} already answers",
            "cp2: the data disk /dev/sdb is in use (ext4)",
            "cp2: port 2380 is in use",
            "cp3: Secure Boot",
            "cp3: its address 10.77.0.13 is on eth0",
            "w1: it has data of a cluster",
            "w1: it has the machine id of cp1",
            "w1: it has no disk /dev/sdb",
            "w2: no access: sudo: a password is required",
            "w3: no access",
        ]
        self.assert_not_founded(*problems, "cp1: warning: swap", f"found {len(problems)} problems")

    def test_it_founds_only_if_every_control_plane_answers_and_none_has_data(self):
        cp1, cp2, _ = self.describe("cp1 cp2 cp3")
        self.assertIn("The machines are ready", self.bootstrap("--preflight").stdout)
        cp2.kill()
        self.assert_not_founded("cp2: no access")
        cp2.boot()
        cp2.write("/var/lib/rancher/k3s/server/db/etcd/member/wal", "")
        self.assert_not_founded("cp2: it has data of a cluster")
        cp2.write("/var/lib/cozyc/state", "member demo\n")
        self.assert_not_founded("founding would make a second cluster")
        self.assertFalse(cp1.path("/var/lib/cozyc").exists() or KUBECONFIG.exists())

    def test_a_download_with_a_wrong_checksum_is_never_installed(self):
        (cp1,) = self.describe("cp1")
        for url in [url for url in self.bed.downloads.files if url.endswith("/k3s")]:
            self.bed.downloads.files[url] += b"# damaged\n"
        self.assertIn("does not have the checksum", self.bootstrap(status=1).stderr)
        self.assertFalse(cp1.path("/usr/local/bin/k3s").exists())

    def test_every_script_works_through_a_bastion(self):
        self.bed.add("bastion", "10.77.0.2")
        for target in address_of("cp1"), address_of("w1"), VIP:
            for port in 22, 6443:
                run("ip", "rule", "add", "to", target, "dport", port, "prohibit")
        self.ssh = {"user": "root", "bastion": "admin@10.77.0.2"}
        cp1, _ = self.describe("cp1 w1")
        run("ssh", "cp1", "true", status=255)
        self.assertIn("going through 10.77.0.2", self.bootstrap().stdout)
        run("kubectl", "--kubeconfig", KUBECONFIG, "get", "nodes", status=1)

        crds = [crd(kind, group) for kind, group in KINDS.items()]
        (SHARED / "crds.json").write_text("".join(map(json.dumps, crds)))
        self.bed.install("helm", HELM)
        self.script("out/demo/scripts/install.sh", "--delay", 1, "--retries", 10)

        kubectl = "/run/bed/tools/bin/kubectl --kubeconfig /etc/rancher/k3s/k3s.yaml"
        cp1.run(f"{kubectl} get packages cozystack.cozystack-platform")
        self.bed.install_cni()
        counts = "observedGeneration replicas updatedReplicas readyReplicas availableReplicas"
        status = json.dumps({"status": dict.fromkeys(counts.split(), 1)})
        cp1.run(f"{kubectl} patch -n kube-system deploy coredns --subresource status -p '{status}'")
        self.plan({"nodes": {"w1": None}})
        self.rollout()
        self.assertEqual(cp1.run(f"{kubectl} get nodes -o name").stdout, "node/cp1\n")
