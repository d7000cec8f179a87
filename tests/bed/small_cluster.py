"""What the tests of kubeadm and k0s share, with the changes that only a small cluster has."""
import contextlib
import os
import signal
import subprocess

import yaml

from bed import run, wait_for
from scenario import KUBECONFIG, PATIENT, Cluster, address_of
from stand_ins.control_plane import Etcd

# A new endpoint goes into the installer's values too.
HELM = '#!/bin/sh\ncase " $* " in *" upgrade "*) grep -q apiServerHost ;; *) exit 1 ;; esac\n'
SNAPSHOT = "/root/snapshot.tar.gz"


def dialled_in(path):
    return yaml.safe_load(path.read_text())["clusters"][0]["cluster"]["server"]


class SmallCluster(Cluster):
    """A distro sets `pki`, `etcd_pki`, `kubelet_config` and `moments`."""

    def servers(self):
        return [self.bed.machines[name] for name in self.spec["nodes"] if name.startswith("cp")]

    def members(self):
        server = next((each for each in self.servers() if each.runs("kube-apiserver")), None)
        assert server, "no control plane runs"
        listed = Etcd(server.path(self.etcd_pki), server.address).members()
        return sorted(member["address"] for member in listed)

    def assert_serves(self, machine, name):
        peer = "-connect", f"{machine.address}:6443", "-verify_hostname", name
        authority = "-CAfile", machine.path(f"{self.pki}/ca.crt")
        run("openssl", "s_client", *peer, *authority, "-verify_return_error")

    def key_material(self):
        names = f"{self.pki}/ca.key", f"{self.pki}/sa.key"
        keys = (server.path(name) for server in self.servers() for name in names)
        return [key.read_text().splitlines()[1] for key in keys]

    def hand_out_snapshot(self):
        """Copies the newest to every control plane."""
        folders = (each.path("/var/lib/cozyc/snapshots") for each in self.servers())
        saved = [path for folder in folders for path in folder.glob("*")]
        self.assertEqual({path.stat().st_mode & 0o777 for path in saved}, {0o600})
        newest = max(saved, key=lambda path: path.stat().st_mtime)
        for server in self.servers():
            server.write(SNAPSHOT, newest.read_bytes())

    def kill_bootstrap(self, machine, path):
        """Once that file exists, kills the script and what it runs on the machine."""
        words = "sh", "out/demo/scripts/bootstrap.sh", *map(str, PATIENT)
        options = {"cwd": self.scratch, "stdin": subprocess.DEVNULL, "start_new_session": True}
        with subprocess.Popen(words, stdout=subprocess.DEVNULL, **options) as script:
            wait_for(lambda: machine.path(path).exists() or script.poll() is not None, path, 300)
            self.assertIsNone(script.poll(), f"the script ended before {machine.name} had {path}")
            os.killpg(script.pid, signal.SIGKILL)
            for pid, name in machine.processes().items():
                with contextlib.suppress(ProcessLookupError):
                    if name == "flock":
                        os.killpg(os.getpgid(int(pid)), signal.SIGKILL)

    def roll(self, changes, *words):
        self.plan(changes)
        self.assertIn("The plan is complete.", self.rollout(*words).stdout)
        self.assert_matches_spec()

    def survive_kills_and_move_the_endpoint(self):
        first, second = address_of("cp1"), address_of("cp2")
        changes = {"kubernetes": {"vip": None, "api": first}}
        _, _, w1 = self.describe("cp1 cp2 w1", changes)
        for name, path in self.moments:
            self.kill_bootstrap(self.bed.machines[name], path)
        self.bootstrap()
        self.assert_matches_spec()
        self.install_platform()

        self.bed.install("helm", HELM)
        self.roll({"kubernetes": {"api": second}})
        self.assertEqual(dialled_in(w1.path(self.kubelet_config)), f"https://{second}:6443")
        KUBECONFIG.write_text(KUBECONFIG.read_text().replace(first, second))

    def shrink_wipe_and_come_back(self):
        """From two members to one, and the machine comes back as a worker."""
        cp1 = self.bed.machines["cp1"]
        self.roll({"nodes": {"cp1": None}, "kubernetes": {"init": "cp2"}}, "--wipe")
        self.assertFalse(cp1.listens(2380) or cp1.listens(6443))
        self.assertFalse(cp1.path(f"{self.pki}/ca.key").exists())
        self.roll({"nodes": {"w9": {"address": cp1.address, "role": "worker"}}})
