"""What must stop a rollout, and what it must do to a machine that changes or leaves."""
import re
import subprocess
import threading

from bed import Case, wait_for
from rancher import K3s
from scenario import PATIENT
from stand_ins.control_plane import DEPLOYMENTS, Etcd

IMPATIENT = "--retries", 1, "--timeout", 15
LOCK = "/apis/coordination.k8s.io/v1/namespaces/kube-system/leases"
FEWER_PODS = {"config": {"kubelet-arg": ["max-pods=150"]}}
PODS = "/api/v1/namespaces/default/pods"


class Gates(K3s, Case):
    def has(self, machine, text):
        return text in machine.path("/etc/rancher/k3s/config.yaml").read_text()

    def assert_refused(self, complaint, *words):
        before = self.fingerprint()
        self.assertRegex(self.rollout(*IMPATIENT, *words, status=1).stderr, complaint)
        self.assertEqual(self.fingerprint(), before)

    def once(self, condition, action):
        """Acts in the background, as soon as the condition holds."""
        threading.Thread(target=lambda: wait_for(condition, "it") and action(), daemon=True).start()

    def test_a_dead_kubelet_or_an_unreachable_node_stops_it(self):
        _, w1, w2 = self.found("cp1 w1 w2")
        self.plan({"nodes": {"w1": FEWER_PODS, "w2": FEWER_PODS}})
        self.assertIn("Nothing was changed", self.rollout("--dry-run").stdout)

        w2.run("systemctl stop ssh")
        self.assert_refused("cannot reach w2 over SSH")
        w2.run("systemctl start ssh")

        dns = f"{DEPLOYMENTS}/coredns/status"
        self.api().patch(dns, {"status": {"availableReplicas": 0}})
        self.assert_refused("cluster DNS")
        self.install_platform()

        # The Node stays Ready, as it does for most of a minute after its kubelet dies.
        self.once(lambda: self.has(w1, "150"), lambda: w1.set(kubelet_dead=True))
        stopped = self.rollout("--retries", 2, status=1).stderr
        self.assertRegex(stopped, "(?s)the kubelet on w1 does not renew its Lease.*To resume")
        self.assertEqual(self.nodes()["w1"]["status"]["conditions"][0]["status"], "True")
        self.assertFalse(self.has(w2, "150"))

        # A later gate looks at it again.
        w1.set(kubelet_dead=False)
        self.once(lambda: self.has(w2, "150"), lambda: w1.set(kubelet_dead=True))
        self.assertIn("kubelet on w1", self.rollout("--retries", 1, status=1).stderr)
        self.assertTrue(self.has(w2, "150"))
        w1.set(kubelet_dead=False)
        self.assertIn("The plan is complete", self.rollout().stdout)

    def test_a_member_that_is_wrong_stops_it_and_the_founder_can_leave(self):
        cp1, cp2, cp3 = self.found("cp1 cp2 cp3")
        self.plan({"kubernetes": {"maxPods": 150}})

        etcd = Etcd(self.data(cp1, "server/tls"), cp1.address)
        etcd.add("stray", "10.77.0.99")
        self.assert_refused("etcd has a member at 10.77.0.99, which the plan does not have")
        etcd.remove(next(each for each in etcd.members() if each.get("isLearner")))

        binary = cp1.path("/usr/local/bin/k3s").read_text()
        cp1.write("/usr/local/bin/k3s", "#!/bin/sh\nexit 1\n", 0o755)
        self.assertIn("the commands on cp1 failed", self.rollout(status=1).stderr)
        self.assertEqual([self.has(each, "150") for each in (cp2, cp3)], [False, False])
        # Another plan does not begin while that member is down.
        self.api()
        self.plan({"kubernetes": {"maxPods": 220}})
        self.assert_refused("the API server on cp1 is not ready")
        cp1.write("/usr/local/bin/k3s", binary, 0o755)

        # The last two go from two members to one, where stopping first would lose the quorum.
        self.plan({"nodes": {"cp1": None, "cp3": None}, "kubernetes": {"init": "cp2"}})
        self.rollout()
        self.assert_matches_spec()
        for gone in cp1, cp3:
            self.assertFalse(gone.runs("etcd"))
            gone.run("systemctl is-enabled k3s keepalived", status=1)
            self.assertTrue(self.data(gone, "server/db/etcd/member").exists())
        self.assertFalse(self.data(cp1, "server/db/etcd/tombstone").exists())

    def test_one_rollout_runs_at_a_time_and_a_stale_lock_is_taken_over(self):
        _, w1 = self.found("cp1 w1")
        self.plan({"nodes": {"w1": {"labels": {"a": "b"}}}})
        spec = {"holderIdentity": "someone@elsewhere 1", "leaseDurationSeconds": 2}
        self.api().create(LOCK, {"metadata": {"name": "cozyc-rollout"}, "spec": spec})
        self.assertIn("Taking over the stale lock of someone@elsewhere", self.rollout().stdout)
        self.assertIsNone(self.api().get(f"{LOCK}/cozyc-rollout"))

        self.plan({"nodes": {"w1": FEWER_PODS}})
        self.api().patch(f"{DEPLOYMENTS}/coredns/status", {"status": {"availableReplicas": 0}})
        first = subprocess.Popen(["sh", "rollout.sh", *map(str, PATIENT)], cwd=self.scratch)
        wait_for(lambda: self.api().get(f"{LOCK}/cozyc-rollout"), "the lock")
        self.assert_refused("another rollout is running: root@hub, process")
        self.install_platform()
        self.assertEqual(first.wait(), 0)
        self.assertTrue(self.has(w1, "150"))

    def test_it_refuses_a_cluster_that_is_not_the_plans(self):
        self.found("cp1 w1")
        self.plan({}, "--replace", "w1")
        self.assert_refused("w1: it still has the data of its time in this cluster")

        self.plan({"kubernetes": {"version": self.versions[1]}})
        self.plan({"kubernetes": {"maxPods": 150}})
        self.assert_refused(f"cp1 runs v{self.versions[0]}.*fits neither end")

        self.api().create("/api/v1/nodes", {"metadata": {"name": "another"}})
        self.assert_refused("the node another fits neither end")

    def test_a_judgement_is_left_to_the_operator_and_a_new_role_needs_a_wipe(self):
        disks = {"nodes": {"cp1": {"dataDisks": ["/dev/sdb"]}}, "storage": {"replicas": 1}}
        cp1, _ = self.describe("cp1 w1", disks)
        cp1.set(disks={"/dev/sdb": {}})
        self.bootstrap()
        self.plan({"nodes": {"cp1": {"dataDisks": ["/dev/sdb", "/dev/sdc"]}}})
        self.assert_refused("the node cp1 is not Ready")
        self.install_platform()
        waiting = self.rollout(status=3).stderr
        step = re.search(r"(?s)This step is yours.*--done (\d+)", waiting)[1]
        self.assertIn("The plan is complete", self.rollout("--done", step).stdout)

        self.plan({"nodes": {"w1": {"role": "control-plane"}}})
        self.assert_refused("must leave and join again.*--wipe")
        self.rollout("--wipe")
        self.assert_matches_spec()

    def test_a_new_cpu_policy_drains_and_only_wipe_erases(self):
        _, w1, w2 = self.found("cp1 w1 w2")
        pod = {"nodeName": "w1", "containers": [{"name": "a", "image": "a"}]}
        owner = {"apiVersion": "v1", "kind": "ReplicationController", "name": "a", "uid": "a"}
        metadata = {"name": "a", "ownerReferences": [owner | {"controller": True}]}
        self.api().create(PODS, {"metadata": metadata, "spec": pod})
        arguments = ["cpu-manager-policy=static", "reserved-cpus=0"]
        self.plan({"nodes": {"w1": {"config": {"kubelet-arg": arguments}}}})
        self.rollout()
        self.assertIn("static", w1.path("/var/lib/kubelet/cpu_manager_state").read_text())
        self.assertIsNone(self.api().get(f"{PODS}/a"))
        self.assert_matches_spec()

        for machine, words in (w1, []), (w2, ["--wipe"]):
            self.plan({"nodes": {machine.name: None}})
            self.rollout(*words)
            self.assert_matches_spec()
            machine.run("systemctl is-active k3s-agent", status=3)
            self.assertEqual(self.data(machine, "agent").exists(), not words)

        self.plan({"nodes": {"w1": self.node("w1")}})
        self.assert_refused("w1: it has left this cluster, and still has its data")
