"""What a test sees of its bed. The test's own process is in the hub, with every client."""
import json
import os
import re
import time
import unittest

import packages
from downloads import Downloads
from machine import Machine
from packages import Package
from stand_ins.common import BED, CNI, SHARED, wait_for, write
from support import HOME, VIP, program, run

__all__ = ["Bed", "Case", "Package", "VIP", "cozyc", "program", "run", "wait_for"]
LINES_OF_A_LOG = 12
NOISE = re.compile(r'sshd\[| sudo:|^I\d{4} |^{"level":"warn"')


def cozyc(*words, **options):
    return run(os.environ["COZYC"], *words, **options)


class Bed:
    def __init__(self):
        assert BED.is_dir(), "these tests run only through `make bed`"
        self.machines, self.retired, self.output = {}, [], []
        self.downloads = Downloads()
        for name, content in packages.repository(packages.DEBIAN).items():
            write(SHARED / "debian" / name, content)

    def add(self, name, address, init="systemd:main", links=1):
        """Boots a blank machine, in place of any of that name. The hub trusts its host key."""
        if name in self.machines:
            self.retired.append(self.machines[name])
            self.retired[-1].kill()
        machine = self.machines[name] = Machine(name, address, init, links)
        known = {each.address: each for each in self.machines.values()}.values()
        keys = (f"{each.address} {each.host_key()}" for each in known)
        write(HOME / ".ssh/known_hosts", "".join(keys))
        aliases = (f"Host {each.name}\nHostName {each.address}\n" for each in known)
        write(HOME / ".ssh/config", "".join(aliases))
        machine.boot()
        return machine

    def install(self, name, text):
        write(BED / "bin" / name, text, 0o755)

    def install_cni(self):
        CNI.touch()

    def assert_unseen(self, secrets):
        places = {"a process's arguments": (SHARED / "arguments").read_bytes()}
        places["a script's output"] = "".join(self.output).encode()
        for machine in *self.machines.values(), *self.retired:
            places |= {str(log): log.read_bytes() for log in machine.logs()}
        assert b"/usr/sbin/init" in places["a process's arguments"], "the recorder is not loaded"
        assert secrets, "there is no secret to look for"
        for secret in secrets:
            assert len(secret) >= 16, f"{secret!r} is too short for a secret"
            for place, content in places.items():
                at = content.find(secret.encode())
                assert at < 0, f"a secret is in {place}, after {content[max(at - 200, 0):at]}"

    def print_logs(self):
        for machine in self.machines.values():
            for log in machine.logs():
                lines = log.read_text(errors="replace").splitlines()
                lines = [line for line in lines if not NOISE.search(line)]
                lines = lines[-LINES_OF_A_LOG:]
                if lines and log.parent.name != "apt" and log.name != "dpkg.log":
                    print(f"--- {machine.name}: {log.name}", *(x[:240] for x in lines), sep="\n")


class Case(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.bed, self.scratch = Bed(), HOME

    def run(self, result):
        super().run(result)
        if not result.wasSuccessful() and hasattr(self, "bed"):
            self.bed.print_logs()

    def write(self, name, content):
        """Writes text as it is, and anything else as JSON, which is YAML too."""
        write(self.scratch / name, content if isinstance(content, str) else json.dumps(content))
        return self.scratch / name

    def script(self, path, *words, **options):
        started = time.monotonic()
        done = run("sh", path, *words, cwd=self.scratch, **options)
        self.bed.output += done.stdout, done.stderr
        print(f"{os.path.basename(path)}: {time.monotonic() - started:.0f} s")
        return done
