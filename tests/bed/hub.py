"""The first process of a bed. It turns its new namespaces into the hub, and runs one test there."""
import os
import shutil
import socket
import sys
import time
import unittest
from pathlib import Path

from downloads import HOSTS, make_certificates
from stand_ins.common import BED, KUBERNETES, SHARED, TOOLS, write
from support import HOME, HUB, run

# All that is taken from the real /etc. The rest is the bed's own, and so the same everywhere.
BORROWED = "alternatives iproute2 ld.so.cache login.defs protocols services"
PASSWD = """\
root:*:0:0::{home}:/bin/bash
admin:*:1000:1000::/home/admin:/bin/bash
sshd:*:100:65534::/run/sshd:/usr/sbin/nologin
_apt:*:101:65534::/nonexistent:/usr/sbin/nologin
nobody:*:65534:65534::/nonexistent:/usr/sbin/nologin
"""
ETC = {
    "passwd": PASSWD.format(home="/root"),
    "group": "root:x:0:\nadmin:x:1000:\nnogroup:x:65534:\n",
    "nsswitch.conf": "passwd: files\ngroup: files\nshadow: files\nhosts: files\n",
    "hosts": f"127.0.0.1 localhost\n{HUB} hub {' '.join(HOSTS)}\n",
    "resolv.conf": "",
    "pam.d/other": "auth required pam_deny.so\naccount required pam_permit.so\n"
    "session required pam_permit.so\n",
    "os-release": 'PRETTY_NAME="Debian GNU/Linux 12"\nID=debian\nVERSION_ID="12"\n'
    "VERSION_CODENAME=bookworm\n",
}


def make_etc(etc):
    etc.mkdir()
    run("cp", "-a", *(Path("/etc", name) for name in BORROWED.split()), etc)
    for name, text in ETC.items():
        write(etc / name, text)
    make_certificates(etc / "ssl/certs/ca-certificates.crt")
    shutil.copy("/etc/ssl/openssl.cnf", etc / "ssl")
    shutil.copy(os.environ["RECORDER"], etc / "recorder.so")
    write(etc / "ld.so.preload", "/etc/recorder.so\n")


def make_files():
    run("mount", "-t", "tmpfs", "-o", "mode=755", "bed", "/run")
    run("mount", "-o", "remount,bind,ro", "/")
    for folder in SHARED, BED / "bin", BED / "tmp", HOME / ".ssh":
        folder.mkdir(parents=True)
    (BED / "code").symlink_to(Path(__file__).resolve().parent)
    TOOLS.symlink_to(Path(shutil.which("etcd")).parents[1])
    KUBERNETES.symlink_to(os.environ["KUBERNETES"])
    write(SHARED / "arguments", "", 0o666)
    make_etc(BED / "etc")
    run("cp", "-a", BED / "etc", BED / "hub-etc")
    write(BED / "hub-etc/passwd", PASSWD.format(home=HOME))
    run("mount", "--bind", BED / "hub-etc", "/etc")
    run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", HOME / ".ssh/id_ed25519")
    # Scripts start kubectl hundreds of times, and a fifth of its time is the collector's.
    os.environ.update(GOGC="1000", GOMAXPROCS="1")
    os.environ.update(HOME=str(HOME), TMPDIR=f"{BED}/tmp", PATH=f"{BED}/bin:{os.environ['PATH']}")


def make_network():
    socket.sethostname("hub")
    commands = "link set lo up\nlink add switch address 02:00:00:00:00:01 up type bridge\n"
    run("ip", "-batch", "-", input=f"{commands}address add {HUB}/24 dev switch\n")


def main(name):
    assert os.getpid() == 1, "run.py starts this, in namespaces of its own"
    # The first process inherits every orphan. It collects them, and leaves the test to a child.
    if child := os.fork():
        while (ended := os.wait())[0] != child:
            pass
        sys.exit(ended[1] != 0)
    make_files()
    make_network()
    tests = unittest.defaultTestLoader.loadTestsFromName(name)
    if unittest.TextTestRunner().run(tests).wasSuccessful():
        return
    if "BED_HOLD" in os.environ:
        namespace = os.stat("/proc/self/ns/pid").st_ino
        print(f"To look around: nsenter -a -t $(lsns -t pid -n -o PID {namespace} | head -1)")
        time.sleep(int(os.environ["BED_HOLD"]))
    sys.exit(1)


if __name__ == "__main__":
    main(sys.argv[1])
