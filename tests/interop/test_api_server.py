"""The emitted objects, install.sh and reconcile-nodes.sh against a real API server."""
import json
import shutil

import crds
from control_plane import ControlPlane
from support import ROOT, SCRIPTED_SPECS, SHARED, Case, cozyc, dig, document

CRDS = SHARED / "upstream/crds"
OWN_PACKAGES = ROOT / "golden/clusters/own-packages/cluster.spec"
# No CRD of these is at hand, so they only have to exist.
SCHEMALESS = "Tenant", "Postgres"
WRITTEN = (
    "nodes,packages,packagesources,storageclasses,ipaddresspools,l2advertisements,"
    "ciliumloadbalancerippools,tenants"
)


def schemaless(kind):
    schema = {"type": "object", "x-kubernetes-preserve-unknown-fields": True}
    return crds.definition("apps.cozystack.io", "v1alpha1", kind, "Namespaced", schema)


def small_spec(**w1):
    return {
        "name": "demo",
        "cozystack": {"version": "1.7.0"},
        "publishing": {"host": "a.example"},
        "kubernetes": {"distro": "kubeadm", "version": "1.34.3"},
        "nodes": {
            "cp1": {"role": "control-plane", "address": "127.0.0.11"},
            "w1": {"address": "127.0.0.21", **w1},
        },
    }


class OnApiServer(Case):
    @classmethod
    def setUpClass(cls):
        plane = cls.plane = cls.enterClassContext(ControlPlane())
        shutil.copytree(CRDS, plane.folder / "crds")
        plane.create(*map(schemaless, SCHEMALESS), *crds.definitions())
        plane.create(
            *(
                {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}}
                for name in ("cozy-metallb", "cozy-system", "tenant-root", "flux-system")
            )
        )
        plane.kubectl("wait", "--for=condition=Established", "crd", "--all")
        plane.create(
            {
                "apiVersion": "apps.cozystack.io/v1alpha1",
                "kind": "Tenant",
                "metadata": {"name": "root", "namespace": "tenant-root"},
            }
        )


class StrictValidation(OnApiServer):
    def validate(self, path, status):
        return self.plane.kubectl(
            "apply", "--dry-run=server", "--validate=strict", "-f", path, status=status
        )

    def test_each_object_is_accepted_and_a_broken_one_is_not(self):
        self.plane.kubectl("apply", "--server-side", "-f", CRDS)
        self.plane.kubectl("wait", "--for=condition=Established", "crd", "--all")
        breaks = {
            "  variant:": "package.yaml",
            "  sourceRef:": "acme.billing.yaml",
            "  addresses:": "address-pool.yaml",
            "\nprovisioner:": "storage-classes.yaml",
            "    podCIDR:": "k0s.yaml",
            "  prune:": "flux.yaml",
            "  peerASN:": "bgp.yaml",
            "  bgpInstances:": "bgp.yaml",
            "  serviceSelector:": "address-pool.yaml",
            "  paths:": "storage-link.yaml",
        }
        with_cilium = self.build(ROOT / "golden/clusters/provider/odd.spec")
        for folder in *(folder for folder, _ in self.clusters()), with_cilium:
            for pattern in ("platform/*", "post-install/*", "k0s/k0s.yaml", "gitops/flux.yaml"):
                for path in set(folder.glob(pattern)) - set(folder.glob("*/kustomization.yaml")):
                    self.validate(path, 0)
                    for key, name in list(breaks.items()):
                        if name == path.name and key in path.read_text():
                            refusal = self.validate(self.broken(path, key, key[:-1] + "X:"), 1)
                            self.assertIn("unknown field", refusal.stderr)
                            del breaks[key]
        self.assertEqual(breaks, {})
        folder = self.build(ROOT / "golden/commands/tenants/cluster.spec")
        self.validate(folder / "gitops/flux.yaml", 0)


def pools_of(node):
    disks = node.get("dataDisks", {})
    return {"data": disks} if isinstance(disks, list) else disks


class Installing(OnApiServer):
    def prepare(self, spec):
        """A cluster that is up, with nothing of Cozystack on it."""
        plane, nodes = self.plane, spec.get("nodes", {})
        plane.kubectl("delete", "--ignore-not-found", "crd", "packages.cozystack.io")
        plane.kubectl("delete", "storageclasses", "--all")
        plane.set_nodes({name: node["address"] for name, node in nodes.items()})
        for leftover in "release", "linstor.json":
            (plane.folder / leftover).unlink(missing_ok=True)
        (plane.folder / "disks").write_text(
            "".join(
                f"| 1 | False | {name}[{disk}] |\n"
                for name, node in nodes.items()
                for disks in pools_of(node).values()
                for disk in disks
            )
        )
        plane.calls()

    def linstor(self):
        state = self.plane.folder / "linstor.json"
        return state.read_text() if state.exists() else "{}"

    def install(self, folder, *words, **options):
        return self.plane.script(
            folder / "scripts/install.sh", "--delay", "1", "--retries", "20", *words, **options
        )


class Install(Installing):
    def test_a_second_run_changes_nothing(self):
        for folder, spec in self.clusters([*SCRIPTED_SPECS, OWN_PACKAGES]):
            with self.subTest(spec["name"], distro=spec["kubernetes"]["distro"]):
                self.prepare(spec)
                self.assertIn(self.plane.api_url, self.install(folder).stdout)
                made = [call.split()[-1] for call in self.plane.calls() if "device-pool" in call]
                wanted = [pool for node in spec["nodes"].values() for pool in pools_of(node)]
                self.assertCountEqual(made, wanted)
                kinds = dig(spec, "storage.pools") or {"data": spec.get("storage")}
                for name, pool in json.loads(self.linstor()).items():
                    if " " in name and kinds[name.split()[1]]["type"] == "zfs":
                        self.assertEqual(pool["failmode"], "continue")
                package = self.plane.get("packages", "cozystack.cozystack-platform")
                self.assertEqual(package["spec"]["variant"], spec["cozystack"]["variant"])
                tenant = self.plane.get("tenants", "root", "-n", "tenant-root")
                self.assertLessEqual(
                    spec.get("rootTenant", {}).items(), tenant.get("spec", {}).items()
                )

                before = self.plane.versions(WRITTEN)
                self.install(folder)
                self.assertEqual(self.plane.versions(WRITTEN), before)
                self.assertEqual(self.plane.calls(), [])

    def test_control_planes_of_kubeadm_lose_the_label_that_silences_metallb(self):
        label = "node.kubernetes.io/exclude-from-external-load-balancers"
        folder = self.build(ROOT / "golden/clusters/kubeadm/cluster.spec")
        spec = document(folder / "cozyc.lock")["spec"]
        self.prepare(spec)
        self.plane.kubectl("label", "nodes", "--all", f"{label}=")
        self.install(folder)
        for name, node in spec["nodes"].items():
            labels = self.plane.get("nodes", name)["metadata"]["labels"]
            self.assertEqual(label in labels, node["role"] == "worker", name)

    def test_a_service_that_is_on_is_not_turned_off_unasked(self):
        spec = {"extends": str(ROOT / "golden/clusters/k3s/cluster.spec")}
        folder = self.build(spec | {"rootTenant": {"etcd": False}})
        self.prepare(document(folder / "cozyc.lock")["spec"])
        self.plane.patch("tenants", "root", {"spec": {"etcd": True}}, "-n", "tenant-root")
        self.assertIn("--allow-data-loss etcd", self.install(folder, status=1).stderr)
        self.assertTrue(self.plane.get("tenants", "root", "-n", "tenant-root")["spec"]["etcd"])

    def test_a_dry_run_and_a_wrong_cluster_are_left_alone(self):
        spec = small_spec(labels={"a": "b"}, dataDisks=["/dev/sdb"]) | {"storage": {"replicas": 1}}
        folder = self.build(spec)
        self.prepare(spec)
        before = self.plane.versions("nodes,storageclasses")
        self.assertIn("Nothing was changed", self.install(folder, "--dry-run").stdout)
        self.assertEqual(self.plane.versions("nodes,storageclasses"), before)
        for nodes, complaint in [
            ({"cp1": "127.0.0.11", "x": "127.0.0.9"}, "has no node x"),
            ({"w1": "127.0.0.21"}, "cp1 is not here"),
            ({"cp1": "127.0.0.99"}, "cp1 is at 127.0.0.99"),
        ]:
            self.plane.set_nodes(nodes)
            self.assertIn(complaint, self.install(folder, status=1).stderr)
        self.assertEqual(self.plane.calls(), [])

    def test_a_disk_that_linstor_does_not_offer_is_not_taken(self):
        spec = small_spec(dataDisks=["/dev/sdb"]) | {"storage": {"replicas": 1}}
        self.prepare(spec)
        (self.plane.folder / "disks").write_text("| 1 | False | w1[/dev/sdb1] w11[/dev/sdb] |\n")
        self.assertIn("does not offer /dev/sdb", self.install(self.build(spec), status=1).stderr)
        self.assertEqual([call for call in self.plane.calls() if "linstor" in call], [])

    def test_another_release_is_left_to_plan(self):
        folder = self.build(ROOT / "golden/clusters/hosted/cluster.spec")
        self.prepare({})
        self.install(folder)
        self.plane.kubectl("annotate", "--overwrite", "packages", "--all", "cozyc/release=1.5.4")
        self.assertIn("runs Cozystack 1.5.4", self.install(folder, status=1).stderr)

    def test_a_hosted_rollout_changes_its_own_cluster_and_no_other(self):
        def rollout(name, status):
            old = small_spec() | {"name": name, "kubernetes": {"distro": "hosted"}, "nodes": {}}
            new = self.write("new.spec", old | {"publishing": {"host": "b.example"}})
            script = new.with_name("rollout.sh")
            cozyc("plan", self.write("old.spec", old), new, "--script", script)
            return self.plane.script(script, "--delay", "1", "--from-start", status=status)

        def host():
            package = self.plane.get("packages", "cozystack.cozystack-platform")
            return dig(package, "spec.components.platform.values.publishing.host")

        self.prepare({})
        self.assertIn("has no Cozystack", rollout("demo", 1).stderr)
        self.install(self.build(small_spec() | {"kubernetes": {"distro": "hosted"}, "nodes": {}}))
        self.assertIn("this is the cluster demo", rollout("other", 1).stderr)
        self.assertEqual(host(), "a.example")
        rollout("demo", 0)
        self.assertEqual(host(), "b.example")


class Tenants(OnApiServer):
    """No operator runs here, so the test makes a Tenant's namespace in its place."""

    def spec(self, name, tenants):
        hosted = {"kubernetes": {"distro": "hosted"}, "nodes": {}}
        return self.write(name, small_spec() | hosted | {"tenants": tenants})

    def specs_in(self, namespace):
        items = self.plane.get("tenants,postgreses", "-n", namespace)["items"]
        return {item["metadata"]["name"]: item.get("spec") for item in items}

    def test_parents_go_first_and_data_goes_only_by_name(self):
        databases = {"Postgres": {"a": {"replicas": 3, "size": "20Gi"}, "b": {}}}
        old = self.spec("old.spec", {"acme": {"etcd": True, "apps": databases}})
        script = self.build(old) / "scripts/install.sh"
        stopped = self.plane.script(script, "--delay", "1", "--retries", "4", status=1)
        self.assertIn("waiting for the namespace tenant-acme", stopped.stderr)
        self.assertEqual(self.specs_in("tenant-root")["acme"], {"etcd": True})
        self.plane.kubectl("create", "namespace", "tenant-acme")
        self.plane.script(script, "--delay", "1")
        self.assertEqual(self.specs_in("tenant-acme"), databases["Postgres"])

        new = self.spec("new.spec", {"acme": {"apps": {"Postgres": {"a": {"size": "30Gi"}}}}})
        refused = self.plane.script(self.build(new) / "scripts/install.sh", status=1)
        self.assertIn("acme/etcd is on", refused.stderr)
        self.assertEqual(self.specs_in("tenant-root")["acme"], {"etcd": True})

        # As on Cozystack's API, an apply leaves this field, since another manager owns it too.
        owned = {"apiVersion": "apps.cozystack.io/v1alpha1", "kind": "Postgres"}
        owned |= {"metadata": {"name": "a", "namespace": "tenant-acme"}, "spec": {"replicas": 3}}
        self.plane.kubectl("apply", "--server-side", "-f", self.write("owned.yaml", owned))
        rollout = self.scratch / "rollout.sh"
        allowed = ["--allow-data-loss", "b", "--allow-data-loss", "acme/etcd"]
        cozyc("plan", old, new, "--script", rollout, *allowed)
        self.plane.script(rollout, "--delay", "1")
        self.assertEqual(self.specs_in("tenant-acme"), {"a": {"size": "30Gi"}})
        self.assertFalse(self.specs_in("tenant-root")["acme"])


class Reconcile(OnApiServer):
    FOREIGN = {"key": "other", "effect": "NoExecute", "timeAdded": "2026-01-02T03:04:05Z"}

    def setUp(self):
        super().setUp()
        self.plane.set_nodes({"cp1": "127.0.0.11", "w1": "127.0.0.21"})
        self.plane.patch(
            "node",
            "w1",
            {"metadata": {"labels": {"other": "owner"}}, "spec": {"taints": [self.FOREIGN]}},
        )

    def reconcile(self, *words, **w1):
        self.plane.script(self.build(small_spec(**w1)) / "scripts/reconcile-nodes.sh", *words)
        node = self.plane.get("node", "w1")
        self.assertIn(self.FOREIGN, node["spec"]["taints"])
        self.assertEqual(node["metadata"]["labels"].pop("other"), "owner")
        taints = [
            f"{each['key']}={each.get('value', '')}:{each['effect']}"
            for each in node["spec"]["taints"]
            if each != self.FOREIGN
        ]
        return node["metadata"]["labels"], sorted(taints)

    def test_taints_and_labels_follow_the_spec_and_spare_those_of_others(self):
        self.assertEqual(
            self.reconcile(taints=["a=1:NoSchedule"], labels={"x": "1", "y": ""}),
            ({"x": "1", "y": ""}, ["a=1:NoSchedule"]),
        )
        self.assertEqual(
            self.reconcile(taints=["a=2:NoSchedule", "b:NoExecute"], labels={"x": "2"}),
            ({"x": "2"}, ["a=2:NoSchedule", "b=:NoExecute"]),
        )
        self.assertEqual(self.reconcile(taints=["b:NoExecute"]), ({}, ["b=:NoExecute"]))
        self.assertEqual(
            dig(self.plane.get("node", "cp1"), "metadata.labels"),
            {"node-role.kubernetes.io/control-plane": "true"},
        )
        before = self.plane.versions("nodes")
        self.reconcile(taints=["b:NoExecute"])
        self.reconcile("--dry-run", labels={"x": "3"})
        self.assertEqual(self.plane.versions("nodes"), before)

    def test_what_a_node_registered_with_is_adopted(self):
        self.plane.kubectl("taint", "node", "w1", "a:NoSchedule")
        self.assertEqual(self.reconcile(taints=["a:NoSchedule"]), ({}, ["a=:NoSchedule"]))
        self.assertEqual(self.reconcile(), ({}, []))

    def test_a_write_between_its_read_and_its_patch_survives(self):
        self.reconcile()
        racing = json.dumps(
            {"spec": {"taints": [self.FOREIGN, {"key": "z", "effect": "NoSchedule"}]}}
        )
        (self.plane.folder / "meanwhile").write_text(f"kubectl patch node w1 -p '{racing}'")
        self.assertEqual(
            self.reconcile(taints=["a:NoSchedule"]), ({}, ["a=:NoSchedule", "z=:NoSchedule"])
        )
