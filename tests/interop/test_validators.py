"""Each output against its own tool. Each check is also shown to fail on a broken file."""
import csv
import json
import os
import re

import jsonschema
import yaml

from support import COZYC, ROOT, SCRIPTED_SPECS, SHARED, SPECS
from support import Case, cozyc, dig, document, documents, run


class Validators(Case):
    def check_all(self, pattern, validate, old, new, specs=SPECS):
        """`validate(path, spec)` must pass each file, and fail the first with `old` in it."""
        was_broken = False
        for folder, spec in self.clusters(specs):
            for path in sorted(folder.glob(pattern)):
                validate(path, spec)
                if not was_broken and old in path.read_text():
                    path.write_text(path.read_text().replace(old, new))
                    self.assertRaises(AssertionError, validate, path, spec)
                    was_broken = True
        self.assertTrue(was_broken)

    def test_kubeadm(self):
        def validate(path, _):
            # kubeadm wants the discovery file to exist, so the copy names one of the test's.
            text = path.read_text().replace(
                "/etc/kubernetes/discovery.conf", str(self.write("discovery.conf", ""))
            )
            run("kubeadm", "config", "validate", "--config", self.write("node.yaml", text))

        self.check_all("kubeadm/*", validate, "podSubnet", "podSubnets")

    def test_talosctl(self):
        def validate(path, spec):
            kubernetes, node = spec["kubernetes"], spec["nodes"][path.stem]
            minor = min(int(kubernetes["talosContract"].split(".")[1]), 12)
            words = spec["name"], kubernetes["api"], "--kubernetes-version", kubernetes["version"]
            machine = document(self.talos_config(path, node["role"], f"1.{minor}", *words))
            self.assertEqual(dig(machine, "cluster.network.podSubnets"), [spec["network"]["pods"]])
            self.assertEqual(dig(machine, "machine.nodeLabels") or {}, node.get("labels", {}))

        self.check_all("talos/*", validate, "PreferNoSchedule", "Prefer")

    def test_kustomize(self):
        def validate(path, _):
            built = list(yaml.safe_load_all(run("kustomize", "build", path.parent).stdout))
            files = [each for each in path.parent.iterdir() if each != path]
            self.assertCountEqual(built, sum(map(documents, files), []))

        self.check_all("*/kustomization.yaml", validate, "package.yaml", "gone.yaml")

    def test_ansible_sees_the_settings_of_each_k3s_and_rke2_config(self):
        def validate(path, spec):
            strict = os.environ | {"ANSIBLE_INVENTORY_UNPARSED_FAILED": "1", "LC_ALL": "C.UTF-8"}
            listed = json.loads(run("ansible-inventory", "-i", path, "--list", env=strict).stdout)
            hosts = listed["_meta"]["hostvars"]
            self.assertCountEqual(hosts, spec["nodes"])
            for config in path.parents[1].glob("k3s/*/config.yaml"):
                name = config.parent.name
                group = "server" if name in listed["server"]["hosts"] else "agent"
                given = yaml.safe_load(hosts[name][f"{group}_config_yaml"])
                self.assertEqual(given, document(config))
            for config in path.parents[1].glob("rke2/*/config.yaml"):
                self.assertEqual(hosts[config.parent.name]["host_rke2_config"], document(config))
                self.assertIn("server", listed["rke2_servers"]["children"])

        self.check_all("ansible/*", validate, "hosts:", "hosts: 5\n      x:")

    def test_shellcheck(self):
        def validate(path, _):
            run("shellcheck", path)

        self.check_all("scripts/*", validate, '"$folder/', '$folder"/', SCRIPTED_SPECS)

    def test_dot(self):
        self.check_all(
            "graph/*.dot", lambda path, _: run("dot", "-Tsvg", path), "subgraph", "sub ["
        )
        self.assertIn(
            ">kubevirt<",
            cozyc("graph", ROOT / "golden/clusters/k0s/cluster.spec", "--format", "svg").stdout,
        )

    def test_k3s_keys_are_in_its_table_with_their_role_and_type(self):
        with open(SHARED / "facts/k3s-flags.tsv") as table:
            rows = csv.reader((line for line in table if line[0] != "#"), delimiter="\t")
            flags = {row[0]: row[1:3] for row in rows}

        def validate(path, spec):
            is_server = spec["nodes"][path.parent.name]["role"] == "control-plane"
            for key, value in document(path).items():
                self.assertIn(key, flags)
                role, kind = flags[key]
                self.assertIn(role, ("both", "server" if is_server else "agent"), key)
                self.assertEqual(isinstance(value, bool), kind == "bool", key)
                self.assertTrue(kind == "list" or not isinstance(value, list), key)

        self.check_all("k3s/*/config.yaml", validate, "node-ip", "node-address")

    def test_the_lock_holds_the_digest_of_each_file(self):
        def validate(path, _):
            sums = "".join(
                f"{digest}  {name}\n" for name, digest in document(path)["files"].items()
            )
            run("sha256sum", "--check", input=sums, cwd=path.parent)

        self.check_all("cozyc.lock", validate, "  README.md:", "  README.txt:")

    def test_a_real_validator_accepts_each_golden_spec(self):
        schema = json.loads(cozyc("schema").stdout)
        jsonschema.Draft202012Validator.check_schema(schema)
        validator = jsonschema.Draft202012Validator(schema)
        cozyc("init", "--fleet", self.scratch)
        for path in [*ROOT.glob("golden/**/*.spec"), *self.scratch.rglob("*.spec")]:
            validator.validate(document(path))
        for wrong in ({"netwrok": {}}, {"kubernetes": {"distro": "k4s"}}, {"nodes": {"a": 5}}):
            self.assertFalse(validator.is_valid(wrong))

    def test_patch_applies_the_diff(self):
        spec = ROOT / "golden/clusters/k3s/cluster.spec"
        cozyc("build", spec, cwd=self.scratch)
        changed = self.write(
            "a.spec", f"extends: {spec}\nnodes: {{w20: null}}\n" "cozystack: {version: 1.7.0}"
        )
        difference = cozyc("diff", changed, cwd=self.scratch, status=1).stdout
        run("patch", "-p0", input=difference, cwd=self.scratch)
        cozyc("diff", changed, cwd=self.scratch)

    def test_rollouts_of_each_distro_pass_shellcheck(self):
        for spec in SCRIPTED_SPECS:
            old = document(spec)
            change = {
                "extends": str(spec),
                "cozystack": {"enable+": ["velero"]},
                "kubernetes": {"maxPods": 111},
            }
            if "version" in old["kubernetes"]:
                change["kubernetes"]["version"] = old["kubernetes"]["version"][:5] + "9"
            script = self.scratch / "rollout.sh"
            cozyc("plan", spec, self.write("new.spec", change), "--script", script)
            run("shellcheck", script)
            # The node's library sets the variables that these only read.
            sent = re.findall(r"(?ms)<<'COZYC_SCRIPT'\n(.*?)^COZYC_SCRIPT", script.read_text())
            for remote in set(sent):
                run("shellcheck", "--shell=sh", "--exclude=SC2154", "-", input=remote)

    def test_completions_the_man_page_and_the_workflow(self):
        for shell in ("bash", "zsh", "fish"):
            run(shell, "-n", self.write(shell, cozyc("completion", shell).stdout))
        path = os.environ | {"PATH": f"{os.path.dirname(COZYC)}:{os.environ['PATH']}"}
        offers = run(
            "bash",
            "-c",
            ". ./bash; COMP_WORDS=(cozyc graph --format m) COMP_CWORD=3;"
            '_cozyc; echo "${COMPREPLY[@]}"',
            cwd=self.scratch,
            env=path,
        )
        self.assertEqual(offers.stdout, "mermaid\n")
        offers = run("fish", "-c", "source fish; complete -C 'cozyc plan --repl'", cwd=self.scratch)
        self.assertRegex(offers.stdout, r"^--replace\t")
        run("mandoc", "-Tlint", "-Wwarning", input=cozyc("manual", "man").stdout)
        cozyc("init", "--fleet", self.scratch)
        run("actionlint", self.scratch / ".github/workflows/cozyc.yaml")
