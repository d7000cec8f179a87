"""The life of a Talos cluster."""
import yaml

from bed import Case
from scenario import Scenario
from talos import KEPT, Talos, await_apid, config_of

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
