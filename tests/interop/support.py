"""What the checks against real tools share. A tool that is missing fails its test."""
import functools
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]
SHARED = Path(os.environ["SHARED"])
COZYC = os.environ["COZYC"]
SPECS = sorted(ROOT.glob("golden/clusters/*/cluster.spec"))
# For slow checks of scripts. Those of the other clusters differ from these mostly in their values.
SCRIPTED_SPECS = [
    ROOT / f"golden/clusters/{name}/cluster.spec"
    for name in ("hosted", "k0s", "k3s-everything", "kubeadm", "provider", "rke2")
]
# The tools are started thousands of times, and a fifth of their time is Go's collector's.
os.environ["GOGC"] = "1000"


def run(*words, status=0, **options):
    """Runs a command, which must exit with `status` unless that is None."""
    done = subprocess.run([str(word) for word in words], capture_output=True, text=True, **options)
    assert status in (
        None,
        done.returncode,
    ), f"{words} exited with {done.returncode}\n{done.stdout}{done.stderr}"
    return done


def cozyc(*words, **options):
    return run(COZYC, *words, **options)


def cozyc_json(*words, **options):
    return json.loads(cozyc(*words, "--format", "json", status=None, **options).stdout)


@functools.cache
def talos_secrets():
    """Making their RSA key takes longer than all else that talosctl does here."""
    return run("talosctl", "gen", "secrets", "--output-file", "-").stdout


def documents(path):
    return list(yaml.load_all(Path(path).read_text(), yaml.CSafeLoader))


def document(path):
    return documents(path)[0]


def dig(tree, path, default=None):
    for key in path.split("."):
        if not isinstance(tree, dict) or key not in tree:
            return default
        tree = tree[key]
    return tree


def places(tree):
    """Yields (holder, key) for each value below the root."""
    for key in list(tree) if isinstance(tree, dict) else range(len(tree)):
        yield tree, key
        if isinstance(tree[key], (dict, list)):
            yield from places(tree[key])


class Case(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name, content):
        """Writes text as it is, and anything else as JSON, which is YAML too."""
        path = self.scratch / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
        path.write_text(text)
        return path

    def build(self, spec):
        out = Path(tempfile.mkdtemp(dir=self.scratch))
        cozyc("build", spec if isinstance(spec, Path) else self.write("a.spec", spec), "-o", out)
        return next(out.iterdir())

    def clusters(self, specs=SPECS):
        """Yields the folder of each golden cluster, newly built, with its explicit spec."""
        for spec in specs:
            folder = self.build(spec)
            yield folder, document(folder / "cozyc.lock")["spec"]

    def talos_config(self, patch, role, contract, *words):
        """The path of a config that talosctl has generated with the patch, and has validated."""
        config = self.scratch / "machine.yaml"
        given = "--with-secrets", self.write("secrets.yaml", talos_secrets())
        given += "--talos-version", f"v{contract}", "--config-patch", f"@{patch}"
        output = "-t", role.replace("-", ""), "-o", config, "--force"
        run("talosctl", "gen", "config", *words, *given, *output)
        run("talosctl", "validate", "--mode", "metal", "--strict", "--config", config)
        return config

    def broken(self, path, old, new):
        text = path.read_text()
        self.assertIn(old, text)
        return self.write(f"broken/{path.name}", text.replace(old, new))
