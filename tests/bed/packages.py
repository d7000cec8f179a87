"""Packages and repositories for the real apt and dpkg, whose contents are mostly stand-ins."""
import hashlib
import io
import os
import tarfile
from dataclasses import dataclass, field
from email.utils import formatdate

from stand_ins.common import TOOLS
from support import HOME, program, run


def tar(files):
    """A gzipped archive. A file whose text starts with #! is executable."""
    archive = io.BytesIO()
    paths = {path.lstrip("/"): text.encode() for path, text in files.items()}
    folders = {path[:at] for path in paths for at, letter in enumerate(path) if letter == "/"}
    with tarfile.open(fileobj=archive, mode="w:gz", format=tarfile.GNU_FORMAT) as out:
        for path in sorted(folders | set(paths)):
            entry, content = tarfile.TarInfo(f"./{path}"), paths.get(path, b"")
            entry.type = tarfile.DIRTYPE if path in folders else tarfile.REGTYPE
            entry.mode = 0o755 if path in folders or content.startswith(b"#!") else 0o644
            entry.size = len(content)
            out.addfile(entry, io.BytesIO(content))
    return archive.getvalue()


@dataclass
class Package:
    name: str
    version: str = "1"
    files: dict = field(default_factory=dict)
    postinst: str = ""
    depends: str = ""

    def control(self):
        text = f"Package: {self.name}\nVersion: {self.version}\nArchitecture: all\n"
        if self.depends:
            text += f"Depends: {self.depends}\n"
        return f"{text}Maintainer: nobody\nDescription: a stand-in\n"

    def deb(self):
        control = {"control": self.control()}
        if self.postinst:
            control["postinst"] = f"#!/bin/sh -e\n{self.postinst}\n"
        if settings := [path for path in self.files if path.startswith("/etc/")]:
            control["conffiles"] = "".join(f"{path}\n" for path in settings)
        members = {"debian-binary": b"2.0\n", "control.tar.gz": tar(control)}
        archive = b"!<arch>\n"
        for name, content in (members | {"data.tar.gz": tar(self.files)}).items():
            header = f"{name:<16}{0:<12}{0:<6}{0:<6}{644:<8}{len(content):<10}`\n"
            archive += header.encode() + content + b"\n" * (len(content) % 2)
        return archive


def sha256(content):
    return hashlib.sha256(content.encode() if isinstance(content, str) else content).hexdigest()


def repository(packages):
    files, index = {}, ""
    for package in packages:
        name = f"{package.name}_{package.version}.deb"
        deb = files[name] = package.deb()
        index += f"{package.control()}Filename: {name}\nSize: {len(deb)}\nSHA256: {sha256(deb)}\n\n"
    release = f"Date: {formatdate(usegmt=True)}\nSHA256:\n {sha256(index)} {len(index)} Packages\n"
    return files | {"Packages": index.encode(), "Release": release.encode()}


def signed(files):
    if not (HOME / ".gnupg").exists():
        run("gpg", "--batch", "--passphrase", "", "--quick-generate-key", "bed", "ed25519")
    return files | {
        "InRelease": run("gpg", "--clearsign", input=files["Release"].decode()).stdout,
        "Release.key": run("gpg", "--export", "--armor").stdout,
    }


def daemon(name, unit, service="ExecStart=/bin/sleep infinity", files=None, condition=""):
    """As on Debian, installing it enables and starts its unit."""
    text = f"[Unit]\n{condition}\n[Service]\n{service}\n[Install]\nWantedBy=multi-user.target\n"
    return Package(
        name,
        files={f"/usr/lib/systemd/system/{unit}.service": text} | (files or {}),
        postinst=f"systemctl daemon-reload\nsystemctl --quiet enable --now {unit} || true",
    )


KEEPALIVED = daemon(
    "keepalived",
    "keepalived",
    "ExecStart=/usr/sbin/keepalived --dont-fork\nExecReload=/bin/kill -HUP $MAINPID",
    {
        "/usr/sbin/keepalived": f'#!/bin/sh\nexec {TOOLS}/bin/keepalived "$@"\n',
        "/etc/keepalived/keepalived.conf.sample": "",
    },
    "ConditionFileNotEmpty=/etc/keepalived/keepalived.conf",
)
CONTAINERD = daemon(
    "containerd",
    "containerd",
    "Type=notify\nExecStart=/usr/bin/containerd",
    {
        "/usr/bin/containerd": program("containerd:main"),
        "/usr/bin/ctr": program("containerd:ctr"),
        "/etc/containerd/config.toml": '[plugins."io.containerd.grpc.v1.cri"]\n',
    },
)
# Their programs are the real machine's, or are never run.
EMPTY = "ca-certificates curl gnupg nfs-common thin-provisioning-tools zfsutils-linux zfs-dkms"
DEBIAN = [
    CONTAINERD,
    KEEPALIVED,
    daemon("open-iscsi", "iscsid"),
    daemon("multipath-tools", "multipathd"),
    Package("lvm2", files={"/etc/lvm/lvm.conf": "devices {\n\t# global_filter = []\n}\n"}),
    Package(f"linux-headers-{os.uname().release}"),
    *map(Package, EMPTY.split()),
]
