"""A kubelet as the API sees it. The real one would change the settings of the real kernel."""
import itertools
import json
import time
from datetime import datetime, timezone
from pathlib import Path

from .common import CNI, facts, refuse, write
from .static_pods import StaticPods

LEASES = "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases"
# Upstream renews a Lease of 40 s every 10 s.
SECONDS_BETWEEN_ROUNDS, SECONDS_OF_A_LEASE = 0.8, 8
# Listing pods is a third of what an idle bed does.
ROUNDS_BETWEEN_LISTS = 4
RUNNING = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}


def check_cpu_manager(policy):
    """A kubelet does not start with the state of another policy (cm/cpumanager/state)."""
    path = Path("/var/lib/kubelet/cpu_manager_state")
    if path.exists() and json.loads(path.read_text())["policyName"] != policy:
        refuse(f"could not restore state from checkpoint: drain this node and delete {path}")
    write(path, json.dumps({"policyName": policy}))


class Kubelet:
    def __init__(self, api, name, address, version, labels=None, taints=(), manifests=None):
        self.api, self.name, self.address, self.version = api, name, address, version
        self.labels = {"kubernetes.io/hostname": name, "kubernetes.io/os": "linux"} | (labels or {})
        self.taints = list(taints)
        self.static_pods = manifests and StaticPods(name, manifests)
        self.is_registered, self.reported, self.complaint = False, None, None
        self.rounds = itertools.count()

    def register(self):
        """As upstream, only once: labels count only for a new Node, and a deleted one stays so."""
        metadata = {"name": self.name, "labels": self.labels}
        self.api.ensure("/api/v1/nodes", {"metadata": metadata, "spec": {"taints": self.taints}})
        self.is_registered = True

    def report(self):
        ready = {"type": "Ready", "status": str(CNI.exists()), "reason": "KubeletReady"}
        if not CNI.exists():
            ready |= {"reason": "KubeletNotReady", "message": "cni plugin not initialized"}
        machine_id = Path("/etc/machine-id").read_text().strip()
        status = {
            "addresses": [
                {"type": "InternalIP", "address": self.address},
                {"type": "Hostname", "address": self.name},
            ],
            "conditions": [ready],
            "nodeInfo": {"kubeletVersion": self.version, "machineID": machine_id},
        }
        if status != self.reported:
            self.api.patch(f"/api/v1/nodes/{self.name}/status", {"status": status})
            self.reported = status

    def renew_lease(self):
        now = datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
        spec = {"holderIdentity": self.name, "renewTime": now}
        spec["leaseDurationSeconds"] = SECONDS_OF_A_LEASE
        try:
            self.api.patch(f"{LEASES}/{self.name}", {"spec": spec})
        except OSError as error:
            if getattr(error, "status", None) != 404:
                raise
            self.api.create(LEASES, {"metadata": {"name": self.name}, "spec": spec})

    def tend_pods(self):
        pods = self.api.get(f"/api/v1/pods?fieldSelector=spec.nodeName={self.name}")["items"]
        for pod in pods:
            path = "/api/v1/namespaces/{namespace}/pods/{name}".format(**pod["metadata"])
            if "deletionTimestamp" in pod["metadata"]:
                self.api.delete(f"{path}?gracePeriodSeconds=0")
            elif pod["status"]["phase"] == "Pending":
                self.api.patch(f"{path}/status", {"status": RUNNING})
        if self.static_pods:
            self.static_pods.mirror(self.api, pods)

    def step(self):
        if facts().get("kubelet_dead"):
            return
        if self.static_pods:
            self.static_pods.run()
        try:
            if not self.is_registered:
                self.register()
            self.report()
            self.renew_lease()
            is_due = next(self.rounds) % ROUNDS_BETWEEN_LISTS == 0
            if is_due or self.static_pods and not self.static_pods.are_mirrored:
                self.tend_pods()
        except OSError as error:
            if str(error) != self.complaint:
                print(f"kubelet: {error}", flush=True)
            self.complaint = str(error)

    def run(self):
        while True:
            self.step()
            time.sleep(SECONDS_BETWEEN_ROUNDS)
