"""The tables of k3s, RKE2, k0s and k0sctl, from made-up repositories."""

import argparse
import json
import subprocess
import tempfile
import unittest
from pathlib import Path

from tools.generate import k0s, k0sctl, k3s, tables


def wrapping(**treatments):
    return "".join(f'\t\t"{name}":  {treatment},\n' for name, treatment in treatments.items())


def declaring(name):
    return f"\t&cli.StringFlag{{\n\t\tName:  {name},\n\t}},\n"


def crd(**properties):
    root = {"properties": {"spec": {"type": "object", "properties": properties}}}
    return json.dumps({"spec": {"versions": [{"schema": {"openAPIV3Schema": root}}]}})


K0S_FLAGS = """var availableComponents = []string{
\tconstant.Oven,
}

func WorkerFlags() *pflag.FlagSet {
\tflagset.BoolVarP(&options.quiet, "quiet", "q", false, "says less")
\tflagset.Var((*pairs)(&options.labels), "labels", "marks it")
}

func ControllerFlags() *pflag.FlagSet {
\tflagset.StringSliceVar(&options.off, "disable-components", nil, "leaves out")
\tflagset.AddFlagSet(WorkerFlags())
}
"""


class Repositories(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.repository = self.scratch / "repository"
        self.repository.mkdir()
        self.git("init", "--quiet")

    def git(self, *words):
        settings = ["-c", "user.name=A", "-c", "user.email=a@example.com"]
        subprocess.run(["git", *settings, *words], cwd=self.repository, check=True)

    def write(self, files):
        for name, text in files.items():
            (self.repository / name).parent.mkdir(parents=True, exist_ok=True)
            (self.repository / name).write_text(text)

    def release(self, tag, files):
        self.write(files)
        self.git("add", ".")
        self.git("commit", "--quiet", "--message", tag)
        self.git("tag", tag)

    def generate(self, command):
        arguments = {"schemas": self.scratch, "repository": self.repository, "since": "1.9"}
        command.run(argparse.Namespace(**arguments))

    def table(self, name):
        return tables.read(self.scratch / "distros" / f"{name}.schema.yaml")

    def release_rke2(self, typed):
        values = {"properties": dict.fromkeys(typed, "string")}
        tables.write(self.scratch / "distros/rancher/values.schema.yaml", "Types.", values)
        server = "pkg/cli/cmds/server.go"
        first = {
            server: wrapping(ancient="copyFlag"),
            "pkg/cli/cmds/agent.go": wrapping(token="copyFlag"),
            "pkg/cli/cmds/root.go": declaring('pods.Store + "-image"'),
            "pkg/pods/names.go": 'const (\n\tStore = "store"\n)\n',
        }
        self.release("v1.8.0+rke2r1", first)
        self.release("v1.9.2+rke2r1", {server: wrapping(early="copyFlag")})
        self.release("v1.9.10+rke2r1", {server: wrapping(old="hideFlag", mesh="dropFlag")})
        self.release("v1.10.0+rke2r1", {server: wrapping(mesh="dropFlag") + declaring('"cni"')})
        self.release("v1.11.0-rc1+rke2r1", {server: wrapping(draft="copyFlag")})

    def test_rke2_lists_the_keys_of_both(self):
        self.release_rke2(["cni", "mesh", "old", "store-image", "token"])
        self.generate(k3s)
        found = {
            (distro, role): schema["properties"]
            for distro in ("k3s", "rke2")
            for role, schema in self.table(f"{distro}/keys")["$defs"].items()
        }
        old = {"until": "1.9"}
        self.assertEqual(
            found,
            {
                ("k3s", "server"): {"mesh": {}, "old": old},
                ("k3s", "agent"): {"token": {}},
                ("rke2", "server"): {"cni": {"since": "1.10"}, "old": old, "store-image": {}},
                ("rke2", "agent"): {"store-image": {}, "token": {}},
            },
        )

    def test_a_key_without_a_type_is_refused(self):
        self.release_rke2(["mesh", "old", "store-image", "token"])
        with self.assertRaisesRegex(tables.GenerateError, "schema.yaml: give a type to cni$"):
            self.generate(k3s)

    def test_a_repository_without_releases_is_refused(self):
        with self.assertRaisesRegex(tables.GenerateError, "has no tag of a release from 1.9 on"):
            self.generate(k0s)

    def test_k0s_gives_its_config_without_prose_and_its_flags_by_role(self):
        port = {"type": "integer", "maximum": 9, "description": "Upstream's words.", "default": 1}
        self.release(
            "v1.9.0+k0s.0",
            {
                "static/k0s_clusterconfigs.yaml": crd(port=port),
                "pkg/config/cli.go": K0S_FLAGS,
                "pkg/constant/names.go": 'const Oven = "oven"\n',
                "cmd/install/install.go": '\tflags.IntVar(&tries, "tries", 1, "repeats")\n',
                "cmd/install/controller.go": "\tflags.AddFlagSet(config.ControllerFlags())\n",
                "cmd/install/worker.go": "\tflags.AddFlagSet(config.WorkerFlags())\n",
            },
        )
        names = {"type": "array", "items": {"type": "string"}}
        later = crd(port=port, names=names)
        self.release("v1.10.0+k0s.0", {"static/k0s_clusterconfigs.yaml": later})
        self.generate(k0s)
        found = {key: one["properties"] for key, one in self.table("k0s/config")["$defs"].items()}
        worker = {"labels": "string", "quiet": "boolean", "tries": "integer"}
        components = {"type": "array", "items": {"enum": ["oven"]}}
        self.assertEqual(
            found,
            {
                "spec": {
                    "names": {"since": "1.10", "type": "array", "items": "string"},
                    "port": {"type": "integer", "maximum": 9},
                },
                "controller": {"disable-components": components, **worker},
                "worker": worker,
            },
        )

    def test_k0sctl_follows_its_types_into_rig(self):
        api = k0sctl.API.removeprefix(k0sctl.K0SCTL)
        self.write(
            {
                f"k0sctl/{api}/a.go": f'import "{k0sctl.API}/cluster"\n'
                'type Cluster struct {\n\tHosts []*cluster.Host `yaml:"hosts"`\n}\n'
                "func (c *Cluster) UnmarshalYAML() {}\n",
                f"k0sctl/{api}/cluster/a.go": f'import "{k0sctl.RIG}/protocol/ssh"\n'
                'type Host struct {\n\tSSH *ssh.Config `yaml:"ssh"`\n\tUp bool `yaml:"-"`\n}\n',
                "rig/protocol/ssh/a.go": 'type Config struct {\n\tVia *Config `yaml:"via"`\n}\n',
            }
        )
        folders = {name: self.repository / name for name in ("k0sctl", "rig")}
        k0sctl.run(argparse.Namespace(schemas=self.scratch, **folders))
        table = self.table("k0s/k0sctl")
        self.assertEqual(table["properties"]["hosts"]["items"], {"$ref": "#/$defs/host"})
        self.assertEqual(
            {name: schema["properties"] for name, schema in table["$defs"].items()},
            {"host": {"ssh": {"$ref": "#/$defs/ssh"}}, "ssh": {"via": {"$ref": "#/$defs/ssh"}}},
        )
