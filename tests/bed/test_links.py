"""Links at bootstrap, a change that cuts a node off, and registries' logins."""
import base64
import os

import yaml

from bed import Case, program, run
from rancher import K3s

OWN, PROVIDERS = "/etc/netplan/60-cozyc.yaml", "/etc/netplan/50-cloud-init.yaml"
LOGIN = "robot:s3cr'et &/$x"
LINKS = {
    "public": {"device": "eth0", "cidr": "10.77.0.0/24", "gateway": "10.77.0.1"},
    "cluster": {"device": "eth1", "cidr": "10.77.1.0/24"},
}
SOON = "--undo-after", 12


class Links(K3s, Case):
    def node(self, name):
        """SSH comes in by the provider's address, and the node's own is on a link of the spec."""
        node = super().node(name)
        del node["interface"]
        public = node["address"]
        own = public.replace("10.77.0.", "10.77.1.")
        return node | {"address": own, "managementAddress": public, "addresses": {"public": public}}

    def add_machine(self, name, address):
        machine = self.bed.add(name, address, links=3)
        machine.write("/usr/sbin/netplan", program("netplan:netplan"), 0o755)
        cards = {"eth0": {"addresses": [f"{address}/24"]}}
        machine.write(PROVIDERS, yaml.dump({"network": {"version": 2, "ethernets": cards}}), 0o600)
        run("ip", "link", "set", machine.ports()[2], "down")
        return machine

    def network_of(self, machine):
        shown = machine.run("ip -o -4 address show scope global").stdout
        addresses = {line.split()[1]: line.split()[3] for line in shown.splitlines()}
        files = machine.run("cat /etc/netplan/*.yaml; ls /run/netplan").stdout
        return addresses, files

    def assert_undone(self, machine, links, cause):
        before = self.network_of(machine)
        self.plan({"nodes": {machine.name: {"links": links}}})
        stopped = self.rollout(*SOON, status=1).stderr
        self.assertRegex(stopped, f"(?s)cut {machine.name} off, and it has gone back.*{cause}")
        self.assertEqual(self.network_of(machine), before)
        self.assertFalse(self.nodes()[machine.name]["spec"].get("unschedulable"))

    def test_a_change_that_cuts_a_node_off_is_undone(self):
        run("ip", "address", "add", "10.77.1.1/24", "dev", "switch")
        changes = {
            "kubernetes": {"vip": None},
            "network": {"links": LINKS, "ntp": ["10.77.0.1"]},
            "registries": {"docker.io": {"credentialsFrom": "HUB_LOGIN"}},
        }
        cp1, w1 = self.describe("cp1 w1", changes)
        self.assertIn("set HUB_LOGIN", self.bootstrap(status=1).stderr)
        os.environ["HUB_LOGIN"] = LOGIN
        self.bootstrap()
        self.install_platform()
        self.assertEqual(self.network_of(w1)[0], {"eth0": "10.77.0.21/24", "eth1": "10.77.1.21/24"})
        self.assertFalse(w1.path(PROVIDERS).exists())
        self.assertIn("10.77.0.1", w1.run("cat /etc/systemd/timesyncd.conf.d/*").stdout)

        encoded = base64.b64encode(LOGIN.encode()).decode()
        registries = cp1.path("/etc/rancher/k3s/registries.yaml")
        logins = yaml.safe_load(registries.read_text())["configs"]
        self.assertEqual(logins, {"registry-1.docker.io": {"auth": {"auth": encoded}}})
        for private in registries, w1.path(OWN):
            self.assertEqual(private.stat().st_mode & 0o777, 0o600)
        self.bed.assert_unseen([LOGIN, encoded])

        # The third card has no cable. By its MAC it gets another name too, which must be undone.
        sound = self.spec
        self.assert_undone(w1, {"public": {"device": "02:00:00:00:02:15"}}, "")
        w1.run("ip link show dev eth2")
        self.spec = sound
        self.build()
        self.assert_undone(w1, {"cluster": {"device": "eth2"}}, "no longer reaches 10.77.1.11:6443")

        run("ip", "link", "set", w1.ports()[2], "up")
        self.assertIn("The plan is complete.", self.rollout().stdout)
        self.assertEqual(self.network_of(w1)[0], {"eth0": "10.77.0.21/24", "eth2": "10.77.1.21/24"})
        self.assertIn("eth2", w1.path(OWN).read_text())
        self.assertEqual(w1.run("ls /run/netplan").stdout, "")
        w1.run("systemctl is-active cozyc-undo-links.timer", status=3)
        self.assertFalse(self.nodes()["w1"]["spec"].get("unschedulable"))
