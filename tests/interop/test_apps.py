"""Tenants and applications against the recorded verdicts of Cozystack's own charts."""
import collections
import json

from support import SHARED, Case, cozyc_json

SERVICES = dict.fromkeys(["etcd", "ingress", "monitoring", "seaweedfs"], True)


def cluster(release):
    """A platform that has all that an application can need."""
    return {
        "name": "demo",
        "cozystack": {"version": release},
        "kubernetes": {"distro": "k3s", "version": "1.34.3", "api": "192.0.2.5"},
        "network": {"loadBalancer": ["192.0.2.100-192.0.2.199"]},
        "publishing": {"host": "example.com"},
        "rootTenant": SERVICES,
        "defaults": {"all": {"dataDisks": ["/dev/sdb"]}},
        "nodes": {"cp1..3": {"role": "control-plane", "address": "192.0.2.10..12"}},
    }


def manifest(kind, name, namespace, spec):
    metadata = {"name": name, "namespace": namespace}
    object_ = {"apiVersion": "apps.cozystack.io/v1alpha1", "kind": kind, "metadata": metadata}
    return "--- " + json.dumps({**object_, "spec": spec}) + "\n"


def cannot_work(verdict):
    """KubeVirt refuses a size beside an instance type (cozystack#2909), which Helm cannot see."""
    sizes = verdict["spec"].get("resources", {}).keys() if verdict["kind"] == "VMInstance" else ()
    return "memory" in sizes or {"cpu", "sockets"} <= set(sizes)


class Verdicts(Case):
    """Each verdict stands on a line of its own, in a tenant of its own."""

    def as_fields(self, release, verdicts):
        lines = []
        for number, verdict in enumerate(verdicts):
            tenant = {"apps": {verdict["kind"]: {"demo": verdict["spec"]}}}
            if verdict["kind"] == "Tenant":
                tenant = {"tenants": {"demo": verdict["spec"]}}
            lines.append(f"  t{number}: {json.dumps(tenant)}\n")
        self.write("base.spec", cluster(release))
        return [self.write("a.spec", "extends: base.spec\ntenants:\n" + "".join(lines))], 3

    def as_files(self, release, verdicts):
        objects = [
            manifest(verdict["kind"], "demo", f"tenant-t{number}", verdict["spec"])
            for number, verdict in enumerate(verdicts)
        ]
        objects += [manifest("Tenant", f"t{n}", "tenant-root", {}) for n in range(len(verdicts))]
        return [self.write("objects.yaml", "".join(objects)), "--cozystack", release], 1

    def as_post_install(self, release, verdicts):
        self.as_files(release, verdicts)
        return [self.write("a.spec", {**cluster(release), "postInstall": ["objects.yaml"]})], 1

    def test_errors_are_where_helm_refuses_or_a_rule_says_why(self):
        by_release = collections.defaultdict(list)
        for line in (SHARED / "reference/app-renders.jsonl").read_text().splitlines():
            verdict = json.loads(line)
            by_release[verdict["release"]].append(verdict)
        self.assertGreater(sum(map(len, by_release.values())), 500)
        for release, verdicts in by_release.items():
            for form in (self.as_fields, self.as_files, self.as_post_install):
                arguments, first_line = form(release, verdicts)
                codes = collections.defaultdict(set)
                for found in cozyc_json("check", *arguments)["diagnostics"]:
                    if found["severity"] == "error":
                        codes[found["line"] - first_line].add(found["code"])
                for number, verdict in enumerate(verdicts):
                    with self.subTest(form=form.__name__, **verdict):
                        said = codes.pop(number, set())
                        if "refused" in verdict:
                            self.assertTrue(said - {"app-cannot-work"})
                        else:
                            wanted = {"app-cannot-work"} if cannot_work(verdict) else set()
                            self.assertEqual(said, wanted)
                self.assertEqual(codes, {})
