"""Users' text stays text in each file, and on its way to a node."""
import base64
import copy
import json
import os
import random
import re
import shutil
from itertools import product

import yaml

from support import Case, cozyc, document, places, run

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
    "\nCOZYC_FILE\ntouch ran\n",
    "\nCOZYC_SCRIPT\ntouch ran\n",
    "\nCOZYC_INPUT\ntouch ran\n",
    "<b>",
    "yes",
    "\u0085",
    "\u2028",
    "\t",
]
MARK = "MARK"
RANCHER = {"pause-image": "a", "data-dir": "a"}
CONFIGS = {
    "k3s": RANCHER,
    "rke2": RANCHER,
    "k0s": {"api": {"extraArgs": {"etcd-prefix": "a"}}},
    "kubeadm": [
        {
            "kind": "ClusterConfiguration",
            "apiServer": {"extraArgs": [{"name": "etcd-prefix", "value": "a"}]},
            "certificatesDir": "/a",
            "etcd": {"local": {"dataDir": "/b"}},
        }
    ],
    "talos": [{"machine": {"env": {"NOTE": "a"}}}],
}
K0S_HOST = {"environment": {"NOTE": "a"}, "dataDir": "/a", "k0sInstallPath": "/a/k0s"}
LINKS = {
    "a": {"bond": {"devices": ["eno1", "eno2"]}, "cidr": "127.0.0.0/24"},
    "b": {"vlan": 5, "parent": "a"},
    "c": {"device": "eno3"},
}
VIP = "127.0.0.5"
OWN_PARTS = ("kubernetes", "nodes", "network")
PACKAGE = {
    "source": {"kind": "GitRepository", "name": "a", "namespace": "a", "path": "a"},
    "components": {
        "a": {"path": "a", "namespace": "a", "releaseName": "a", "values": {"note": "a"}}
    },
    "uses": {"apis": ["a.example"], "namespaces": ["a"]},
}


def full_spec(distro):
    """Has every field that takes text. Its addresses are all on loopback."""
    spec = {
        "name": "a",
        "rules": {"unusable-endpoint": "ignore", "range-overlap": "ignore"},
        "downloads": "https://localhost/a",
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
            "config": CONFIGS[distro],
        },
        "network": {"domain": "cozy.local", "links": LINKS, "ntp": ["localhost"]},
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
    if distro == "k0s":
        spec["nodes"]["cp1"]["config"] = K0S_HOST
    return copy.deepcopy(spec)


def strings(tree):
    for holder, key in places([tree]):
        yield from (each for each in (key, holder[key]) if isinstance(each, str))


WITHOUT_A_CLUSTER = """
for name in gate take_lock keep_lock start_runner check_fit check_machines reach preflight \\
  reconcile_nodes await_joined await_member_gone pass_secret talos_snapshot save_kubeconfig \\
  note_started enter mark_machines connect check_endpoint farewell; do eval "$name() { :; }"; done
is_member() { false; }
talos_configure() { echo --- >>received && cat >>received; }
talos_found_cluster() { talos_configure; }
"""
QUESTIONS = "inspect cp1 && etcd_members cp1; print_kubeconfig cp1\n"
# The login is not root, so each script goes through the shell of a login and then through sudo.
TOOLS = {
    "ssh": 'for command; do :; done; exec sh -c "$command"',
    "id": "echo 1000",
    "sudo": 'case $* in "-n "*"sh -s") cat >"$(mktemp sent.XXXXXX)" ;; *) exit 1 ;; esac',
} | dict.fromkeys(["kubectl", "helm", "talosctl", "curl"], "")
ON_A_NODE = """PATH=/nowhere scratch=.
touch() { : >"$1"; }
put() { case $1 in *.yaml) echo --- >>received && /bin/cat >>received ;; esac; }
"""


class Text(Case):
    def test_awkward_text_is_refused_or_comes_back_unchanged(self):
        rng, accepted, self.written = random.Random(8), 0, []
        for turn, distro in enumerate(CONFIGS):
            whole = full_spec(distro)
            own = {id(holder) for part in OWN_PARTS for holder, _ in places(whole[part])}
            self.build(whole | {"kubernetes": whole["kubernetes"] | {"vip": VIP}})
            for position, (holder, key) in enumerate(places(whole)):
                # The distros take turns with what is the same on all.
                if id(holder) in own or position % len(CONFIGS) == turn:
                    for as_key in (False, True):
                        if isinstance(key if as_key else holder[key], str):
                            with self.subTest(distro, key=key, as_key=as_key):
                                accepted += self.try_place(distro, position, as_key, rng)
        self.assertGreater(accepted, 30)
        sources, texts = zip(*self.written)
        for reading, text in zip(self.as_kubernetes_reads(sources), texts, strict=True):
            self.assert_found_whole(reading, text)

    def try_place(self, distro, position, as_key, rng):
        """Follows the worst text that the place accepts. A VIP makes it accept less."""
        few = "".join(rng.sample(PIECES, rng.randint(1, 3)))
        one_line = "".join(piece for piece in PIECES if piece.isprintable())
        holder, key = list(places(full_spec(distro)))[position]
        vips = [VIP, None] if key in ("data-dir", "certificatesDir") else [VIP]
        for pieces, vip in product(["".join(PIECES), few if as_key else one_line], vips):
            spec = full_spec(distro)
            holder, key = list(places(spec))[position]
            if vip:
                spec["kubernetes"]["vip"] = vip
            text = rng.choice([MARK + pieces, pieces + MARK])
            if as_key:
                holder[text] = holder.pop(key)
            else:
                text = f"{self.scratch}/{text}" if holder[key].startswith("/") else text
                holder[key] = text
            if self.follow(self.write("a.spec", json.dumps(spec)), text):
                return True
        return False

    def follow(self, spec, text):
        out = self.scratch / "out"
        shutil.rmtree(out, ignore_errors=True)
        status = cozyc("build", spec, "-o", out, status=None).returncode
        self.assertIn(status, (0, 1))
        if status == 1:
            return False
        self.assertIn(text, strings(document(out / "a/cozyc.lock")))
        marked = [path for path in out.rglob("*") if path.is_file() and MARK in path.read_text()]
        for path in marked:
            if path.suffix == ".yaml":
                self.assert_unchanged(path, text)
            elif path.suffix in (".conf", ".toml"):
                self.assertRegex(text, r"\A[\w./@+-]*\Z", f"{path} escapes nothing")
            elif path.name == "bootstrap.sh":
                self.assert_runs_nothing(path, text)
            elif path.suffix == ".sh":
                run("sh", "-n", path)
        for line in (out / "a/README.md").read_text().splitlines():
            self.assertNotIn("<b>", re.sub(r"\\.", "", line))
        script = self.scratch / "rollout.sh"
        # maxPods restarts the node, so the script holds its files and its SSH options.
        before = self.write("before.spec", {"extends": spec.name, "kubernetes": {"maxPods": 111}})
        cozyc("plan", before, spec, "--script", script)
        if MARK in script.read_text():
            self.assert_runs_nothing(script, text)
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
            reading = [
                host.get("ansible_ssh_private_key_file"),
                yaml.safe_load(host.get("server_config_yaml", "")),
                host.get("host_rke2_config"),
            ]
        else:
            source = path.read_text()
            source = source.replace("$$", "$") if path.name == "k0sctl.yaml" else source
            reading = list(yaml.safe_load_all(source))
            self.written += [(part, text) for part in source.split("\n---\n") if MARK in part]
        self.assert_found_whole(reading, text)

    def assert_found_whole(self, reading, text):
        for found in strings(reading):
            # A bastion's key is a word of a command, and GitOps paths are joined.
            if MARK in found and not found.startswith("ssh -i"):
                self.assertIn(text.strip("/"), found)

    def as_kubernetes_reads(self, sources):
        """Helm's fromYaml is the YAML library of Kubernetes."""
        self.write("chart/Chart.yaml", {"apiVersion": "v2", "name": "a", "version": "1.0.0"})
        template = ""
        for number, source in enumerate(sources):
            self.write(f"chart/{number}", source)
            template += f'n{number}: {{{{ .Files.Get "{number}" | fromYaml | toJson | b64enc }}}}\n'
        self.write("chart/templates/a.yaml", template)
        rendered = yaml.safe_load(run("helm", "template", self.scratch / "chart").stdout)
        readings = [base64.b64decode(encoded).decode() for encoded in rendered.values()]
        self.assertTrue(all(MARK in reading for reading in readings), readings)
        return map(json.loads, readings)

    def assert_runs_nothing(self, script, text):
        """Runs the steps, and then what they send to the node, with tools that only take notes."""
        sandbox = self.scratch / "sandbox"
        shutil.rmtree(sandbox, ignore_errors=True)
        for tool, body in TOOLS.items():
            self.write(f"sandbox/bin/{tool}", f"#!/bin/sh\n{body}\n").chmod(0o755)
        env = {"PATH": f"{sandbox}/bin:/usr/bin:/bin", "HOME": str(sandbox)}
        source = script.read_text()
        # If a here-document ended early, a node's commands would run on this machine.
        self.assertNotRegex(source, r"(?m)^COZYC_\w+\ntouch ran")
        asks = QUESTIONS if script.name == "bootstrap.sh" and "\nssh_to() {" in source else ""
        start = re.search(r'(?m)^(check_fit$|say "Cluster )', source).start()
        source = source[:start] + WITHOUT_A_CLUSTER + asks + source[start:]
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
        for sent in sandbox.glob("sent.*"):
            # Without the node's library, and with no way to write outside the sandbox.
            body = sent.read_text().partition("\nmain() {\n")[2]
            body = re.sub(r">/(?!dev/null)", ">./outside-", body)
            run("sh", "-c", f"{ON_A_NODE}main() {{\n{body}", env=env, cwd=sandbox, status=None)
        self.assertTrue((sandbox / "received").exists(), done.stdout + done.stderr)
        self.assertFalse((sandbox / "ran").exists())
        for received in sandbox.glob("received"):
            if MARK in received.read_text():
                self.assertIn(
                    json.dumps(text), json.dumps(list(yaml.safe_load_all(received.read_text())))
                )
