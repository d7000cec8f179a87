"""Scripts that are killed at each step and at each change in turn, and run again."""
import os
import re
import shutil
import signal
import subprocess

from bed import Case, program
from rancher import K3s
from scenario import KUBECONFIG, PATIENT, address_of
from stand_ins.killer import SEEN
from writer import WRITTEN, Writer

WRAPPER = """#!/bin/sh
case " $* " in {changes}) exec killer {real} "$@" ;; esac
exec {real} "$@"
"""
CHANGES = {
    "ssh": "*flock*",
    "kubectl": "*' drain '* | *' uncordon '* | *' annotate node '* | *' delete node '*",
}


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
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )
        with process:
            for line in process.stdout:
                self.bed.output.append(line)
                step = re.match(r"\[\d+/\d+]", line)
                if step and step[0] not in reached:
                    reached.add(step[0])
                    os.killpg(process.pid, signal.SIGKILL)
                    break
        self.assertIn(process.returncode, (0, -signal.SIGKILL), "".join(self.bed.output[-30:]))
        return process.returncode == 0

    def persist(self, path):
        shutil.rmtree(SEEN, ignore_errors=True)
        reached, kills = set(), 0
        while not self.attempt(path, reached):
            kills += 1
        print(f"{path} was killed {kills} times in {len(reached)} steps")
        count = len(reached)
        self.assertEqual(reached, {f"[{number + 1}/{count}]" for number in range(count)})
        self.assertGreater(kills, count)
        self.assert_matches_spec()
        self.assert_files_are_as_built()

    def assert_files_are_as_built(self):
        built = self.scratch / "out/demo"
        host = built / "host"
        for name in self.spec["nodes"]:
            machine = self.bed.machines[name]
            files = {path.relative_to(host): path for path in host.rglob("*.conf")}
            files["/etc/rancher/k3s/config.yaml"] = built / f"k3s/{name}/config.yaml"
            for path, source in files.items():
                self.assertEqual(machine.path(path).read_text(), source.read_text())
            self.assertEqual(machine.path("/var/lib/cozyc/state").read_text(), "member demo\n")
            self.assertEqual(list(machine.path("/etc").rglob("*.new")), [])

    def test_life(self):
        self.describe("cp1 cp2 cp3 w1")
        self.persist("out/demo/scripts/bootstrap.sh")
        self.install_platform()
        with Writer(self.bed, KUBECONFIG, self.members) as writer:
            self.add_machine("cp3", address_of("cp3"))
            self.plan({}, "--replace", "cp3")
            self.persist("rollout.sh")
            self.add_machine("w2", address_of("w2"))
            nodes = {"w1": None, "w2": self.node("w2")}
            self.plan({"nodes": nodes})
            self.persist("rollout.sh")
            self.plan({"kubernetes": {"version": self.versions[1]}})
            self.persist("rollout.sh")
        self.assertEqual((writer.outages, writer.lost()), ([], []))
        self.bed.assert_unseen(self.secrets())
        self.assert_the_writer_can_fail(writer)

    def assert_the_writer_can_fail(self, writer):
        self.api().delete(f"{WRITTEN}/{writer.acknowledged[0]}")
        self.assertEqual(writer.lost(), writer.acknowledged[:1])
        for name, has_quorum in ("cp1", True), ("cp2", False):
            self.bed.machines[name].kill()
            self.assertEqual(not writer.outage(), has_quorum)
