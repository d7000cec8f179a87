"""A machine of the bed: namespaces, a root folder of its own, and a link to the hub's switch."""
import json
import os
import re
import shutil
import subprocess
import uuid
from pathlib import Path

from stand_ins.common import BED, FACTS, PATH, TOOLS, wait_for, write
from support import HOME, program, run

# The kernel itself keeps a machine from mounting, swapping, loading modules or setting the clock.
CONFINED = [
    "setpriv",
    "--bounding-set=-sys_admin,-sys_module,-sys_time,-sys_boot,-sys_rawio,-mknod,-dac_read_search",
]
FOLDERS = """boot dev/pts dev/shm etc/apt/apt.conf.d etc/apt/preferences.d etc/apt/sources.list.d
etc/modprobe.d etc/modules-load.d etc/sysctl.d etc/systemd/system mnt opt proc run sys tmp usr
var/cache/apt/archives/partial var/lib/apt/lists/partial var/lib/dpkg/info var/lib/dpkg/updates
var/log/apt var/log/units var/tmp"""
LINKS = {name: f"usr/{name}" for name in ("bin", "sbin", "lib", "lib64")} | {
    "var/run": "../run",
    "dev/fd": "/proc/self/fd",
    "dev/stdin": "fd/0",
    "dev/stdout": "fd/1",
    "dev/stderr": "fd/2",
    "dev/ptmx": "pts/ptmx",
}
# What the real machine has there would make one bed differ from another.
EMPTIED = "local", "lib/systemd/system", "lib/modules", "lib/sysctl.d", "src"
ABSENT = "containerd ctr docker kubectl netplan rpm lvm mokutil ufw firewall-cmd nft iptables"
COMMANDS = {
    "systemctl": "bin/systemctl bin/journalctl bin/systemd-run",
    "host": "sbin/modprobe sbin/modinfo sbin/lsmod sbin/sysctl sbin/swapon sbin/swapoff"
    " bin/timedatectl bin/lsblk",
}
FILES = {
    "/etc/fstab": "/dev/sda1 / ext4 defaults 0 1\n",
    "/etc/sudoers": f'Defaults env_reset, secure_path="{PATH}"\n'
    "root ALL=(ALL:ALL) ALL\nadmin ALL=(ALL:ALL) NOPASSWD: ALL\n",
    # The default exchange of keys takes ten times as long.
    "/etc/ssh/sshd_config": "HostKey /etc/ssh/host_key\nKexAlgorithms curve25519-sha256\n"
    "PasswordAuthentication no\n",
    "/etc/systemd/system/ssh.service": f"[Service]\nExecStart={TOOLS}/bin/sshd -D\n"
    "KillMode=process\n[Install]\nWantedBy=multi-user.target\n",
    "/etc/apt/sources.list": f"deb [trusted=yes] file:{BED}/shared/debian ./\n",
    "/var/lib/dpkg/status": "",
}
NEW_FACTS = {"swap": False, "modules": [], "missing_modules": [], "sysctls": {}, "disks": {}}


class Machine:
    def __init__(self, name, address, init, links):
        self.name, self.address, self.init, self.links = name, address, init, links
        self.folder = BED / "machines" / f"{name}-{uuid.uuid4().hex[:6]}"
        self.root = self.folder / "root"
        self.process, self.pid, self.namespace = None, None, None
        self.make_root()
        self.install_system()

    def make_root(self):
        for folder in FOLDERS.split():
            self.path(folder).mkdir(parents=True)
        for folder in "tmp", "var/tmp", "dev/shm":
            self.path(folder).chmod(0o1777)
        for link, target in LINKS.items():
            self.path(link).symlink_to(target)
        run("cp", "-a", BED / "etc", self.root)
        upper, work = self.folder / "usr", self.folder / "work"
        work.mkdir()
        for folder in EMPTIED:
            (upper / folder).mkdir(parents=True)
            os.setxattr(upper / folder, "trusted.overlay.opaque", b"y")
        layers = f"lowerdir=/usr,upperdir={upper},workdir={work}"
        run("mount", "-t", "overlay", "-o", layers, "usr", self.path("usr"))
        for folder in "bin", "sbin", "lib", "share":
            self.path(f"usr/local/{folder}").mkdir()

    def install_system(self):
        for name in ABSENT.split():
            for folder in "bin", "sbin":
                self.path(f"usr/{folder}/{name}").unlink(missing_ok=True)
        for module, commands in COMMANDS.items():
            for command in commands.split():
                function = Path(command).name.replace("-", "_")
                self.write(f"/usr/{command}", program(f"{module}:{function}"), 0o755)
        for path, text in FILES.items():
            self.write(path, text)
        self.write("/usr/sbin/init", program(self.init), 0o755)
        self.write("/etc/hostname", f"{self.name}\n")
        self.write("/etc/machine-id", f"{uuid.uuid4().hex}\n")
        self.write("/etc/hosts", f"{(BED / 'etc/hosts').read_text()}127.0.1.1 {self.name}\n")
        self.write(FACTS, json.dumps(NEW_FACTS))
        wanted = self.path("/etc/systemd/system/multi-user.target.wants")
        wanted.mkdir()
        (wanted / "ssh.service").symlink_to("../ssh.service")
        run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", self.path("/etc/ssh/host_key"))
        for home in "/root", "/home/admin":
            self.write(f"{home}/.ssh/authorized_keys", (HOME / ".ssh/id_ed25519.pub").read_text())
        shutil.chown(self.path("/home/admin"), "admin", "admin")

    def path(self, path):
        return self.root / str(path).lstrip("/")

    def write(self, path, text, mode=0o644):
        write(self.path(path), text, mode)

    @property
    def facts(self):
        return json.loads(self.path(FACTS).read_text())

    def set(self, **facts):
        self.write(FACTS, json.dumps(self.facts | facts))

    def host_key(self):
        return self.path("/etc/ssh/host_key.pub").read_text()

    def ports(self):
        """The switch's end of each link."""
        return [f"{self.name}-{number}" for number in range(self.links)]

    def boot(self):
        unshare = "unshare --net --mount --uts --ipc --pid --fork --kill-child".split()
        boot = "sh", BED / "code/boot.sh", self.root, self.name, self.address
        self.process = subprocess.Popen(
            [*unshare, *boot, *CONFINED, "/usr/sbin/init"],
            env={"PATH": PATH},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        with self.process.stdin as orders, self.process.stdout as answers:
            assert answers.readline(), f"{self.name} has no namespaces"
            self.pid = int(run("pgrep", "--parent", self.process.pid).stdout)
            self.namespace = os.readlink(f"/proc/{self.pid}/ns/pid")
            for number, port in enumerate(self.ports()):
                mac = f"02:00:00:00:{number:02x}:{int(self.address.split('.')[3]):02x}"
                peer = f"peer name eth{number} address {mac} netns {self.pid}"
                run("ip", *f"link add {port} master switch up type veth {peer}".split())
            orders.write(b"\n")
            orders.flush()
            assert answers.readline(), f"{self.name} did not boot"
        if self.init == "systemd:main":
            wait_for(lambda: self.listens(22), f"{self.name}'s sshd")

    def listens(self, port):
        try:
            tables = [Path(f"/proc/{self.pid}/net/{name}").read_text() for name in ("tcp", "tcp6")]
        except OSError:
            return False
        return bool(re.search(f":{port:04X} 0+:0000 0A ", "".join(tables)))

    def processes(self):
        """The id and the name of each."""
        found = {}
        for entry in filter(str.isdigit, os.listdir("/proc") if self.process else []):
            try:
                if os.readlink(f"/proc/{entry}/ns/pid") == self.namespace:
                    found[entry] = Path(f"/proc/{entry}/comm").read_text().strip()
            except OSError:
                pass  # It has just ended.
        return found

    def runs(self, name):
        return name in self.processes().values()

    def kill(self):
        """Cuts the power. The links go first, so that no connection is closed in good order."""
        if self.process:
            for port in self.ports():
                run("ip", "link", "delete", port)
            self.process.kill()
            self.process.wait()
            wait_for(lambda: not self.processes(), f"{self.name} to be off")
            self.process = None

    def unplug(self):
        for port in self.ports():
            run("ip", "link", "set", port, "nomaster")

    def plug(self):
        for port in self.ports():
            run("ip", "link", "set", port, "master", "switch")

    def run(self, line, **options):
        """Runs a line of shell as root, as from the console."""
        words = "nsenter", "--all", "--target", self.pid, *CONFINED, "sh", "-ec", line
        return run(*words, env={"PATH": PATH, "HOME": "/root"}, **options)

    def logs(self):
        return [path for path in sorted(self.path("/var/log").rglob("*")) if path.is_file()]
