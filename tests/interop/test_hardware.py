"""Links against Talos and netplan, and storage and mirrors as the scripts make them."""
import base64
import json
import re
import shutil

from support import ROOT, Case, cozyc, document, run
from test_api_server import Installing, small_spec

PROVIDER = ROOT / "golden/clusters/provider"
SPECS = PROVIDER / "cluster.spec", PROVIDER / "odd.spec"


class Links(Case):
    def generated(self, *words):
        return self.talos_config(*words, "fsn1", "https://10.3.100.5:6443").read_text()

    def test_talosctl_accepts_each_node_under_both_contracts(self):
        for spec in SPECS:
            for contract in "1.11", "1.12":
                kubernetes = {"talosContract": contract}
                folder = self.build({"extends": str(spec), "kubernetes": kubernetes})
                for name, node in document(folder / "cozyc.lock")["spec"]["nodes"].items():
                    patch = folder / f"talos/{name}.yaml"
                    config = self.generated(patch, node["role"], contract)
                    for address in node["address"], *node["addresses"].values():
                        self.assertRegex(config, f"{address}/(24|26|32)")
                broken = self.broken(patch, '/24"', '/33"')
                self.assertRaises(AssertionError, self.generated, broken, node["role"], contract)

    def test_talosctl_accepts_the_logins_that_a_script_adds(self):
        script = (self.build(SPECS[1]) / "scripts/bootstrap.sh").read_text()
        patch = re.search(r"(?ms)^ *talos_found_cluster .*?_INPUT'\n(.*?)^COZYC_INPUT", script)
        filled = re.sub(r"@cozyc-login:\w+@", "YTpi", patch[1])
        config = self.generated(self.write("patch.yaml", filled), "control-plane", "1.12")
        self.assertRegex(config, r"mirror.example.com:\s+auth:[^\n]*\s+auth: YTpi")

    def networkd_files(self, netplan):
        root = self.scratch / "root"
        shutil.rmtree(root, ignore_errors=True)
        self.write("root/etc/netplan/60-cozyc.yaml", netplan.read_text()).chmod(0o600)
        run("/usr/sbin/netplan", "generate", "--root-dir", root)
        return "".join(path.read_text() for path in root.glob("run/systemd/network/*"))

    def test_netplan_accepts_each_linux_node(self):
        for spec, variant in zip(SPECS, ("isp-full-generic", "isp-slim-generic")):
            for distro in "k3s", "rke2", "k0s", "kubeadm":
                changes = {"cozystack": {"variant": variant}, "kubernetes": {"distro": distro}}
                folder = self.build({"extends": str(spec)} | changes)
                for name, node in document(folder / "cozyc.lock")["spec"]["nodes"].items():
                    netplan = folder / f"nodes/{name}/etc/netplan/60-cozyc.yaml"
                    files = self.networkd_files(netplan)
                    for text in f"Address={node['address']}/24", "Gateway=203.0.113.1", "Kind=bond":
                        self.assertIn(text, files)
            broken = self.broken(netplan, " link: ", " link: x")
            self.assertRaises(AssertionError, self.networkd_files, broken)


class Scripts(Installing):
    def spec(self, **disks):
        spec = small_spec(dataDisks=disks, addresses={"san": "10.1.0.21"})
        pools = {"fast": {}, "cold": {"type": "lvm-thin"}}
        spec["storage"] = {"replicas": 1, "pools": pools, "defaultPool": "fast", "link": "san"}
        spec["network"] = {"links": {"san": {"device": "eth1", "cidr": "10.1.0.0/24"}}}
        return spec | {"defaults": {"all": {"interface": "lo"}}}

    def test_pools_are_made_and_grown_once(self):
        old = self.spec(fast=["/dev/nvme1n1"], cold=["/dev/sdb"])
        new = self.spec(fast=["/dev/nvme1n1", "/dev/nvme2n1"], cold=["/dev/sdb", "/dev/sdc"])
        self.prepare(new)
        self.install(self.build(old))
        self.assertIn("linstor node interface create w1 replication 10.1.0.21", self.plane.calls())
        connection = self.plane.get("linstornodeconnections", "replication")["spec"]
        self.assertEqual(connection["selector"][0]["matchLabels"][0]["values"], ["cp1"])

        # The gates need a live cluster, so only the runner's functions and these steps are run.
        specs = self.write("old.spec", old), self.write("new.spec", new)
        script = self.scratch / "rollout.sh"
        plan = json.loads(cozyc("plan", *specs, "--script", script, "--format", "json").stdout)
        steps = [step["commands"] for step in plan["steps"] if step["action"] == "change-pool"]
        growth = self.write("grow.sh", script.read_text().split("\nwhile [ $# -gt 0 ]")[0] + "\n")
        growth.write_text(growth.read_text() + "".join(steps))
        self.plane.script(growth)
        grown = [
            "w1 vgextend linstor_cold /dev/sdc",
            "w1 lvextend -l +100%FREE linstor_cold/cold",
            "w1 zpool add fast /dev/nvme2n1",
        ]
        self.assertEqual(self.plane.calls(), grown)
        self.plane.script(growth)
        self.assertEqual(self.plane.calls(), [])

    def test_helm_and_flux_get_the_mirror_and_its_login(self):
        mirror = {"mirrors": ["https://m.example.com/v2/ghcr"], "credentialsFrom": "LOGIN"}
        spec = small_spec() | {"registries": {"ghcr.io": mirror}}
        folder = self.build(spec)
        self.prepare(spec)
        self.assertIn("set LOGIN", self.install(folder, status=1).stderr)
        self.assertEqual(self.plane.calls(), [])

        self.plane.env["LOGIN"] = "robot:it's $ecret"
        self.addCleanup(self.plane.env.pop, "LOGIN")
        said = self.install(folder).stdout
        encoded = base64.b64encode(self.plane.env["LOGIN"].encode()).decode()
        wanted = {"auths": {"m.example.com": {"auth": encoded}}}
        (call,) = self.plane.calls()
        self.assertIn("oci://m.example.com/ghcr/cozystack/cozystack/cozy-installer", call)
        self.assertNotIn(encoded, call + said)
        self.assertEqual(json.loads((self.plane.folder / "registry-config").read_text()), wanted)
        secret = self.plane.get("secret", "cozyc-registry", "-n", "cozy-system")
        self.assertEqual(json.loads(base64.b64decode(secret["data"][".dockerconfigjson"])), wanted)
