"""Releases of k3s and RKE2 for the bed. Their scripts do what upstream's do to a machine."""
import os

from bed import VIP, program, run, wait_for
from packages import sha256, tar
from scenario import Cluster, restore_commands
from stand_ins.control_plane import Etcd

UNIT = """\
[Service]
Type=notify
KillMode=process
Restart=always
ExecStart={command}
[Install]
WantedBy=multi-user.target
"""
AS_ROOT = '#!/bin/sh\nset -e\n[ "$(id -u)" = 0 ]\n'
K3S_INSTALLER = f"""{AS_ROOT}
bin=${{INSTALL_K3S_BIN_DIR:-/usr/local/bin}}
[ "$INSTALL_K3S_SKIP_DOWNLOAD" = true ] || {{ echo 'this stand-in downloads nothing'; exit 1; }}
[ -x "$bin/k3s" ] || {{ echo "Executable k3s binary not found at $bin/k3s"; exit 1; }}
case $* in server) unit=k3s ;; agent) unit=k3s-agent ;; *) exit 1 ;; esac
systemctl disable $unit 2>/dev/null || true
cat >/etc/systemd/system/$unit.service <<END
{UNIT.format(command="$bin/k3s $1")}END
printf '%s\\n' '#!/bin/sh' "systemctl stop $unit" >"$bin/k3s-killall.sh"
cat >"$bin/$unit-uninstall.sh" <<END
#!/bin/sh
systemctl disable --now $unit
rm -rf /etc/systemd/system/$unit.service /etc/rancher/k3s /var/lib/rancher/k3s /var/lib/kubelet
rm -f $bin/k3s $bin/k3s-killall.sh $bin/$unit-uninstall.sh
END
chmod +x "$bin"/k3s*.sh
[ "$INSTALL_K3S_SKIP_ENABLE" = true ] || systemctl enable --now $unit
"""
RKE2_INSTALLER = f"""{AS_ROOT}
[ "$INSTALL_RKE2_METHOD" = tar ]
cd "$INSTALL_RKE2_ARTIFACT_PATH"
grep rke2.linux-amd64.tar.gz sha256sum-amd64.txt | sha256sum --check
tar -xzf rke2.linux-amd64.tar.gz -C /usr/local
systemctl daemon-reload
"""
RKE2_KILLALL = f"""{AS_ROOT}
systemctl stop rke2-server rke2-agent
for manifest in /var/lib/rancher/rke2/agent/pod-manifests/*.yaml; do
  systemctl stop "pod-$(basename "$manifest" .yaml)" || true
  rm -f "$manifest"
done
"""
RKE2_UNINSTALL = f"""{AS_ROOT}
rke2-killall.sh
systemctl disable rke2-server rke2-agent
rm -rf /etc/rancher/rke2 /etc/rancher/node /var/lib/kubelet /var/lib/rancher/rke2
rm -f /usr/local/bin/rke2* /usr/local/lib/systemd/system/rke2-*
"""


class Rancher(Cluster):
    versions = "1.33.5", "1.34.3"
    config_change = {"kubernetes": {"maxPods": 150, "sans": ["api.example.com"]}}

    def publish(self):
        for version in self.versions:
            tag = f"v{version}{self.suffix}"
            binary = program("rancher:main", self.distro, tag)
            assets, sources = self.release(binary)
            sums = "".join(f"{sha256(content)}  {name}\n" for name, content in assets.items())
            for name, content in (assets | {"sha256sum-amd64.txt": sums}).items():
                url = f"https://github.com/{self.repository}/releases/download/{tag}/{name}"
                self.bed.downloads.serve(url, content)
            for name, content in sources.items():
                url = f"https://raw.githubusercontent.com/{self.repository}/{tag}/{name}"
                self.bed.downloads.serve(url, content)

    def data(self, machine, path):
        return machine.path(f"/var/lib/rancher/{self.distro}/{path}")

    def servers(self):
        names = [name for name in self.spec["nodes"] if name.startswith("cp")]
        return [self.bed.machines[name] for name in names]

    def members(self):
        server = next((each for each in self.servers() if each.runs("kube-apiserver")), None)
        assert server, "no server runs"
        listed = Etcd(self.data(server, "server/tls"), server.address).members()
        return sorted(member["address"] for member in listed)

    def has(self, machine, value):
        """Whether its config gives the kubelet that value."""
        return f"={value}" in machine.path(f"/etc/rancher/{self.distro}/config.yaml").read_text()

    def assert_configured(self, machine):
        self.assertIn("max-pods=150", self.data(machine, "agent/kubelet-arguments").read_text())
        if machine in self.servers():
            peer = f"{machine.address}:6443", "-verify_hostname", "api.example.com"
            authority = "-CAfile", self.data(machine, "server/tls/server-ca.crt")
            run("openssl", "s_client", "-connect", *peer, *authority, "-verify_return_error")

    def secrets(self):
        path, machines = f"/etc/rancher/{self.distro}/token", self.bed.machines.values()
        return [machine.path(path).read_text().strip()[-16:] for machine in machines]

    def restore(self):
        """Follows the manual, with the newest snapshot."""
        saved = {
            path: server
            for server in self.servers()
            for path in self.data(server, "server/db/snapshots").glob("*")
        }
        newest = max(saved, key=os.path.getmtime)
        first = saved[newest]
        names = f"name={self.distro} unit={self.unit} server=https://{VIP}:{self.port}"
        names += f" snapshot=/{newest.relative_to(first.root)}\n"
        stop, reset, rejoin = (names + block for block in restore_commands("k3s and RKE2"))
        for server in self.servers():
            server.run(stop)
        first.run(reset)
        for replaced in self.bed.retired:
            self.api().delete(f"/api/v1/nodes/{replaced.name}")
            wait_for(lambda: replaced.name not in self.nodes(), "the old Node to go")
        for server in self.servers():
            if server is not first:
                server.run(rejoin)


class K3s(Rancher):
    distro, unit, repository, suffix = "k3s", "k3s", "k3s-io/k3s", "+k3s1"
    port = 6443

    def release(self, binary):
        checksum = f"{sha256(K3S_INSTALLER)}  install.sh\n"
        return {"k3s": binary}, {"install.sh": K3S_INSTALLER, "install.sh.sha256sum": checksum}


class Rke2(Rancher):
    distro, unit, repository, suffix = "rke2", "rke2-server", "rancher/rke2", "+rke2r1"
    port, dns = 9345, "rke2-coredns-rke2-coredns"

    def release(self, binary):
        files = {"bin/rke2": binary}
        files |= {"bin/rke2-killall.sh": RKE2_KILLALL, "bin/rke2-uninstall.sh": RKE2_UNINSTALL}
        for role in "server", "agent":
            unit = UNIT.format(command=f"/usr/local/bin/rke2 {role}")
            files[f"lib/systemd/system/rke2-{role}.service"] = unit
        return {"rke2.linux-amd64.tar.gz": tar(files)}, {"install.sh": RKE2_INSTALLER}
