"""The model against Cozystack's own charts, their recorded renders, and real files."""
import csv
import json
import re
import sys

import yaml

from support import ROOT, SHARED, Case, cozyc, cozyc_json, dig

sys.path.append(str(ROOT))
from tools.generate import tables  # noqa: E402

SAMPLES = SHARED / "upstream/samples"
RELEASES = sorted(path.name for path in SHARED.glob("upstream/cozystack/1.*"))


def lines_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def short(name):
    return name.removeprefix("cozystack.")


def errors(*words):
    found = cozyc_json("check", *words)["diagnostics"]
    return {each["code"]: each for each in found if each["severity"] == "error"}


class Upstream(Case):
    def test_each_recorded_render_of_the_platform_chart(self):
        renders = [
            line
            for line in lines_of(SHARED / "reference/platform-renders.jsonl")
            if line["release"] in RELEASES
        ]
        self.assertGreater(len(renders), 250)
        for render in renders:
            package = self.write(
                "package.yaml",
                {
                    "apiVersion": "cozystack.io/v1alpha1",
                    "kind": "Package",
                    "metadata": {"name": "cozystack.cozystack-platform"},
                    "spec": {
                        "variant": render["variant"],
                        "components": {"platform": {"values": render["values"]}},
                    },
                },
            )
            graph = cozyc_json("graph", package, "--cozystack", render["release"])
            refusals = [
                each["message"] for each in graph["diagnostics"] if each["code"] == "chart-refuses"
            ]
            with self.subTest(
                render["release"], variant=render["variant"], values=render["values"]
            ):
                if "refused" in render:
                    self.assertIn(f"`{render['refused']}`", " ".join(refusals))
                    continue
                self.assertEqual(refusals, [])
                packages = graph["packages"]
                self.assertEqual(
                    {short(each["name"]): each["variant"] for each in packages}, render["packages"]
                )
                self.assertEqual(sum(len(each["dependsOn"]) for each in packages), render["edges"])
                self.assertEqual(list(map(short, graph["missing"])), render["missing"])

    def test_a_catalog_of_each_real_chart_gives_the_built_in_graph(self):
        for release in RELEASES:
            chart = SHARED / "upstream/cozystack" / release
            catalog = cozyc("catalog", chart, "--like", release)
            self.assertEqual(catalog.stderr, "")
            self.write("catalog.yaml", catalog.stdout)
            sources = yaml.safe_load(catalog.stdout)["packages"]
            optional = [
                name
                for name, source in sources.items()
                if source.get("when") == "optional" or "bundle" not in source
            ]
            spec = {
                "extends": str(ROOT / "golden/clusters/k3s/cluster.spec"),
                "cozystack": {"version": release, "oidc": True, "enable": optional},
            }
            built_in = cozyc_json("graph", self.write("a.spec", spec))
            spec["cozystack"]["catalog"] = "catalog.yaml"
            from_chart = cozyc_json("graph", self.write("a.spec", spec))
            with self.subTest(release):
                self.assertGreater(len(built_in["packages"]), 85)
                for key in ("packages", "missing", "races"):
                    self.assertEqual(from_chart[key], built_in[key])

    def test_each_chart_takes_its_own_default_values(self):
        for release in RELEASES:
            chart = SHARED / "upstream/cozystack" / release
            values = yaml.safe_load((chart / "platform/values.yaml").read_text())
            package = self.write(
                "package.yaml",
                {
                    "apiVersion": "cozystack.io/v1alpha1",
                    "kind": "Package",
                    "metadata": {"name": "cozystack.cozystack-platform"},
                    "spec": {"components": {"platform": {"values": values}}},
                },
            )
            with self.subTest(release):
                self.assertEqual(
                    errors(
                        package,
                        chart / "installer/values.yaml",
                        chart / "platform/sources",
                        "--cozystack",
                        release,
                    ),
                    {},
                )

    def test_what_each_package_provides_and_uses(self):
        fields = {
            "creates": "createsNamespaces",
            "serves": "servesApis",
            "usesNamespaces": "usesNamespaces",
            "usesApis": "usesApis",
        }
        for release in RELEASES:
            chart = SHARED / "upstream/cozystack" / release
            sources = yaml.safe_load(cozyc("catalog", chart, "--like", release).stdout)["packages"]
            for line in lines_of(SHARED / f"reference/resources/{release}.jsonl"):
                source = sources[short(line["package"])]
                variant = source.get("variants", {"default": source})[line["variant"]]
                for ours, theirs in fields.items():
                    groups = [name for name in variant.get(ours, []) if "/" not in name]
                    with self.subTest(release, package=line["package"], field=ours):
                        self.assertCountEqual(groups, line[theirs])

    def test_all_that_the_platform_passes_to_its_children_passes_the_check(self):
        passed = tables.read(ROOT / "schemas/catalog/passed.yaml")
        for release in tables.read(ROOT / "schemas/catalog/releases.yaml")["releases"]:
            packages = {}
            for name, values in tables.select(passed, release).items():
                package, component = name.split("/")
                packages.setdefault(package, {})[component] = {"values": values}
            self.assertGreater(len(packages), 5)
            # The platform also has values for components that install nothing, which are dropped.
            found = self.findings_on_overrides(release, packages)
            self.assertLessEqual(found, {"dropped-override"}, release)
            packages["linstor"]["linstor"]["values"] = {"talos": {"enabeld": False}}
            self.assertIn("unknown-chart-value", self.findings_on_overrides(release, packages))

    def findings_on_overrides(self, release, overrides):
        enable = [name for name in overrides if name == "gpu-operator"]
        cozystack = {"version": release, "enable": enable, "overrides": overrides}
        cozystack["values"] = {"publishing": {"proxyProtocol": True}}
        spec = {"extends": str(ROOT / "golden/clusters/k3s/cluster.spec"), "cozystack": cozystack}
        path = self.write("a.spec", yaml.safe_dump(spec))
        first = path.read_text().splitlines().index("  overrides:") + 1
        last = path.read_text().splitlines().index("  values:")
        return {
            each["code"]
            for each in cozyc_json("check", path)["diagnostics"]
            if each["severity"] != "note" and each["code"] != "override-incomplete"
            if each["file"] == str(path) and first <= each["line"] <= last
        }

    def test_the_package_that_ansible_cozystack_renders(self):
        sample = SAMPLES / "ansible-cozystack-package.yaml"
        found = errors(sample)
        self.assertCountEqual(found, ["dropped-override", "cilium-without-api"])
        dropped = dig(yaml.safe_load(sample.read_text()), "spec.components.networking.values")
        for key in re.findall(r'"(\w+)": "', json.dumps(dropped)):
            self.assertIn(key, found["dropped-override"]["help"])

    def test_an_inventory_of_host_names(self):
        sample = SAMPLES / "ansible-cozystack-hostname-inventory.yml"
        for variant, is_fault in [
            ("isp-full-generic", True),
            ("isp-hosted", False),
            ("isp-slim-generic", False),
        ]:
            inventory = self.write("inventory.yml", sample.read_text())
            self.write(
                "group_vars/all.yml",
                {"cozystack_platform_variant": variant, "cozystack_chart_version": "1.7.0"},
            )
            self.assertEqual("master-nodes" in errors(inventory), is_fault, variant)

    def test_each_public_report_has_a_golden_case(self):
        sessions = "".join(path.read_text() for path in ROOT.glob("golden/*/*/session"))
        with open(SHARED / "reference/reports.tsv") as table:
            for row in csv.DictReader(table, delimiter="\t"):
                reference = re.sub(r"/(issues|pull)/", "#", row["source"]).split("/")[-1]
                self.assertIn(reference, sessions)

    def test_check_finds_no_error_in_any_built_file(self):
        for folder, _ in self.clusters():
            self.assertEqual(errors(folder), {})
            for path in folder.rglob("*"):
                if path.is_file():
                    self.assertEqual(errors(path), {}, path)
