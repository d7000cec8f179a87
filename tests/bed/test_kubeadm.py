"""kubeadm, the real program, with the real control plane that its manifests describe."""
import base64

from bed import Case, Package, program
from scenario import KUBECONFIG, Scenario, restore_commands
from small_cluster import SNAPSHOT, SmallCluster
from stand_ins.common import TOOLS
from stand_ins.kube import Api

VERSIONS = "1.33.4", "1.34.3"
PATCHES = "/etc/kubernetes/patches"
QUOTA = {"name": "quota-backend-bytes", "value": "4294967296"}
CHEAP_KEYS = {"kind": "ClusterConfiguration", "encryptionAlgorithm": "ECDSA-P256"}
VERBOSE = {
    "kind": "JoinConfiguration",
    "nodeRegistration": {"kubeletExtraArgs": [{"name": "v", "value": "1"}]},
}
# kubernetes/release, cmd/krel/templates
KUBELET_FLAGS = """\
[Service]
Environment="KUBELET_KUBECONFIG_ARGS=--bootstrap-kubeconfig=/etc/kubernetes/bootstrap-kubelet.conf \
--kubeconfig=/etc/kubernetes/kubelet.conf"
Environment="KUBELET_CONFIG_ARGS=--config=/var/lib/kubelet/config.yaml"
EnvironmentFile=-/var/lib/kubelet/kubeadm-flags.env
ExecStart=
ExecStart=/usr/bin/kubelet $KUBELET_KUBECONFIG_ARGS $KUBELET_CONFIG_ARGS $KUBELET_KUBEADM_ARGS
"""
KUBELET = """\
[Service]
ExecStart=/usr/bin/kubelet
Restart=always
[Install]
WantedBy=multi-user.target
"""


def packages_of(version):
    def package(name, files):
        return Package(name, f"{version}-1.1", files)

    return [
        package("cri-tools", {"/usr/bin/crictl": program("containerd:crictl")}),
        package("kubectl", {"/usr/bin/kubectl": f'#!/bin/sh\nexec {TOOLS}/bin/kubectl "$@"\n'}),
        package("kubeadm", {
            "/usr/bin/kubeadm": program("kubeadm:kubeadm", version),
            "/usr/lib/systemd/system/kubelet.service.d/10-kubeadm.conf": KUBELET_FLAGS,
        }),
        package("kubelet", {
            "/usr/bin/kubelet": program("kubeadm:kubelet", f"v{version}"),
            "/usr/lib/systemd/system/kubelet.service": KUBELET,
            "/usr/lib/bed/kube-scheduler": program("kubeadm:scheduler"),
        }),
    ]


class Kubeadm(SmallCluster, Scenario, Case):
    distro, versions = "kubeadm", VERSIONS
    kubernetes = {"config": [CHEAP_KEYS]}
    pki, etcd_pki = "/etc/kubernetes/pki", "/etc/kubernetes/pki/etcd"
    kubelet_config = "/etc/kubernetes/kubelet.conf"
    moments = [
        ("cp1", "/etc/kubernetes/manifests/kube-apiserver.yaml"),
        ("cp2", "/etc/kubernetes/pki/apiserver.crt"),
        ("cp2", "/etc/kubernetes/manifests/etcd.yaml"),
        ("w1", "/etc/kubernetes/kubelet.conf"),
    ]
    names_founder = True
    config_change = {
        "kubernetes": {
            "maxPods": 150,
            "sans": ["api.example.com"],
            "config": [
                {"kind": "InitConfiguration", "patches": {"directory": PATCHES}},
                {"kind": "JoinConfiguration", "patches": {"directory": PATCHES}},
                CHEAP_KEYS | {"etcd": {"local": {"extraArgs": [QUOTA]}}},
            ],
        },
        "defaults": {"worker": {"config": VERBOSE}},
    }

    def publish(self):
        for version in VERSIONS:
            minor = version.rsplit(".", 1)[0]
            url = f"https://pkgs.k8s.io/core:/stable:/v{minor}/deb/"
            self.bed.downloads.publish(url, packages_of(version))

    def add_machine(self, name, address):
        machine = self.bed.add(name, address)
        machine.write(f"{PATCHES}/kube-scheduler.yaml", "metadata: {annotations: {patched: here}}")
        machine.write(f"{PATCHES}/kubeletconfiguration.yaml", "eventBurst: 77")
        return machine

    def assert_configured(self, machine):
        settings = machine.facts["kubelet"]
        self.assertEqual((settings["maxPods"], settings.get("eventBurst")), (150, 77))
        self.assertEqual("--v=1" in machine.facts["kubelet_flags"], machine not in self.servers())
        if machine in self.servers():
            self.assert_serves(machine, "api.example.com")
            pods = "/api/v1/namespaces/kube-system/pods"
            etcd = self.api().get(f"{pods}/etcd-{machine.name}")["spec"]["containers"][0]
            self.assertIn("--{name}={value}".format(**QUOTA), etcd["command"])
            scheduler = self.api().get(f"{pods}/kube-scheduler-{machine.name}")
            self.assertEqual(scheduler["metadata"]["annotations"].get("patched"), "here")

    def change(self, writer, *words):
        """The settings must outlast upgrades, and reach the machines that join."""
        super().change(writer, *words)
        for name in self.spec["nodes"]:
            self.assert_configured(self.bed.machines[name])
        for server in self.servers():
            served = Api(KUBECONFIG, f"https://{server.address}:6443").get("/version")
            self.assertEqual(served["minor"], self.spec["kubernetes"]["version"].split(".")[1])

    def secrets(self):
        listed = self.api().get("/api/v1/namespaces/kube-system/secrets")["items"]
        tokens = [each["data"]["token-secret"] for each in listed if "token-secret" in each["data"]]
        return [*self.key_material(), *(base64.b64decode(token).decode() for token in tokens)]

    def restore(self):
        self.hand_out_snapshot()
        members = ",".join(f"{each.name}=https://{each.address}:2380" for each in self.servers())
        for block in restore_commands("kubeadm"):
            for server in self.servers():
                server.run(f"snapshot={SNAPSHOT} members={members}\n{block}")

    def test_killed_bootstrap_new_endpoint_and_wipe(self):
        self.survive_kills_and_move_the_endpoint()
        self.shrink_wipe_and_come_back()
