"""A cluster in the bed, and the life that each distro's scripts must take it through."""
import json
import os
import re

import yaml

from bed import VIP, cozyc, run, wait_for
from stand_ins.common import BED
from stand_ins.control_plane import DEPLOYMENTS
from stand_ins.kube import Api
from support import HOME
from writer import WRITTEN, Writer

PATIENT = "--delay", 1, "--retries", 180, "--timeout", 180
KUBECONFIG = HOME / ".kube/demo.yaml"
CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"
SERVICES = "etcd", "kube-apiserver", "k3s", "rke2", "sleep"
SETTINGS = "/etc", "/usr/local", "/var/lib/cozyc", "/var/lib/dpkg"


def merged(base, changes):
    """None removes a key."""
    result = dict(base)
    for key, value in changes.items():
        is_nested = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merged(base[key], value) if is_nested else value
    return {key: value for key, value in result.items() if value is not None}


def address_of(name):
    """cpN is at 10.77.0.1N, and wN at 10.77.0.2N."""
    return f"10.77.0.{1 if name.startswith('cp') else 2}{name[-1]}"


def crd(kind, group):
    plural = f"{kind.lower()}s"
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    version = {"name": "v1alpha1", "served": True, "storage": True, "schema": schema}
    spec = {"group": group, "scope": "Cluster", "names": {"kind": kind, "plural": plural}}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{plural}.{group}"},
        "spec": spec | {"versions": [version]},
    }


def restore_commands(heading):
    """The blocks of shell in a section of docs/restore.md."""
    page = (BED / "code/../../docs/restore.md").read_text()
    section = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.findall(r"(?ms)^ *```sh\n(.*?)^ *```", section)


class Cluster:
    """A mixin for Case. A distro sets `distro` and two `versions`, and defines publish()."""

    kubernetes = {}
    ssh = {"user": "admin"}
    dns = "coredns"

    def node(self, name):
        role = "control-plane" if name.startswith("cp") else "worker"
        node = {"role": role, "address": address_of(name), "interface": "eth0"}
        return node | {"ssh": self.ssh} if self.ssh else node

    def add_machine(self, name, address):
        return self.bed.add(name, address)

    def describe(self, names, changes=None):
        """Boots blank machines, and builds the spec of a cluster of them."""
        self.publish()
        os.environ["KUBECONFIG"] = str(KUBECONFIG)
        kubernetes = {"distro": self.distro, "version": self.versions[0], "vip": VIP}
        self.spec = {
            "name": "demo",
            "cozystack": {"version": "1.7.0"},
            "publishing": {"host": "cozy.example.com"},
            "kubernetes": merged(kubernetes, self.kubernetes),
            "nodes": {name: self.node(name) for name in names.split()},
        }
        self.spec = merged(self.spec, changes or {})
        self.build()
        return [self.add_machine(name, address_of(name)) for name in names.split()]

    def build(self):
        cozyc("build", self.write("demo.spec", self.spec), cwd=self.scratch)

    def bootstrap(self, *words, **options):
        return self.script("out/demo/scripts/bootstrap.sh", *PATIENT, *words, **options)

    def plan(self, changes, *words):
        """Writes rollout.sh, and takes the changed spec for the cluster's from here on."""
        self.spec = merged(self.spec, changes)
        spec = self.write("new.spec", self.spec)
        cozyc("plan", "out/demo", spec, "--script", "rollout.sh", *words, cwd=self.scratch)
        self.build()

    def rollout(self, *words, **options):
        return self.script("rollout.sh", *PATIENT, *words, **options)

    def api(self):
        """A client of the endpoint, once that is ready."""
        api = Api(KUBECONFIG, timeout=15)
        wait_for(api.is_ready, "the API at its endpoint")
        return api

    def nodes(self):
        return {item["metadata"]["name"]: item for item in self.api().get("/api/v1/nodes")["items"]}

    def install_platform(self):
        """What Cozystack changes for a gate: with a CNI, nodes are Ready and DNS runs."""
        self.bed.install_cni()
        api, path = self.api(), f"{DEPLOYMENTS}/{self.dns}"
        api.ensure(CRDS, crd("Package", "cozystack.io"))  # A plan sets MASTER_NODES there.
        deployment = api.get(path)
        counts = "replicas", "updatedReplicas", "readyReplicas", "availableReplicas"
        status = dict.fromkeys(counts, deployment["spec"]["replicas"])
        status["observedGeneration"] = deployment["metadata"]["generation"]
        api.patch(f"{path}/status", {"status": status})

    def found(self, names, changes=None):
        machines = self.describe(names, changes)
        self.bootstrap()
        self.install_platform()
        return machines

    def fingerprint(self):
        """What changes if a script writes a file or restarts a service."""
        lines = []
        for machine in [each for each in self.bed.machines.values() if each.process]:
            folders = [machine.path(each) for each in SETTINGS if machine.path(each).exists()]
            lines += run("find", *folders, "-type", "f", "-printf", "%p %T@\\n").stdout.splitlines()
            lines += [each for each in machine.processes().items() if each[1] in SERVICES]
        return set(lines)

    def assert_refused(self, complaint, *words):
        """The rollout stops at its first try, and has changed no machine."""
        before = self.fingerprint()
        stopped = self.rollout("--retries", 1, *words, status=1)
        self.assertRegex(stopped.stdout + stopped.stderr, complaint)
        self.assertEqual(self.fingerprint(), before)

    def assert_matches_spec(self):
        wanted, nodes = self.spec["nodes"], self.nodes()
        self.assertEqual(sorted(nodes), sorted(wanted))
        version = "v" + self.spec["kubernetes"]["version"].split("+")[0]
        for name, node in nodes.items():
            self.assertEqual(node["status"]["nodeInfo"]["kubeletVersion"].split("+")[0], version)
            self.assertFalse(node["spec"].get("unschedulable"), f"{name} is cordoned")
        planes = [node["address"] for node in wanted.values() if node["role"] == "control-plane"]
        self.assertEqual(self.members(), sorted(planes))

    def vip_holder(self):
        machines = [each for each in self.bed.machines.values() if each.process]
        holders = [each for each in machines if f" {VIP}/" in each.run("ip address").stdout]
        return holders[0] if len(holders) == 1 else None


class Scenario(Cluster):
    """A distro adds config_change, assert_configured(), members(), secrets() and restore()."""

    # Whether `kubernetes.init` must name a control plane that stays.
    names_founder = False

    def without(self, name):
        """What else must change in the spec when that control plane's machine goes."""
        staying = min(each for each in self.spec["nodes"] if each != name)
        return {"kubernetes": {"init": staying}} if self.names_founder else {}

    def change(self, writer, what, changes, *words):
        print(f"== {what}")
        self.plan(changes, *words)
        self.assertIn("The plan is complete.", self.rollout().stdout)
        self.assert_matches_spec()
        count = len(writer.acknowledged)
        wait_for(lambda: len(writer.acknowledged) > count, "a write through the VIP")
        self.assertEqual((writer.outages, writer.lost()), ([], []))

    def start_from_bare_machines(self):
        self.describe("cp1 cp2 cp3 w1")
        self.assertIn("DNS records to make", self.bootstrap().stdout)
        self.assert_matches_spec()
        self.assertEqual(KUBECONFIG.stat().st_mode & 0o777, 0o600)
        self.assertEqual(self.api().server, f"https://{VIP}:6443")
        before = self.fingerprint()
        self.bootstrap()
        self.assertEqual(self.fingerprint(), before)
        self.install_platform()

    def replace_a_killed_machine(self, writer):
        """It is the VIP's holder that dies, which is the worst for clients."""
        dead = wait_for(self.vip_holder, "one holder of the VIP")
        self.add_machine(dead.name, dead.address)
        self.api()
        self.change(writer, f"replace {dead.name}", self.without(dead.name), "--replace", dead.name)

    def bring_data_back(self):
        print("== restore")
        self.api().delete(f"{WRITTEN}/precious")
        self.api().create(WRITTEN, {"metadata": {"name": "later"}})
        self.restore()
        self.assertEqual(self.api().get(f"{WRITTEN}/precious")["data"], {"a": "b"})
        self.assertIsNone(self.api().get(f"{WRITTEN}/later"))
        wait_for(lambda: len(self.members()) == 3, "three members")

    def test_life(self):
        self.start_from_bare_machines()
        self.api().create(WRITTEN, {"metadata": {"name": "precious"}, "data": {"a": "b"}})
        secrets = set(self.secrets())
        with Writer(self.bed, KUBECONFIG, self.members) as writer:
            self.change(writer, "reconfigure", self.config_change)
            for machine in self.bed.machines.values():
                self.assert_configured(machine)
            self.change(writer, "upgrade", {"kubernetes": {"version": self.versions[1]}})
            self.add_machine("cp4", address_of("cp4"))
            self.change(writer, "join", {"nodes": {"cp4": self.node("cp4")}})
            self.change(writer, "leave", {"nodes": {"cp1": None}} | self.without("cp1"))
            self.replace_a_killed_machine(writer)
        print(f"{len(writer.acknowledged)} writes, at most {writer.longest_pause:.1f} s apart")
        secrets |= set(self.secrets())
        if self.restore:
            self.bring_data_back()
        user = yaml.safe_load(KUBECONFIG.read_text())["users"][0]["user"]
        self.bed.assert_unseen([*secrets, user["client-key-data"][60:100]])
        built = json.dumps([path.read_text() for path in HOME.glob("out/**/*") if path.is_file()])
        self.assertEqual([secret for secret in secrets if secret in built], [])
