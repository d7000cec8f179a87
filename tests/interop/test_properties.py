"""Seeded properties over random valid specs."""
import copy
import ipaddress
import random

from support import Case, cozyc_json, dig, document, documents

DISTROS = ["k3s", "rke2", "k0s", "kubeadm", "talos"]
ROUNDS = 200


def random_node(rng, address):
    node = {"address": address, "interface": "eth0"}
    if rng.random() < 0.3:
        node["labels"] = {"tier": rng.choice(["a", "yes", "1.30"])}
    if rng.random() < 0.3:
        node["taints"] = ["busy:PreferNoSchedule"]
    if rng.random() < 0.3:
        node["ssh"] = f"ops@alias-{address.replace('.', '-')}"
    return node


def random_spec(rng, distro):
    pods, services, machines = rng.sample(range(1, 250), 3)
    addresses = [f"10.{machines}.0.{host}" for host in rng.sample(range(1, 250), 30)]
    nodes = {
        f"cp{n + 1}": random_node(rng, addresses.pop()) | {"role": "control-plane"}
        for n in range(rng.choice([1, 3, 3, 5]))
    }
    nodes |= {f"w{n + 1}": random_node(rng, addresses.pop()) for n in range(rng.randrange(10))}
    kubernetes = {"distro": distro, "version": "1.34.3"}
    if distro == "talos":
        kubernetes["talosVersion"] = rng.choice(["1.11.6", "1.13.6"])
    if distro in ("talos", "k0s") and rng.random() < 0.5:
        kubernetes["vip"] = addresses.pop()
    else:
        kubernetes["api"] = rng.choice([addresses.pop(), "k8s.example.com:8443"])
    return {
        "name": "random",
        "kubernetes": kubernetes,
        "nodes": nodes,
        "cozystack": {"version": rng.choice(["1.5.4", "1.6.2", "1.7.0"])},
        "publishing": {"host": "cozy.example.com"},
        "network": {
            "pods": f"10.{pods}.0.0/{rng.randint(16, 19)}",
            "services": f"10.{services}.0.0/{rng.randint(16, 24)}",
            "domain": rng.choice(["cozy.local", "site.internal"]),
        },
    }


def host_port(text):
    text = text.removeprefix("https://")
    return text if ":" in text else f"{text}:6443"


# Each of these yields every statement that a distro's files make, as (setting, value).
def k3s_says(folder):
    for path in folder.glob("*/*/config.yaml"):
        config = document(path)
        if path.parts[-3] == "rke2" and "server" in config:
            yield "supervisor", config.pop("server")
        for setting, key in [
            ("pods", "cluster-cidr"),
            ("services", "service-cidr"),
            ("domain", "cluster-domain"),
            ("api", "server"),
            (config["node-name"], "node-ip"),
            (config["node-name"], "advertise-address"),
        ]:
            if key in config:
                yield setting, config[key]


def k0s_says(folder):
    k0sctl = document(folder / "k0s/k0sctl.yaml")["spec"]
    for spec in (k0sctl["k0s"]["config"]["spec"], document(folder / "k0s/k0s.yaml")["spec"]):
        network = spec["network"]
        yield from [
            ("pods", network["podCIDR"]),
            ("services", network["serviceCIDR"]),
            ("domain", network["clusterDomain"]),
        ]
        instances = dig(network, "controlPlaneLoadBalancing.keepalived.vrrpInstances")
        yield "api", (
            spec["api"].get("externalAddress") or instances[0]["virtualIPs"][0].removesuffix("/32")
        )
    for host in k0sctl["hosts"]:
        yield host["hostname"], host["privateAddress"]


def kubeadm_says(folder):
    for path in folder.glob("kubeadm/*"):
        own, *shared = documents(path)
        name = own["nodeRegistration"]["name"]
        arguments = {
            each["name"]: each["value"] for each in own["nodeRegistration"]["kubeletExtraArgs"]
        }
        yield name, arguments["node-ip"]
        if endpoint := own.get("controlPlane", own).get("localAPIEndpoint"):
            yield name, endpoint["advertiseAddress"]
        for cluster in shared[:1]:
            network = cluster["networking"]
            yield from [
                ("pods", network["podSubnet"]),
                ("services", network["serviceSubnet"]),
                ("domain", network["dnsDomain"]),
                ("api", cluster["controlPlaneEndpoint"]),
            ]


def talos_says(folder):
    for path in folder.glob("talos/*"):
        patch, *others = documents(path)
        name = dig(patch, "machine.network.hostname") or others[0]["hostname"]
        network = patch["cluster"]["network"]
        yield from [
            ("pods", *network["podSubnets"]),
            ("services", *network["serviceSubnets"]),
            ("domain", network["dnsDomain"]),
        ]
        for subnet in dig(patch, "machine.kubelet.nodeIP.validSubnets") + dig(
            patch, "cluster.etcd.advertisedSubnets", []
        ):
            yield name, subnet.removesuffix("/32")
        yield from (("api", each["name"]) for each in others if "link" in each)


def platform_says(folder):
    values = dig(document(folder / "platform/package.yaml"), "spec.components.platform.values")
    network = values["networking"]
    yield from [
        ("pods", network["podCIDR"]),
        ("services", network["serviceCIDR"]),
        ("domain", network["clusterDomain"]),
        ("gateway", network["podGateway"]),
        ("members", network["kubeovn"]["MASTER_NODES"]),
        ("api", values["publishing"]["apiServerEndpoint"]),
    ]
    if installer := document(folder / "installer/values.yaml").get("cozystack"):
        yield "api", "{apiServerHost}:{apiServerPort}".format(**installer)
    for path in folder.glob("ansible/*"):
        for group in document(path).values():
            if variables := group.get("vars"):
                yield "members", variables["cozystack_master_nodes"]
                yield "api", "{cozystack_api_server_host}:{cozystack_api_server_port}".format(
                    **variables
                )


SAYS = {
    "k3s": k3s_says,
    "rke2": k3s_says,
    "k0s": k0s_says,
    "kubeadm": kubeadm_says,
    "talos": talos_says,
}


def control_planes(spec):
    return {name for name, node in spec["nodes"].items() if node.get("role") == "control-plane"}


def change_at_random(rng, spec):
    """Changes the spec, and returns the control planes that the change must reach."""
    kubernetes, nodes, members = spec["kubernetes"], spec["nodes"], control_planes(spec)
    # The founder stays, since a plan that replaces it is refused.
    one = rng.choice(sorted(members - {"cp1"}) or ["cp1"])
    kind = rng.choice(["version", "talos", "sans", "maxPods", "taint", "join", "leave", "disks"])
    if kind == "version":
        kubernetes["version"] = "1.34.9"
    elif kind == "talos" and "talosVersion" in kubernetes:
        kubernetes["talosVersion"] = kubernetes["talosVersion"][:-1] + "9"
    elif kind == "sans":
        kubernetes["sans"] = ["more.example.com"]
    elif kind == "maxPods":
        kubernetes["maxPods"] = 111
    elif kind == "disks":
        spec["storage"] = {"replicas": 1}
        for name in members:
            nodes[name]["dataDisks"] = ["/dev/sdb"]
    elif kind == "taint":
        nodes[one]["taints"] = ["new:PreferNoSchedule"]
        return {one}
    elif kind == "join":
        for number in (8, 9):
            nodes[f"cp{number}"] = random_node(rng, f"192.168.0.{number}") | {
                "role": "control-plane"
            }
        return {"cp8", "cp9"}
    elif kind == "leave" and one != "cp1":
        del nodes[one]
        return {one}
    else:
        return set()
    return members


class Properties(Case):
    def test_every_file_says_what_the_spec_says(self):
        rng = random.Random(4)
        for number in range(ROUNDS):
            distro = DISTROS[number % len(DISTROS)]
            spec = random_spec(rng, distro)
            kubernetes, nodes, folder = spec["kubernetes"], spec["nodes"], self.build(spec)
            wanted = (
                spec["network"]
                | {name: node["address"] for name, node in nodes.items()}
                | {
                    "api": host_port(kubernetes.get("api") or kubernetes["vip"]),
                    "supervisor": "https://%s:9345"
                    % host_port(kubernetes.get("api") or kubernetes["vip"]).split(":")[0],
                    "gateway": str(ipaddress.ip_network(spec["network"]["pods"])[1]),
                    "members": ",".join(
                        nodes[name]["address"] for name in sorted(control_planes(spec))
                    ),
                }
            )
            of_distro = list(SAYS[distro](folder))
            self.assertLessEqual({*nodes, *spec["network"]}, dict(of_distro).keys(), spec)
            for setting, value in [*of_distro, *platform_says(folder)]:
                said = host_port(value) if setting == "api" else value
                self.assertEqual(said, wanted[setting], (setting, spec))

    def test_plans_take_control_planes_one_at_a_time_between_gates(self):
        rng, delegated = random.Random(5), 0
        for number in range(2 * ROUNDS):
            old = random_spec(rng, DISTROS[number % len(DISTROS)])
            new = copy.deepcopy(old)
            changed = set().union(*(change_at_random(rng, new) for _ in range(rng.randint(1, 3))))
            members = control_planes(old) | control_planes(new)
            plan = cozyc_json("plan", self.write("old.spec", old), self.write("new.spec", new))
            steps, story = plan["steps"], (old, new, plan)
            self.assertNotIn("error", [each["severity"] for each in plan["diagnostics"]], story)
            self.assertLessEqual(
                changed & members, {name for step in steps for name in step["nodes"]}, story
            )
            actions, is_gated = [step["action"] for step in steps], False
            for position, step in enumerate(steps):
                touched = members.intersection(step["nodes"])
                if step.get("delegated"):
                    delegated += 1
                    self.assertEqual(
                        (actions[position - 1], actions[position + 1]), ("health-gate",) * 2, story
                    )
                else:
                    self.assertLessEqual(len(touched), 1, story)
                self.assertTrue(is_gated or not touched, story)
                is_gated = step["action"] == "health-gate" or is_gated and not touched
        self.assertGreater(delegated, 20)
