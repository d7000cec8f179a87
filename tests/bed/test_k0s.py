"""A stand-in for k0s, around real etcd members, API servers and keepalived."""
import base64

from bed import VIP, Case, program
from packages import sha256
from scenario import Scenario, restore_commands
from small_cluster import SNAPSHOT, SmallCluster

INVOCATION = "systemctl show --property InvocationID k0scontroller"
AWKWARD = 'a "b" \\c'
HOST = {"installFlags": ["--debug"], "environment": {"NOTE": AWKWARD}}


class K0s(SmallCluster, Scenario, Case):
    distro, versions = "k0s", ("1.33.4", "1.34.3")
    pki = etcd_pki = "/var/lib/k0s/pki"
    kubelet_config = "/var/lib/k0s/kubelet.conf"
    moments = [
        ("cp1", "/var/lib/k0s/pki/ca.key"),
        ("cp2", "/etc/k0s/k0stoken"),
        ("cp2", "/var/lib/k0s/pki/ca.key"),
        ("w1", "/etc/systemd/system/k0sworker.service"),
    ]
    config_change = {
        "kubernetes": {"maxPods": 150, "sans": ["api.example.com"]},
        "defaults": {"all": {"config": HOST}},
    }

    def publish(self):
        for version in self.versions:
            tag = f"v{version}+k0s.0"
            binary, name = program("k0s:main", tag), f"k0s-{tag}-amd64"
            release = f"https://github.com/k0sproject/k0s/releases/download/{tag}"
            self.bed.downloads.serve(f"{release}/{name}", binary)
            self.bed.downloads.serve(f"{release}/sha256sums.txt", f"{sha256(binary)} *{name}\n")

    def assert_configured(self, machine):
        self.assertEqual(machine.facts["kubelet"]["maxPods"], 150)
        self.assertIn("--debug", machine.facts["k0s_flags"])
        self.assertEqual(machine.facts["k0s_environment"]["NOTE"], AWKWARD)
        self.assertEqual(machine.path("/etc/k0s/k0stoken").read_text(), "# used\n")
        if machine in self.servers():
            self.assert_serves(machine, "api.example.com")
            # It answers on its holder too.
            machine.run(f"k0s kubectl --server https://{VIP}:6443 get --raw /readyz")

    def change(self, writer, what, *words):
        """No controller restarts for another's sake, and none that is gone leaves a record."""
        before = {each: each.run(INVOCATION).stdout for each in self.servers()}
        super().change(writer, what, *words)
        if what in ("join", "leave"):
            for server in before.keys() & self.servers():
                self.assertEqual(server.run(INVOCATION).stdout, before[server])
        records = self.api().get("/apis/autopilot.k0sproject.io/v1/controlnodes")["items"]
        names = sorted(record["metadata"]["name"] for record in records)
        self.assertEqual(names, sorted(server.name for server in self.servers()))

    def secrets(self):
        listed = self.api().get("/api/v1/namespaces/kube-system/secrets")["items"]
        tokens = [base64.b64decode(each["data"]["encoded"]).decode() for each in listed]
        return [*self.key_material(), *(token[-40:] for token in tokens)]

    def restore(self):
        self.hand_out_snapshot()
        stop, restore, create, rejoin = restore_commands("k0s")
        first, *others = self.servers()
        for server in self.servers():
            server.run(stop)
        first.run(f"snapshot={SNAPSHOT}\n{restore}")
        for server in others:
            server.run(rejoin, input=first.run(create).stdout)

    def test_killed_bootstrap_new_endpoint_and_wipe(self):
        self.survive_kills_and_move_the_endpoint()
        self.shrink_wipe_and_come_back()
