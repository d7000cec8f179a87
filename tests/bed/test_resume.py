"""Three control planes, whose scripts are killed at each step and each change, and run again."""
import os
import re
import shutil
import signal
import subprocess

import yaml

from bed import Case, program
from rancher import K3s
from scenario import KUBECONFIG, PATIENT, address_of
from stand_ins.control_plane import Etcd
from stand_ins.killer import SEEN
from support import HOME
from writer import WRITTEN, Writer

BUILT = HOME / "out/demo"
WRAPPER = """#!/bin/sh
[ -n "$KILLING" ] || exec {real} "$@"
case " $* " in {changes}) exec killer {real} "$@" ;; esac
exec {real} "$@"
"""
CHANGES = {
    "ssh": "*flock*",
    "kubectl": "*' drain '* | *' uncordon '* | *' annotate node '* | *' delete node '*",
}


def settings(path):
    """Without those that count only at a node's first start, for which none is restarted."""
    return yaml.safe_load(path.read_text()) | {"server": None, "cluster-init": None}


class Killed(K3s, Case):
    def setUp(self):
        super().setUp()
        self.bed.install("killer", program("killer:main"))
        for name, changes in CHANGES.items():
            self.bed.install(name, WRAPPER.format(changes=changes, real=shutil.which(name)))

    def attempt(self, path, reached):
        """Kills the script as it enters a step for the first time. Returns whether it ended."""
        process = subprocess.Popen(
            ["sh", path, *map(str, PATIENT)],
            cwd=self.scratch,
            env=os.environ | {"KILLING": "yes"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )
        step = None
        with process:
            for line in process.stdout:
                self.bed.output.append(line)
                step = re.match(r"\[\d+/\d+]", line) or step
                if step and step[0] not in reached:
                    reached.add(step[0])
                    os.killpg(process.pid, signal.SIGKILL)
                    break
        # A change goes on after the kill. If it takes the only API server away, no run can begin.
        if process.returncode == 1 and not step and re.search("cannot (read|take) the", line):
            self.api()
            return False
        self.assertIn(process.returncode, (0, -signal.SIGKILL), "".join(self.bed.output[-30:]))
        return process.returncode == 0

    def persist(self, path):
        shutil.rmtree(SEEN, ignore_errors=True)
        reached, kills = set(), 0
        while not self.attempt(path, reached):
            kills += 1
            self.assertLess(kills, 100, "".join(self.bed.output[-30:]))
        print(f"{path} was killed {kills} times in {len(reached)} steps")
        count = len(reached)
        self.assertEqual(reached, {f"[{number + 1}/{count}]" for number in range(count)})
        self.assertGreater(kills, count)
        self.assert_matches_spec()
        self.assert_files_are_as_built()

    def assert_files_are_as_built(self):
        host = BUILT / "host"
        for name in self.spec["nodes"]:
            machine = self.bed.machines[name]
            for source in host.glob("etc/**/*.conf"):
                put = machine.path(source.relative_to(host))
                _banner, text = source.read_text().split("\n", 1)
                self.assertEqual(put.read_text(), text)
            config = settings(machine.path("/etc/rancher/k3s/config.yaml"))
            self.assertEqual(config, settings(BUILT / f"k3s/{name}/config.yaml"))
            self.assertEqual(machine.path("/var/lib/cozyc/state").read_text(), "member demo\n")
            self.assertEqual(list(machine.path("/etc").rglob("*.new")), [])

    def stop_at_a_wrong_member(self, cp1, *others):
        self.plan({"kubernetes": {"maxPods": 150}})
        etcd = Etcd(self.data(cp1, "server/tls"), cp1.address)
        etcd.add("stray", "10.77.0.99")
        self.assert_refused("etcd has a member at 10.77.0.99, which the plan does not have")
        etcd.remove(next(each for each in etcd.members() if each.get("isLearner")))

        binary = cp1.path("/usr/local/bin/k3s").read_text()
        cp1.write("/usr/local/bin/k3s", "#!/bin/sh\nexit 1\n", 0o755)
        self.assertIn("the commands on cp1 failed", self.rollout(status=1).stderr)
        self.assertEqual([self.has(each, "150") for each in others], [False, False])
        # Nor does another plan begin while that member is down.
        self.api()
        self.plan({"kubernetes": {"maxPods": None}})
        self.assert_refused("the API server on cp1 is not ready")
        cp1.write("/etc/rancher/k3s/config.yaml", (BUILT / "k3s/cp1/config.yaml").read_text())
        cp1.write("/usr/local/bin/k3s", binary, 0o755)

    def replace_while_a_client_writes(self):
        with Writer(self.bed, KUBECONFIG, self.members) as writer:
            self.add_machine("cp3", address_of("cp3"))
            self.api()
            self.plan({}, "--replace", "cp3")
            self.persist("rollout.sh")
        self.assertEqual((writer.outages, writer.lost()), ([], []))
        return writer

    def shrink_to_one(self, *leaving):
        """The founder is stopped first. With two members left, that would lose the quorum."""
        gone = {machine.name: None for machine in leaving}
        self.plan({"nodes": gone, "kubernetes": {"init": "cp2"}})
        self.persist("rollout.sh")
        for machine in leaving:
            self.assertFalse(machine.runs("etcd"))
            machine.run("systemctl is-enabled k3s keepalived", status=1)
            self.assertTrue(self.data(machine, "server/db/etcd/member").exists())

    def test_life(self):
        cp1, cp2, *_ = self.describe("cp1 cp2 cp3 w1")
        self.persist(BUILT / "scripts/bootstrap.sh")
        self.install_platform()
        writer = self.replace_while_a_client_writes()
        self.stop_at_a_wrong_member(cp1, cp2, self.bed.machines["cp3"])
        self.shrink_to_one(cp1, self.bed.machines["cp3"])
        self.plan({"kubernetes": {"version": self.versions[1]}})
        self.persist("rollout.sh")
        self.bed.assert_unseen(self.secrets())

        # The writer's own checks can fail: it still takes the cluster for one of three members.
        self.assertIn("only ['10.77.0.12']", writer.outage())
        self.api().delete(f"{WRITTEN}/{writer.acknowledged[0]}")
        self.assertEqual(writer.lost(), writer.acknowledged[:1])
