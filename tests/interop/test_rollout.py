"""The rollout script against three real etcd members, each with its API server."""
import re
import threading
import time

from control_plane import ControlPlane
from support import Case, cozyc, run

SECONDS_BEFORE_STOP, SECONDS_DOWN = 0.5, 10
# An election takes a second or two. Without quorum, no write succeeds for SECONDS_DOWN.
SECONDS_WITHOUT_WRITE = 7
WORKER = "127.0.0.21"
KINDS = "nodes,configmaps"


class Machines:
    """Restarts what the stand-in ssh was pointed at, slowly, and writes to etcd all the while."""

    def __init__(self, plane):
        self.plane, self.down, self.most_down, self.lost_quorum = plane, set(), 0, False
        self.restarted, self.restarts, self.finished = [], [], threading.Event()

    def __enter__(self):
        self.watchers = [threading.Thread(target=job) for job in (self.listen, self.keep_writing)]
        for thread in self.watchers:
            thread.start()
        return self

    def __exit__(self, *_):
        while any(self.plane.folder.glob("ssh.*")) or any(
            map(threading.Thread.is_alive, self.restarts)
        ):
            time.sleep(0.1)
        self.finished.set()
        for thread in self.watchers:
            thread.join()

    def listen(self):
        while not self.finished.wait(0.02):
            for request in self.plane.folder.glob("ssh.*"):
                self.restarts.append(
                    threading.Thread(
                        target=self.restart, args=(request.name[4:], request.read_text())
                    )
                )
                self.restarts[-1].start()
                request.unlink()

    def restart(self, address, command):
        member = {each.address: each for each in self.plane.members}.get(address)
        name = member.name if member else "w1"
        self.restarted.append(name)
        time.sleep(SECONDS_BEFORE_STOP)
        if member:
            self.down.add(name)
            self.most_down = max(self.most_down, len(self.down))
            member.stop()
            time.sleep(SECONDS_DOWN)
            member.start()
            member.wait()
            self.down.remove(name)
        for version in re.findall(r"download/v\W*([\d.]+%2B\w+)", command):
            status = {"nodeInfo": {"kubeletVersion": "v" + version.replace("%2B", "+")}}
            self.plane.patch("node", name, {"status": status}, "--subresource=status")

    def keep_writing(self):
        last = time.monotonic()
        while not self.finished.wait(0.1):
            if any(member.accepts_write() for member in self.plane.members):
                last = time.monotonic()
            self.lost_quorum |= time.monotonic() - last > SECONDS_WITHOUT_WRITE


class Rollout(Case):
    @classmethod
    def setUpClass(cls):
        cls.plane = cls.enterClassContext(ControlPlane(3))
        labels = {"app": "dns"}
        cls.plane.create(
            {
                "apiVersion": "apps/v1",
                "kind": "Deployment",
                "metadata": {"name": "coredns", "namespace": "kube-system"},
                "spec": {
                    "selector": {"matchLabels": labels},
                    "template": {
                        "metadata": {"labels": labels},
                        "spec": {"containers": [{"name": "dns", "image": "none"}]},
                    },
                },
            }
        )

    def setUp(self):
        super().setUp()
        plane = self.plane
        plane.start_all()
        self.addresses = {member.name: member.address for member in plane.members} | {"w1": WORKER}
        plane.set_nodes(self.addresses)
        plane.kubectl("delete", "configmap", "cozyc-rollout", "-nkube-system", "--ignore-not-found")
        self.set_dns(available=1)
        plane.calls()

    def set_dns(self, available):
        status = {
            "observedGeneration": 1,
            "replicas": 1,
            "updatedReplicas": 1,
            "readyReplicas": available,
            "availableReplicas": available,
        }
        self.plane.patch(
            "deployment", "coredns", {"status": status}, "-nkube-system", "--subresource=status"
        )

    def plan(self, change, *options):
        self.write(
            "old.spec",
            f"""
            name: demo
            cozystack: {{version: 1.7.0}}
            publishing: {{host: a.example}}
            kubernetes:
              distro: k3s
              version: 1.34.3
              api: 127.0.0.11:{self.plane.port}
              config: {{https-listen-port: {self.plane.port}}}
            nodes:
              cp1..3: {{role: control-plane, address: 127.0.0.11..13}}
              w1: {{address: {WORKER}}}""",
        )
        self.write("new.spec", f"extends: old.spec\n{change}")
        cozyc("build", "old.spec", cwd=self.scratch)
        words = "plan", "out/demo", "new.spec", "--script", "roll.sh", *options
        cozyc(*words, cwd=self.scratch)
        run("shellcheck", self.scratch / "roll.sh")
        return self.scratch / "roll.sh"

    def roll(self, script, *words, retries=200, **options):
        return self.plane.script(script, "--delay", 1, "--retries", retries, *words, **options)

    def assert_safe(self, machines):
        self.assertEqual((machines.most_down, machines.lost_quorum), (1, False))

    def test_members_restart_one_at_a_time_and_only_the_gates_make_it_so(self):
        script = self.plan("kubernetes: {sans: [k8s.example]}")
        with Machines(self.plane) as machines:
            self.roll(script)
        self.assertEqual(machines.restarted, ["cp1", "cp2", "cp3"])
        self.assert_safe(machines)

        ungated = self.broken(
            script, 'gate() { pass_gate is_healthy "$@"; }', "gate() { control_planes=$1; }"
        )
        with Machines(self.plane) as machines:
            self.roll(ungated, "--from-start")
        self.assertRaises(AssertionError, self.assert_safe, machines)
        self.assertGreater(machines.most_down, 1)
        self.assertTrue(machines.lost_quorum)

    def test_an_upgrade_that_stops_at_a_gate_goes_on_from_there(self):
        script = self.plan("kubernetes: {version: 1.35.1}")
        with Machines(self.plane) as machines:
            stopped = self.roll(script, retries=3, status=1)
            self.assertRegex(stopped.stderr, r"(?s)API server on cp1 is not ready.*To resume: sh")
            while machines.down:
                time.sleep(0.2)
            self.assertIn("done before", self.roll(script).stdout)
        self.assertEqual(machines.restarted, ["cp1", "cp2", "cp3", "w1"])
        self.assert_safe(machines)
        for node in self.plane.get("nodes")["items"]:
            self.assertEqual(node["status"]["nodeInfo"]["kubeletVersion"], "v1.35.1+k3s1")
            self.assertFalse(node["spec"].get("unschedulable"))
        self.plane.calls()
        self.roll(script)
        self.assertEqual(self.plane.calls(), [])

    def assert_touches_nothing(self, script, complaint):
        before = self.plane.versions(KINDS)
        self.assertIn(complaint, self.roll(script, retries=2, status=1).stderr)
        self.assertEqual((self.plane.calls(), self.plane.versions(KINDS)), ([], before))

    def test_with_a_member_down_it_touches_nothing(self):
        script = self.plan("kubernetes: {version: 1.35.1}")
        self.plane.members[2].stop()
        while not self.plane.members[0].accepts_write():
            time.sleep(0.2)
        self.assert_touches_nothing(script, "API server on cp3 is not ready")

    def test_each_check_of_the_gate_can_stop_it(self):
        script = self.plan("kubernetes: {version: 1.35.1}")
        self.assertIn("Nothing was changed", self.roll(script, "--dry-run").stdout)
        self.set_dns(available=0)
        self.assert_touches_nothing(script, "cluster DNS")
        self.plane.patch("node", "cp2", {"status": {"conditions": []}}, "--subresource=status")
        self.assert_touches_nothing(script, "cp2 is not Ready")

    def test_a_cluster_that_fits_neither_end_is_refused(self):
        script = self.plan("kubernetes: {version: 1.35.1}")
        self.plane.set_nodes(self.addresses, "v1.33.0+k3s1")
        self.assert_touches_nothing(script, "fits neither end")
        self.plane.set_nodes(self.addresses | {"w1": "127.0.0.99"})
        self.assert_touches_nothing(script, "fits neither end")

    def test_a_step_by_hand_waits_for_the_operator(self):
        script = self.plan("nodes: {w2: {address: 127.0.0.22, labels: {a: b}}}")
        self.assertIn("This step is yours", self.roll(script, status=3).stderr)
        self.plane.set_nodes(self.addresses | {"w2": "127.0.0.22"})
        self.assertIn("The plan is complete", self.roll(script).stdout)
        self.assertEqual(self.plane.get("node", "w2")["metadata"]["labels"], {"a": "b"})

    def test_an_old_machine_does_not_count_for_the_new_one_of_its_name_and_address(self):
        script = self.plan("", "--replace", "w1")
        for _ in range(2):
            self.assertIn("Stopped at step 2", self.roll(script, status=3).stderr)
        self.plane.set_nodes(self.addresses)
        self.assertIn("The plan is complete", self.roll(script).stdout)

    def test_a_machine_that_rejoins_has_left_once_its_node_is_another(self):
        script = self.plan("nodes: {w1: {address: 127.0.0.22}}")
        self.assertIn("Stopped at step 2", self.roll(script, status=3).stderr)
        self.plane.set_nodes(self.addresses | {"w1": "127.0.0.22"})
        self.assertIn("The plan is complete", self.roll(script).stdout)
