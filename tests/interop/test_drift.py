"""dump.sh, `drift` and `import` against a real API server.

No operator runs here, so the tests make the namespaces of tenants, and applications are served by
CRDs, without the defaults that Cozystack's API fills in. golden/commands/drift has those.
"""
import json

import crds
from control_plane import ControlPlane
from support import ROOT, Case, cozyc, cozyc_json, document, documents, run
from test_api_server import CRDS, OnApiServer

DATABASE = {"size": "20Gi", "users": {"shop": {}}}
SPEC = {
    "name": "demo",
    "cozystack": {"version": "1.7.0", "values": {"branding": {"titleText": "Demo"}}},
    "kubernetes": {"distro": "k3s", "version": "1.34.3", "api": "127.0.0.11"},
    "publishing": {"host": "a.example"},
    "network": {
        "bgp": {"asn": 65001, "peers": [{"address": "192.0.2.1", "asn": 65000}]},
        "loadBalancer": {
            "public": {"addresses": ["198.51.100.16/28"], "announce": "bgp"},
            "private": {"addresses": ["192.0.2.200-192.0.2.220"], "tenants": ["acme"]},
        },
    },
    "storage": {"replicas": 2, "classes": {"bulk": {"replicas": 1}}},
    "defaults": {"all": {"dataDisks": ["/dev/sdb"]}},
    "nodes": {
        "cp1": {"role": "control-plane", "address": "127.0.0.11"},
        "w1..3": {"address": "127.0.0.21..23", "labels": {"rack": "a"}},
        "gpu": {"address": "127.0.0.31", "taints": ["gpu=true:NoSchedule"]},
    },
    "packages": {
        "acme.billing": {
            "source": {"kind": "GitRepository", "name": "acme"},
            "components": {"api": {"path": "api", "namespace": "billing", "values": {"size": 1}}},
        }
    },
    "rootTenant": {"ingress": True},
    "tenants": {"acme": {"tenants": {"dev": {"apps": {"Postgres": {"db": DATABASE}}}}}},
}
PLATFORM = "cozystack.cozystack-platform"
FAILS_LATE = """#!/bin/sh
case " $* " in *' deployments.apps '*) exit 1 ;; esac
PATH=$REAL_PATH exec kubectl "$@"
"""


def objects_of(folder):
    found = {}
    for pattern in "platform/*", "post-install/*", "tenants/*/*":
        for path in set(folder.glob(pattern)) - set(folder.rglob("kustomization.yaml")):
            for each in documents(path):
                metadata = each["metadata"]
                found[each["kind"], metadata.get("namespace"), metadata["name"]] = each
    return found


def postgres(name, spec):
    metadata = {"name": name, "namespace": "tenant-acme-dev"}
    version = "apps.cozystack.io/v1alpha1"
    return {"apiVersion": version, "kind": "Postgres", "metadata": metadata, "spec": spec}


class Live(OnApiServer):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.plane.kubectl("apply", "--server-side", "-f", CRDS)
        cls.plane.kubectl("wait", "--for=condition=Established", "crd", "--all")
        cls.plane.create(
            *(
                {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}}
                for name in ("tenant-acme", "tenant-acme-dev")
            )
        )

    def apply(self, spec, version="v1.34.3+k3s1"):
        """Returns the built folder, once the cluster has its objects and no others."""
        plane, folder = self.plane, self.build(spec)
        kinds = [name.split()[1] for name in crds.SPECS]
        kinds += "packages packagesources storageclasses ipaddresspools l2advertisements".split()
        plane.kubectl("delete", "--all", "-A", "--wait=false", ",".join(kinds + ["postgreses"]))
        plane.kubectl("delete", "tenants", "-A", "--field-selector", "metadata.name!=root")
        lock = document(folder / "cozyc.lock")["spec"]
        plane.set_nodes({name: node["address"] for name, node in lock["nodes"].items()}, version)
        plane.script(folder / "scripts/reconcile-nodes.sh")
        listed = {"apiVersion": "v1", "kind": "List", "items": list(objects_of(folder).values())}
        plane.kubectl("apply", "-f", "-", input=json.dumps(listed))
        services = {name: name in lock.get("rootTenant", {}) for name in ("ingress", "etcd")}
        plane.patch("tenants", "root", {"spec": services}, "-n", "tenant-root")
        return folder

    def dump(self, folder):
        return self.plane.script(folder / "scripts/dump.sh").stdout

    def drift(self, folder, dump):
        found = cozyc_json("drift", folder, "-", input=dump)
        self.assertEqual(found["diagnostics"], [])
        keys = "object", "path", "spec", "live"
        return [tuple(each[key] for key in keys) for each in found["drift"]]

    def assert_imports(self, folder, dump, **answers):
        spec = cozyc("import", "-", input=dump).stdout
        for field, answer in answers.items():
            spec = spec.replace(f'{field}: "<fill in>"', f"{field}: {answer}")
        again = self.build(self.write("imported.spec", spec))
        self.assertEqual(self.drift(again, dump), [])
        return again

    def test_it_finds_nothing_and_then_exactly_the_edits(self):
        plane, folder = self.plane, self.apply(SPEC)
        plane.kubectl("label", "node", "w1", "team=theirs")
        plane.kubectl("taint", "node", "w1", "theirs:NoExecute")
        nfs = {"kind": "StorageClass", "metadata": {"name": "nfs"}, "provisioner": "nfs.example"}
        plane.create({"apiVersion": "storage.k8s.io/v1"} | nfs)
        dump = self.dump(folder)
        cozyc("drift", "--strict", folder, "-", input=dump)
        self.assertEqual(objects_of(self.assert_imports(folder, dump)), objects_of(folder))
        as_yaml = plane.kubectl(
            "get", "nodes,packages,storageclasses,ipaddresspools,tenants,postgreses", "-A", "-oyaml"
        )
        self.assertEqual(self.drift(folder, as_yaml.stdout), [])

        def set_status(node, status):
            plane.patch("node", node, {"status": status}, "--subresource=status")

        plane.kubectl("delete", "node/w3", "storageclass/bulk", "packages/acme.billing")
        plane.create({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "w4"}})
        set_status("w1", {"addresses": [{"type": "InternalIP", "address": "127.0.0.99"}]})
        set_status("w2", {"nodeInfo": {"kubeletVersion": "v1.33.5+k3s1"}})
        plane.kubectl("label", "node", "w2", "--overwrite", "rack=b")
        plane.kubectl("label", "node", "gpu", "node-role.kubernetes.io/control-plane=true")
        plane.kubectl("taint", "node", "gpu", "gpu-")
        values = {"platform": {"values": {"branding": {"titleText": "Other"}}}}
        release = {"annotations": {"cozyc/release": "1.6.6"}}
        plane.patch("packages", PLATFORM, {"metadata": release, "spec": {"components": values}})
        addresses = {"spec": {"addresses": ["198.51.100.0/27"]}}
        plane.patch("ipaddresspools", "public", addresses, "-n", "cozy-metallb")
        plane.kubectl("delete", "bgppeers", "--all", "-n", "cozy-metallb")
        plane.patch("tenants", "acme", {"spec": {"monitoring": True}}, "-n", "tenant-root")
        plane.patch("postgreses", "db", {"spec": {"size": "30Gi"}}, "-n", "tenant-acme-dev")
        plane.create(postgres("more", {}))
        platform, dump = f"Package {PLATFORM}", self.dump(folder)
        cozyc("drift", folder, "-", input=dump, status=1)
        self.assertCountEqual(
            self.drift(folder, dump),
            [
                ("Node w3", "", "present", None),
                ("Node w4", "", None, "present"),
                ("Node w1", "status.addresses", "127.0.0.21", "127.0.0.99"),
                ("Node w2", "status.nodeInfo.kubeletVersion", "1.34.3+k3s1", "1.33.5+k3s1"),
                ("Node w2", "metadata.labels.rack", "a", "b"),
                ("Node gpu", "role", "worker", "control-plane"),
                ("Node gpu", "spec.taints.gpu:NoSchedule", "gpu=true:NoSchedule", None),
                (platform, "metadata.annotations.cozyc/release", "1.7.0", "1.6.6"),
                (platform, "spec.components.platform.values.branding.titleText", "Demo", "Other"),
                ("Package acme.billing", "", "present", None),
                ("StorageClass bulk", "", "present", None),
                ("IPAddressPool cozy-metallb/public", "spec.addresses")
                + (["198.51.100.16/28"], ["198.51.100.0/27"]),
                ("BGPPeer cozy-metallb/peer-192-0-2-1", "", "present", None),
                ("Tenant tenant-root/acme", "spec.monitoring", False, True),
                ("Postgres tenant-acme-dev/db", "spec.size", "20Gi", "30Gi"),
                ("Postgres tenant-acme-dev/more", "", None, "present"),
            ],
        )

    def test_ciliums_objects_come_back_from_a_dump(self):
        folder = self.apply(ROOT / "golden/clusters/provider/odd.spec", "v1.34.3")
        dump = self.dump(folder)
        self.assertEqual(self.drift(folder, dump), [])
        again = self.assert_imports(folder, dump, talosVersion="1.14.4")
        self.assertEqual(objects_of(again), objects_of(folder))

    def test_no_secret_is_printed(self):
        folder = self.apply(SPEC)
        spec = {
            "users": {"shop": {"password": "hunter-1"}, "pin": {"password": 7701770}},
            "backup": {"s3SecretKey": "hunter-2", "endpointURL": "https://me:hunter-3@s3.example"},
            "cloudInit": "#cloud-config\nchpasswd:\n  list: root:hunter-4\n",
            "env": [{"name": "DB_PASSWORD", "value": "hunter-5"}, {"name": "DB", "value": "kept"}],
            "args": ["--api-token=hunter-6", "--kept"],
            "tls": {"key": "-----BEGIN EC PRIVATE KEY-----\nhunter-7", "secret": "kept"},
            "tokens": ["hunter-8"],
            "existingSecret": "kept",
        }
        secret = {"apiVersion": "v1", "kind": "Secret", "stringData": {"a": "hunter-9"}}
        self.plane.create(secret | {"metadata": {"name": "a", "namespace": "cozy-system"}})
        self.plane.kubectl("apply", "-f", "-", input=json.dumps(postgres("db", DATABASE | spec)))
        dump = self.dump(folder)
        raw = self.plane.kubectl("get", "postgreses", "-A", "-o", "yaml").stdout
        self.assertIn("last-applied", raw)
        self.assertEqual(json.dumps(json.loads(dump)).count("kept"), 4)
        printed = [dump]
        for words in ("drift", folder, "-"), ("import", "-"):
            done = cozyc(*words, input=dump, status=None)
            printed += [done.stdout, done.stderr]
        self.assertNotIn("<withheld>", printed[-2])
        printed.append(cozyc("drift", folder, "-", input=raw, status=1).stdout)
        self.assertNotRegex("".join(printed), "hunter|7701770")

    def test_a_failure_leaves_no_dump(self):
        folder = self.build(SPEC)
        script = folder / "scripts/dump.sh"
        self.assertEqual(self.plane.script(script, "--context", "other", status=1).stdout, "")
        failing = self.write("bin/kubectl", FAILS_LATE)
        failing.chmod(0o755)
        environment = self.plane.env | {"PATH": f"{failing.parent}:{self.plane.env['PATH']}"}
        failed = run("sh", script, env=environment, status=1)
        self.assertIn("the dump is not complete", failed.stderr)
        self.assertEqual(cozyc("drift", folder, "-", input=failed.stdout, status=1).stdout, "")


class WithoutCozystack(Case):
    def test_a_kind_that_is_not_served_is_empty_unless_its_server_is_down(self):
        # With a bastion the script works on a copy of the kubeconfig. It needs no tunnel here.
        ssh = {"ssh": {"bastion": {"host": "127.0.0.1"}}, "dataDisks": ["/dev/sdb"]}
        folder = self.build(SPEC | {"defaults": {"all": ssh}})
        plane = self.enterContext(ControlPlane())
        service = {"service": {"name": "absent", "namespace": "default"}}
        plane.create(
            {
                "apiVersion": "apiregistration.k8s.io/v1",
                "kind": "APIService",
                "metadata": {"name": "v1alpha1.apps.cozystack.io"},
                "spec": {"group": "apps.cozystack.io", "version": "v1alpha1"}
                | {"groupPriorityMinimum": 1000, "versionPriority": 15}
                | service,
            }
        )
        dump = plane.script(folder / "scripts/dump.sh").stdout
        self.assertEqual(json.loads(dump)["items"], [])
        found = cozyc_json("drift", folder, "-", input=dump)
        missing = {each["object"].split()[0] for each in found["drift"]}
        self.assertLessEqual({"Node", "Package", "IPAddressPool", "StorageClass"}, missing)
        lacking = {"what": ["Tenant", "Postgres"], "reason": "the dump lacks that kind"}
        self.assertIn(lacking, found["notCompared"])
        self.assertFalse(missing & set(lacking["what"]))
