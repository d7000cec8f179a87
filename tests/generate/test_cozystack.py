"""The Cozystack command on a small made-up tree. It needs Helm, and cozyc in $COZYC."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from tools.generate import cozystack, tables

SOURCE = """
apiVersion: cozystack.io/v1alpha1
kind: PackageSource
metadata: {name: cozystack.NAME}
spec:
  variants:
  - name: default
    dependsOn: [cozystack.networking]
    components:
    - {name: NAME, path: system/NAME, install: {namespace: cozy-NAME}}
"""
CHART = "{apiVersion: v2, name: a, version: 0.0.0}"
TREE = {
    "core/talos/images/talos/profiles/installer.yaml": "version: v1.20.1",
    "core/installer/values.yaml": "bareNamespace: false",
    "core/platform/Chart.yaml": CHART,
    "core/platform/values.yaml": "{publishing: {host: a.test}, mesh: {enabled: false}}",
    "core/platform/values-isp-full.yaml": "{}",
    "core/platform/values-isp-full-generic.yaml": "mesh: {enabled: true}",
    "core/platform/sources/mesh.yaml": SOURCE.replace("NAME", "mesh"),
    "core/platform/templates/repository.yaml": '{{ fail "there is no cluster" }}',
    "core/platform/templates/_helpers.tpl": '{{ define "package" }}{{ end }}',
    "core/platform/templates/bundles/naas.yaml": '{{ include "package" (list "cozystack.mesh") }}',
    "core/platform/templates/all.yaml": """
{{- range $path, $_ := .Files.Glob "sources/*" }}
{{ $.Files.Get $path }}
---
{{- end }}
apiVersion: cozystack.io/v1alpha1
kind: Package
metadata: {name: cozystack.mesh}
spec: {components: {mesh: {values: {replicas: 2}}}}
---
apiVersion: v1
kind: Secret
metadata: {name: cozystack-values}
stringData: {values.yaml: "_cluster: {zone: {{ .Values.zone | default "edge" }} }"}
""",
    "system/mesh/Chart.yaml": CHART,
    "system/mesh/values.yaml": "{replicas: 1, mode: flat}",
    "system/mesh/values.schema.json": """
{"properties": {"mode": {"description": "Prose.", "enum": ["flat"]}}}
""",
    "system/mesh/crds/peer.yaml": """
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: peers.mesh.test}
spec:
  group: mesh.test
  names:
    kind: Peer
  versions:
  - name: v1
  - served: true
    name: v2beta1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: routes.mesh.test}
spec: {group: mesh.test, names: {kind: Route}, versions: [{name: v1}]}
""",
    "system/mesh/templates/certificate.yaml": """
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: mesh, namespace: {{ .Values._cluster.zone }} }
spec: {replicas: {{ .Values.replicas }}, mode: {{ .Values.mode }} }
""",
}
QUEUE = {
    "core/platform/sources/queue.yaml": SOURCE.replace("NAME", "queue")
    + "    - {name: chart, path: apps/queue}\n",
    "system/queue/Chart.yaml": CHART,
    "system/queue/cozyrds/queue.yaml": """
spec:
  application:
    kind: Queue
    plural: queues
    openAPISchema: >-
      {"type": "object", "properties": {"backup": {"type": "boolean", "description": "Prose."},
      "class": {"type": "string", "x-cozystack-options": {"source": "storageclass"},
      "x-kubernetes-validations": [{"rule": "self == oldSelf"}]}}}
  release: {prefix: queue-, chartRef: {name: cozystack-queue-default-chart}}
""",
    "apps/queue/Chart.yaml": CHART,
    "apps/queue/templates/all.yaml": """
{{- if .Values.backup }}
{apiVersion: batch/v1, kind: CronJob, metadata: {name: {{ .Release.Name }}-backup} }
{{- end }}
""",
    "library/cozy-lib/templates/_resourcepresets.tpl": '"t1.nano" (dict "cpu" "1" "memory" "1Gi")',
}
OVERLAY = """
generator:
  conditions: {core: [mesh]}
  follows: {}
  corrections: {values: {zone: {is: string, since: 2.1.0}}}
  announced:
    2.1.1: {like: 2.1.0, changes: {talos: 1.21.0, values: {mesh.enabled: null}}}
"""


class Cozystack(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.catalog = self.scratch / "schemas/catalog"
        self.catalog.mkdir(parents=True)
        (self.catalog / "overlay.yaml").write_text(OVERLAY)

    def generate(self, *words, status=0):
        command = [sys.executable, "-B", "-m", "tools.generate", "cozystack", *words]
        command += ["--schemas", self.catalog.parent]
        done = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr

    def merge(self, release, changes=(), status=0):
        checkout = Path(tempfile.mkdtemp(dir=self.scratch))
        for name, text in {**TREE, **dict(changes)}.items():
            path = checkout / "packages" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        return self.generate(checkout, "--release", release, status=status)

    def texts(self):
        return {path.name: path.read_text() for path in self.catalog.iterdir()}

    def test_a_release_comes_from_its_tree_and_the_overlay(self):
        self.merge("v2.0.0")
        release = cozystack.load(self.catalog)["2.0.0"]
        self.assertEqual(
            release["packages"]["mesh"],
            {
                "bundle": "naas",
                "when": "core",
                "needs": ["networking"],
                "installs": ["mesh cozy-mesh"],
                "serves": ["mesh.test"],
                "usesApis": ["cert-manager.io"],
                "usesNamespaces": ["edge"],
            },
        )
        self.assertEqual(
            release["values"],
            {"mesh.enabled": "boolean", "publishing.host": "string", "zone": "any"},
        )
        self.assertEqual(
            release["kinds"], {"mesh.test": {"Peer": ["v1", "v2beta1"], "Route": ["v1"]}}
        )
        self.assertEqual(release["passed"], {"mesh/mesh": {"replicas": 2}})
        self.assertEqual(release["presets"]["isp-full-generic"], {"mesh.enabled": True})
        self.assertEqual((release["talos"], release["known"]), ("1.20.1", "rendered"))
        self.assertEqual(release["chartKeys"]["mesh/mesh"]["properties"]["replicas"], "number")
        self.assertEqual(
            release["chartRules"]["mesh/mesh"]["properties"], {"mode": {"enum": ["flat"]}}
        )

    def test_a_second_release_is_dated_and_an_announced_one_follows(self):
        self.merge("2.0.0")
        self.merge("2.1.0", {"system/mesh/values.yaml": "{replicas: two, mode: flat}"})
        keys = tables.read(self.catalog / "chart-keys.schema.yaml")["$defs"]["mesh/mesh"]
        self.assertEqual(
            keys["properties"]["replicas"],
            {"one": [{"is": "number", "until": "2.0.0"}, {"is": "string", "since": "2.1.0"}]},
        )
        announced = cozystack.load(self.catalog)["2.1.1"]
        self.assertEqual((announced["talos"], announced["known"]), ("1.21.0", "source"))
        self.assertEqual(announced["values"], {"publishing.host": "string", "zone": "string"})

        before = self.texts()
        self.generate()
        self.assertEqual(self.texts(), before)

        self.merge("2.1.1")
        self.assertEqual(cozystack.load(self.catalog)["2.1.1"]["talos"], "1.20.1")

    def test_a_kind_of_application_has_its_schema_and_the_limits_of_its_name(self):
        self.merge("2.0.0")
        self.merge("2.1.0", QUEUE)
        releases = cozystack.load(self.catalog)
        self.assertEqual(releases["2.0.0"]["apps"], {})
        marks = {"fixed": True, "refers": "storageclass"}
        fields = {"backup": {"type": "boolean"}, "class": {"type": "string", "x-data": marks}}
        self.assertEqual(
            releases["2.1.0"]["apps"]["Queue"],
            {
                "package": "queue",
                "plural": "queues",
                "prefix": "queue-",
                "schema": {"type": "object", "properties": fields},
                "names": [{"longest": 39, "object": "CronJob", "when": {"backup": True}}],
            },
        )
        presets = releases["2.1.0"]["offers"]["presets"]
        self.assertEqual(presets, {"t1.nano": {"cpu": "1", "memory": "1Gi"}})

    def test_a_chart_that_does_not_render_is_marked(self):
        said = self.merge("2.0.0", {"system/mesh/templates/a.yaml": '{{ fail "no peers" }}'})
        self.assertIn("no peers", said)
        package = cozystack.load(self.catalog)["2.0.0"]["packages"]["mesh"]
        self.assertEqual(package["unknown"], ["resources"])

    def test_bad_input_changes_nothing(self):
        before = self.texts()
        self.assertIn("needs --release", self.merge("main", status=1))
        said = self.generate(self.scratch, "--release", "2.0.0", status=1)
        self.assertIn("core/platform", said)
        self.assertEqual(self.texts(), before)
