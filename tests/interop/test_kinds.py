"""The check of `postInstall` against the kinds that a real API server serves."""
import yaml

from control_plane import ControlPlane
from support import ROOT, Case, cozyc_json, document


class Kinds(Case):
    def findings(self, types):
        objects = [
            {"apiVersion": version, "kind": kind, "metadata": {"name": f"a{number}"}}
            for number, (version, kind) in enumerate(sorted(types))
        ]
        self.write("objects.yaml", yaml.safe_dump_all(objects))
        base = ROOT / "golden/rules/services/base.spec"
        spec = self.write("a.spec", {"extends": str(base), "postInstall": ["objects.yaml"]})
        found = cozyc_json("check", spec)["diagnostics"]
        return [each["code"] for each in found if each["severity"] != "note"]

    def test_the_kinds_of_kubernetes(self):
        with ControlPlane() as plane:
            served = set()
            for version in plane.kubectl("api-versions").stdout.split():
                path = f"/apis/{version}" if "/" in version else f"/api/{version}"
                listed = yaml.safe_load(plane.kubectl("get", "--raw", path).stdout)["resources"]
                served |= {(version, each["kind"]) for each in listed if "/" not in each["name"]}
        known = document(ROOT / "schemas/catalog/overlay.yaml")["kubernetesKinds"]
        listed = {(version, kind) for version, kinds in known.items() for kind in kinds}
        self.assertLessEqual(listed, served)
        self.assertEqual(self.findings(served), [])
        unserved = {("apps/v1beta1", kind) for _, kind in listed}
        self.assertEqual(self.findings(unserved), ["unknown-kind"] * len(unserved))
