"""Links, groups, pools and BGP in a draft: how they are drawn, changed and written into its spec.

A draft holds only the choices, so that the changes of names and addresses need not know of them.
"""

import copy

from changes import DoesNotApply, pick

CARDS = [
    {"device": "eth0"},
    {"device": "eth1"},
    {"bond": {"devices": ["eth0", "eth1"]}},
    {"bond": {"devices": ["eth0", "eth1"], "mode": "active-backup"}},
]
MTUS = [1400, 1500, 9000]
ADDRESS_POOLS = [
    ["10.0.0.200-10.0.0.220"],
    {"lan": {"addresses": ["10.0.0.200-10.0.0.220"]}},
    {"lan": {"addresses": ["10.0.0.192/27"]}, "edge": {"addresses": ["198.51.100.16/28"]}},
    {"lan": {"addresses": ["10.0.0.210-10.0.0.220"], "announce": "bgp"}},
]
BGP = {"asn": 65001, "peers": [{"address": "10.0.0.1", "asn": 65000}]}
COLD_DISKS = [["/dev/sdd"], ["/dev/sdd", "/dev/sde"], ["/dev/sde"]]


def draw(rng, draft):
    if rng.random() < 0.5:
        return
    links = {"cards": rng.choice(CARDS), "mtu": rng.choice(MTUS), "san": rng.choice([0, 1, 1])}
    draft.hardware = {"links": links if rng.random() < 0.8 else None}
    draft.hardware["pools"] = rng.choice([None, *ADDRESS_POOLS])
    for name in draft.holders() if rng.random() < 0.5 else []:
        if rng.random() < 0.7:
            draft.nodes[name]["coldDisks"] = rng.choice(COLD_DISKS)


def change_links(rng, new, old):
    links = new.hardware.get("links")
    if not links:
        new.hardware["links"] = {"cards": rng.choice(CARDS), "mtu": 1500, "san": rng.randint(0, 1)}
        return
    part, choices = rng.choice([("cards", CARDS), ("mtu", MTUS), ("san", [0, 1, 2])])
    links[part] = rng.choice(choices)


def change_card(rng, new, old):
    if not new.hardware.get("links"):
        raise DoesNotApply
    new.nodes[pick(rng, new.named("worker"))]["links"] = {"lan": {"device": "eth2"}}


def change_servers(rng, new, old):
    new.hardware[rng.choice(["dns", "ntp"])] = ["10.0.0.2"]


def change_address_pools(rng, new, old):
    new.hardware["pools"] = rng.choice(ADDRESS_POOLS)


def change_cold_disks(rng, new, old):
    node = new.nodes[pick(rng, new.holders())]
    if not node.pop("coldDisks", None) or rng.random() < 0.6:
        node["coldDisks"] = rng.choice(COLD_DISKS)


def add_login(rng, new, old):
    new.hardware["login"] = "HUB_LOGIN"


WEIGHTS = {
    change_links: 4,
    change_card: 2,
    change_servers: 1,
    change_address_pools: 2,
    change_cold_disks: 3,
    add_login: 1,
}


def pools_of(node):
    """Of a draft's node."""
    pools = {"data": node.get("dataDisks"), "cold": node.get("coldDisks")}
    return {pool: disks for pool, disks in pools.items() if disks and pools["data"]}


def shrunk_pools(new, old):
    """Those that lose a disk on a node that keeps its name, or that no node keeps."""
    kept = {pool for node in new.nodes.values() for pool in pools_of(node)}
    return {
        pool
        for name, node in old.nodes.items()
        for pool, disks in pools_of(node).items()
        if pool not in kept
        or name in new.nodes
        and set(disks) - set(pools_of(new.nodes[name]).get(pool, []))
    }


def write_links(spec, links):
    del spec["defaults"]
    lan = links["cards"] | {"cidr": "10.0.0.0/24", "gateway": "10.0.0.1", "mtu": links["mtu"]}
    spec["network"]["links"] = {"lan": lan}
    if not links["san"]:
        return
    subnet = f"10.0.{links['san']}."
    spec["network"]["links"]["san"] = {"vlan": 7, "parent": "lan", "cidr": f"{subnet}0/24"}
    for node in spec["nodes"].values():
        node["addresses"] = {"san": node["address"].replace("10.0.0.", subnet)}
    if "storage" in spec:
        spec["storage"]["link"] = "san"


def write_storage(spec):
    pools = {name: pools_of(node) for name, node in spec["nodes"].items()}
    for node in spec["nodes"].values():
        node.pop("coldDisks", None)
    if not any("cold" in own for own in pools.values()):
        return
    spec["storage"] = spec.get("storage", {}) | {
        "pools": {"data": {}, "cold": {"type": "lvm-thin"}},
        "defaultPool": "data",
        "classes": {"bulk": {"pool": "cold", "replicas": 1}},
    }
    for name, own in pools.items():
        if own:
            spec["nodes"][name]["dataDisks"] = own


def write_address_pools(spec, pools):
    spec["network"]["loadBalancer"] = pools
    if "edge" in pools:
        pools["edge"]["announce"] = "bgp"
    if "bgp" in str(pools):
        spec["network"]["bgp"] = BGP


def spec_of(draft):
    spec, choices = copy.deepcopy((draft.spec, draft.hardware))
    spec["network"] = {key: choices[key] for key in ("dns", "ntp") if key in choices}
    write_storage(spec)
    if choices.get("links"):
        write_links(spec, choices["links"])
    if choices.get("pools"):
        write_address_pools(spec, choices["pools"])
    if "login" in choices:
        spec.setdefault("registries", {})["quay.io"] = {"credentialsFrom": choices["login"]}
    for node in spec["nodes"].values():
        if choices and node.get("labels") == {"tier": "gold"}:
            spec["groups"], node["groups"] = {"gold": {"labels": node.pop("labels")}}, ["gold"]
    return spec
