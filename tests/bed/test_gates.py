"""What must stop a rollout, and what it must do to a machine that changes or leaves."""
import subprocess
import threading

from bed import Case, run, wait_for
from rancher import K3s
from scenario import PATIENT
from stand_ins.control_plane import DEPLOYMENTS

LOCKS = "/apis/coordination.k8s.io/v1/namespaces/kube-system/leases"
FEWER_PIDS = {"config": {"kubelet-arg": ["pod-max-pids=150"]}}
PACKAGES = "/apis/cozystack.io/v1alpha1/packages"
PODS = "/api/v1/namespaces/default/pods"


class Gates(K3s, Case):
    def once(self, condition, action):
        """Acts in the background, as soon as the condition holds."""
        threading.Thread(target=lambda: wait_for(condition, "it") and action(), daemon=True).start()

    def stop_at_an_unreachable_node(self, w2):
        w2.run("systemctl stop ssh")
        self.assert_refused("cannot reach w2 over SSH")
        w2.run("systemctl start ssh")

    def stop_at_a_dead_kubelet(self, w1, w2):
        """The Node stays Ready, as it does for most of a minute after its kubelet dies."""
        self.once(lambda: self.has(w1, "150"), lambda: w1.set(kubelet_dead=True))
        stopped = self.rollout("--retries", 1, status=1).stderr
        self.assertRegex(stopped, "(?s)the kubelet on w1 does not renew its Lease.*To resume")
        self.assertEqual(self.nodes()["w1"]["status"]["conditions"][0]["status"], "True")
        self.assertFalse(self.has(w2, "150"))

        # A later gate looks at it again.
        w1.set(kubelet_dead=False)
        self.once(lambda: self.has(w2, "150"), lambda: w1.set(kubelet_dead=True))
        self.assertIn("kubelet on w1", self.rollout("--retries", 1, status=1).stderr)
        self.assertTrue(self.has(w2, "150"))
        w1.set(kubelet_dead=False)

    def take_a_stale_lock_and_keep_a_second_rollout_out(self):
        self.api().patch(f"{DEPLOYMENTS}/coredns/status", {"status": {"availableReplicas": 0}})
        spec = {"holderIdentity": "someone@elsewhere 1", "leaseDurationSeconds": 2}
        self.api().create(LOCKS, {"metadata": {"name": "cozyc-rollout"}, "spec": spec})
        self.assert_refused("(?s)Taking over the stale lock of someone@elsewhere.*cluster DNS")
        self.assertIsNone(self.api().get(f"{LOCKS}/cozyc-rollout"))

        first = subprocess.Popen(["sh", "rollout.sh", *map(str, PATIENT)], cwd=self.scratch)
        wait_for(lambda: self.api().get(f"{LOCKS}/cozyc-rollout"), "the lock")
        self.assert_refused("another rollout is running: root@hub, process")
        self.install_platform()
        self.assertEqual(first.wait(), 0)

    def test_what_stops_a_rollout(self):
        _, w1, w2 = self.found("cp1 w1 w2")
        self.plan({"nodes": {"w1": FEWER_PIDS, "w2": FEWER_PIDS}})
        self.assertIn("Nothing was changed", self.rollout("--dry-run").stdout)
        self.stop_at_an_unreachable_node(w2)
        self.stop_at_a_dead_kubelet(w1, w2)
        self.take_a_stale_lock_and_keep_a_second_rollout_out()

        self.plan({}, "--replace", "w1")
        self.assert_refused("w1: it still has the data of its time in this cluster")
        self.plan({"kubernetes": {"version": self.versions[1]}})
        self.plan({"kubernetes": {"maxPods": 150}})
        self.assert_refused(f"cp1 runs v{self.versions[0]}.*fits neither end")
        self.api().create("/api/v1/nodes", {"metadata": {"name": "another"}})
        self.assert_refused("the node another fits neither end")

    def wait_for_a_judgement(self):
        self.plan({"cozystack": {"disable": ["backupstrategy-controller"]}})
        self.assert_refused("the node cp1 is not Ready")
        self.install_platform()
        package = {"apiVersion": "cozystack.io/v1alpha1", "kind": "Package"}
        package["metadata"] = {"name": "cozystack.backupstrategy-controller"}
        run("kubectl", "wait", "--for=condition=Established", "crd", "--all")
        self.api().create(PACKAGES, package)
        self.assertIn("This step is yours", self.rollout(status=3).stderr)
        self.api().delete(f"{PACKAGES}/cozystack.backupstrategy-controller")
        self.assertIn("The plan is complete", self.rollout().stdout)

    def drain_for_a_new_cpu_policy(self, w1):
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

    def erase_only_with_wipe(self, w1, w2):
        self.plan({"nodes": {"w1": None}})
        self.rollout()
        w1.run("systemctl is-active k3s-agent", status=3)
        self.assertTrue(self.data(w1, "agent").exists())

        w2.write("/var/lib/rancher/k3s/agent/old", "")
        self.plan({"nodes": {"w2": {"role": "control-plane"}}})
        self.assert_refused("must leave and join again.*--wipe")
        self.rollout("--wipe")
        self.assert_matches_spec()
        self.assertFalse(self.data(w2, "agent/old").exists())

        self.plan({"nodes": {"w1": self.node("w1")}})
        self.assert_refused("w1: it has left this cluster, and still has its data")

    def test_what_a_rollout_does_to_machines(self):
        _, w1, w2 = self.describe("cp1 w1 w2")
        self.bootstrap()
        self.wait_for_a_judgement()
        self.drain_for_a_new_cpu_policy(w1)
        self.erase_only_with_wipe(w1, w2)
