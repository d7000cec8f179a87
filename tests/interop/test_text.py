"""Text stays text, and a value of the wrong shape gets a finding and never a crash."""
import copy
import json
import os
import random
import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import yaml

from control_plane import STAND_INS
from support import ROOT, SPECS, Case, cozyc, document, documents, run

PIECES = [
    "'",
    '"',
    "$(touch ran)",
    "`touch ran`",
    "\n",
    "-",
    "é",
    "名",
    "\\",
    "; touch ran;",
    " ",
    "$HOME",
    "{{ 6 * 7 }}",
    "#",
    ": ",
    "%s",
    "|",
    "\nCOZYC_FILE\n",
    "\nCOZYC_SCRIPT\n",
    "\nCOZYC_INPUT\ntouch ran\n",
    "<b>",
    "yes",
    "\u0085",
    "\u2028",
    "\t",
]
MARK = "MARK"
CONFIGS = {
    "k3s": lambda text: {"pause-image": text},
    "rke2": lambda text: {"pause-image": text},
    "k0s": lambda text: {"api": {"extraArgs": {"etcd-prefix": text}}},
    "kubeadm": lambda text: [
        {
            "kind": "ClusterConfiguration",
            "apiServer": {"extraArgs": [{"name": "etcd-prefix", "value": text}]},
        }
    ],
    "talos": lambda text: [{"machine": {"env": {"NOTE": text}}}],
}
PACKAGE = {
    "source": {"kind": "GitRepository", "name": "a", "namespace": "a", "path": "a"},
    "components": {
        "a": {"path": "a", "namespace": "a", "releaseName": "a", "values": {"note": "a"}}
    },
    "uses": {"apis": ["a.example"], "namespaces": ["a"]},
}


def full_spec(distro):
    """Has every field that takes text. Its addresses are all on loopback."""
    return {
        "name": "a",
        "publishing": {"host": "a.example", "apiEndpoint": "127.0.0.11"},
        "cozystack": {
            "version": "1.7.0",
            "releaseName": "a",
            "values": {"branding": {"note": "a"}},
            "overrides": {"metallb": {"metallb": {"values": {"note": "a"}}}},
        },
        "kubernetes": {
            "distro": distro,
            "version": "1.34.3",
            "talosVersion": "1.14.2",
            "sans": ["a.example"],
            "config": CONFIGS[distro]("a"),
        },
        "network": {"domain": "cozy.local"},
        "storage": {"replicas": 1},
        "registries": {"a.example": ["https://a.example"]},
        "packages": {"a.a": PACKAGE},
        "gitops": {
            "path": "a",
            "source": {"name": "a", "namespace": "a", "revision": "a", "url": "https://a.example"},
        },
        "nodes": {
            "cp1": {
                "role": "control-plane",
                "address": "127.0.0.11",
                "interface": "a",
                "labels": {"a": "a"},
                "taints": ["a:PreferNoSchedule"],
                "installDisk": "/dev/a",
                "dataDisks": ["/dev/b"],
                "ssh": {
                    "host": "localhost",
                    "user": "a",
                    "keyPath": "a",
                    "bastion": {"host": "localhost", "user": "a", "keyPath": "a"},
                },
            }
        },
    }


def places(tree):
    """Yields (holder, key) for each value below the root."""
    for key in list(tree) if isinstance(tree, dict) else range(len(tree)):
        yield tree, key
        if isinstance(tree[key], (dict, list)):
            yield from places(tree[key])


def strings(tree):
    for holder, key in places([tree]):
        yield from (each for each in (key, holder[key]) if isinstance(each, str))


WITHOUT_A_CLUSTER = """
for name in gate take_lock keep_lock start_runner check_machines reach preflight reconcile_nodes \\
  await_joined await_member_gone pass_secret talos_snapshot; do eval "$name() { :; }"; done
talos_configure() { echo --- >>received && cat >>received; }
"""
ON_A_NODE = """PATH=/nowhere scratch=.
touch() { : >"$1"; }
put() { case $1 in *.yaml) echo --- >>received && /bin/cat >>received ;; esac; }
"""


class Text(Case):
    def test_awkward_text_is_refused_or_comes_back_unchanged(self):
        rng, accepted = random.Random(8), 0
        for distro in CONFIGS:
            old = self.write("old.spec", full_spec(distro))
            for position in range(len(list(places(full_spec(distro))))):
                for as_key in (False, False, True):
                    spec = copy.deepcopy(full_spec(distro))
                    holder, key = list(places(spec))[position]
                    text = "".join(rng.sample(PIECES, rng.randint(1, 3)))
                    text = rng.choice([MARK + text, text + MARK])
                    if as_key and isinstance(key, str):
                        holder[text] = holder.pop(key)
                    elif isinstance(holder[key], str):
                        holder[key] = text
                    else:
                        continue
                    with self.subTest(distro, key=key, text=text):
                        accepted += self.follow(old, self.write("a.spec", json.dumps(spec)), text)
        self.assertGreater(accepted, 60)

    def follow(self, old, spec, text):
        out = self.scratch / "out"
        shutil.rmtree(out, ignore_errors=True)
        status = cozyc("build", spec, "-o", out, status=None).returncode
        self.assertIn(status, (0, 1))
        if status == 1:
            return False
        self.assertIn(text, strings(document(out / "a/cozyc.lock")))
        for path in out.rglob("*.yaml"):
            if MARK in path.read_text():
                self.assert_unchanged(path, text)
        for line in (out / "a/README.md").read_text().splitlines():
            self.assertNotIn("<b>", re.sub(r"\\.", "", line))
        script = self.scratch / "rollout.sh"
        # maxPods restarts the node, so the script holds its files and its SSH options.
        before = self.write("before.spec", {"extends": old.name, "kubernetes": {"maxPods": 111}})
        if cozyc("plan", before, spec, "--script", script, status=None).returncode == 0:
            self.assert_runs_nothing(script, text)
        for path in out.glob("a/scripts/*"):
            if MARK in path.read_text():
                run("sh", "-n", path)
        return True

    def assert_unchanged(self, path, text):
        if path.name == "inventory.yaml":
            listed = run(
                "ansible",
                "-i",
                path,
                "cp1",
                "-c",
                "local",
                "-m",
                "debug",
                "-a",
                "var=hostvars.cp1",
                "-o",
                env=os.environ | {"LC_ALL": "C.UTF-8"},
            ).stdout
            host = json.loads(listed.split("=>", 1)[1])["hostvars.cp1"]
            readings = [
                [
                    host.get("ansible_ssh_private_key_file"),
                    yaml.safe_load(host.get("server_config_yaml", "")),
                    host.get("host_rke2_config"),
                ]
            ]
        else:
            source = path.read_text()
            source = source.replace("$$", "$") if path.name == "k0sctl.yaml" else source
            readings = [list(yaml.safe_load_all(source)), self.as_kubernetes_reads(source)]
        for reading in readings:
            for found in strings(reading):
                # A bastion's key is a word of a command, and GitOps paths are joined.
                if MARK in found and not found.startswith("ssh -i"):
                    self.assertIn(text.strip("/"), found, path)

    def as_kubernetes_reads(self, source):
        """Helm reads values with the YAML library of Kubernetes."""
        self.write("chart/Chart.yaml", {"apiVersion": "v2", "name": "a", "version": "1.0.0"})
        self.write("chart/templates/a.yaml", "a: {{ .Values | toJson | b64enc }}")
        found = []
        for part in source.split("\n---\n"):
            rendered = run("helm", "template", self.scratch / "chart", "-f", "-", input=part).stdout
            found.append(json.loads(yaml.safe_load(f"!!binary {yaml.safe_load(rendered)['a']}")))
        return found

    def assert_runs_nothing(self, script, text):
        """Runs the steps, and then what they send to the node, with tools that only take notes."""
        sandbox = self.scratch / "sandbox"
        shutil.rmtree(sandbox, ignore_errors=True)
        for tool in ("kubectl", "helm", "talosctl"):
            self.write(f"sandbox/bin/{tool}", "#!/bin/sh\n").chmod(0o755)
        env = {"PATH": f"{sandbox}/bin:{STAND_INS}:/usr/bin:/bin", "STATE": str(sandbox)}
        self.assertEqual(shutil.which("ssh", path=env["PATH"]), f"{STAND_INS}/ssh")
        source = script.read_text().replace("\ncheck_fit\n", WITHOUT_A_CLUSTER)
        done = run(
            "sh",
            self.write("sandbox/rollout.sh", source),
            "--retries",
            1,
            env=env,
            cwd=sandbox,
            status=None,
        )
        self.assertIn(done.returncode, (0, 3), done.stderr)
        for sent in sandbox.glob("ssh.*"):
            # Without the node's library, and with no way to write outside the sandbox.
            body = sent.read_text().partition("\nmain() {\n")[2]
            body = re.sub(r">/(?!dev/null)", ">./outside-", body)
            run("sh", "-c", f"{ON_A_NODE}main() {{\n{body}", env=env, cwd=sandbox, status=None)
        self.assertTrue(list(sandbox.glob("received")) or "Restart" not in done.stdout, done.stdout)
        self.assertFalse((sandbox / "ran").exists())
        for received in sandbox.glob("received"):
            if MARK in received.read_text():
                self.assertIn(
                    json.dumps(text), json.dumps(list(yaml.safe_load_all(received.read_text())))
                )


class Shapes(Case):
    WRONG = [None, True, 5, "text", "{{ x }}", [], [None], [[]], [{"a": 1}], {}, {"a": {"b": []}}]

    def crashes(self, path, commands):
        """Puts each wrong value in each place of the file."""
        count = len(list(places(documents(path))))

        def attempt(position):
            found = []
            for wrong in self.WRONG:
                tree = documents(path)
                holder, key = list(places(tree))[position]
                holder[key] = wrong
                mutant = self.write(f"{position}/{path.name}", yaml.dump_all(tree))
                for command in commands:
                    words = [mutant if word == "FILE" else word for word in command]
                    done = cozyc(*words, status=None, cwd=mutant.parent)
                    if done.returncode not in (0, 1, 2) or "internal-error" in done.stderr:
                        found.append(f"{command[0]} with {key}: {wrong}: {done.stderr[:200]}")
            return found

        with ThreadPoolExecutor(2) as pool:
            return sum(pool.map(attempt, range(count)), [])

    def test_specs(self):
        for spec in SPECS:
            if spec.parent.name in ("k0s", "kubeadm", "talos-1.11", "own-packages"):
                self.assertEqual(self.crashes(spec, [("build", "FILE")]), [], spec)

    def test_files_of_other_tools(self):
        commands = [("check", "FILE", "--cozystack", "1.6.2"), ("import", "FILE")]
        for path in sorted(ROOT.glob("golden/files/*/*.yaml")):
            self.assertEqual(self.crashes(path, commands), [], path)
