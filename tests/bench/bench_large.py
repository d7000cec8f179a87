"""Large clusters: time must grow in step with the input, and memory stay bounded."""
import json
from pathlib import Path

from measure import COZYC, Row, growth, peak_megabytes, write_layer, write_spec

SLIM = {"cozystack": "version: 1.7.0, variant: isp-slim-generic", "pods": "10.128.0.0/11"}


def plain_spec(nodes):
    write_spec(f"{nodes}.spec", "large", nodes, **SLIM)
    return f"{nodes}.spec"


def build_with_links(nodes):
    """A command that builds so many nodes with a bond and two VLANs."""
    last = f"{(nodes - 3) // 256}.{(nodes - 3) % 256}"
    links = """network:
  links:
    public: {bond: {devices: [eno1, eno2]}, cidr: 172.16.0.0/15, gateway: 172.16.0.1}
    cluster: {vlan: 4000, parent: public, cidr: 10.0.0.0/15, mtu: 1400}
    storage: {vlan: 4001, parent: public, cidr: 172.18.0.0/15, mtu: 1400}
nodes:
  cp1..3: {addresses: {public: 172.16.0.10..12, storage: 172.18.0.10..12}}
"""
    workers = f"{{public: 172.17.0.1..172.17.{last}, storage: 172.19.0.1..172.19.{last}}}"
    text = f"{links}  w1..{nodes - 3}: {{addresses: {workers}}}"
    write_layer(f"links-{nodes}.spec", plain_spec(nodes), text)
    return f"{COZYC} build links-{nodes}.spec"


def plan_of_leaving(nodes):
    """A command in which so many nodes leave a cluster with a tenth as many own packages."""
    packages = "packages:" + "".join(
        f"\n  acme.p{number}: {{source: {{kind: GitRepository, name: acme}},"
        f" components: {{main: {{path: charts/p{number}, namespace: p{number}}}}}}}"
        for number in range(nodes // 10)
    )
    for side, size in ("before", nodes + 5), ("after", 5):
        write_spec(f"{side}-{nodes}.base", "large", size, **SLIM)
        write_layer(f"{side}-{nodes}.spec", f"{side}-{nodes}.base", packages)
    return f"{COZYC} plan before-{nodes}.spec after-{nodes}.spec --script rollout.sh"


def plan_of_joining(nodes):
    """A command in which so many nodes with disks join."""
    for side, size in ("small", 6), ("grown", nodes + 6):
        write_spec(f"{side}-{nodes}.base", "large", size, **SLIM)
        disks = f"nodes: {{w1..{size - 3}: {{dataDisks: [/dev/disk/by-id/data]}}}}"
        write_layer(f"{side}-{nodes}.spec", f"{side}-{nodes}.base", disks)
    return f"{COZYC} plan small-{nodes}.spec grown-{nodes}.spec --script rollout.sh"


def check_of_tenants(count):
    """A command that checks so many tenants, of which half are children, with ten apps each."""
    apps = {
        "Bucket": {"files": {"users": {"app": {}}}},
        "Kafka": {"events": {"kafka": {"size": "20Gi"}}},
        "Kubernetes": {"apps": {"addons": {"certManager": {"enabled": True}}}},
        "KubernetesNodes": {"apps-md0": {"cluster": "apps", "minReplicas": 1}},
        "Postgres": {name: {"replicas": 3, "size": "50Gi"} for name in ("orders", "users")},
        "RabbitMQ": {"jobs": {"resourcesPreset": "s1.small"}},
        "Redis": {"cache": {}},
        "VMDisk": {"web": {"storage": "40Gi", "source": {"upload": {}}}},
        "VMInstance": {"web": {"disks": [{"name": "web"}], "external": True}},
    }
    parent = {"resourceQuotas": {"cpu": 200}, "apps": apps, "tenants": {"dev": {"apps": apps}}}
    layer = {
        "cozystack": {"version": "1.7.3"},
        "network": {"loadBalancer": ["10.2.0.0/20"]},
        "rootTenant": dict.fromkeys(["etcd", "ingress", "seaweedfs"], True),
        "defaults": {"all": {"dataDisks": ["/dev/sdb"]}},
        "tenants": {f"t{number}": parent for number in range(count // 2)},
    }
    Path(f"tenants-{count}.spec").write_text(json.dumps({"extends": "five.spec", **layer}))
    return f"{COZYC} check --strict tenants-{count}.spec"


def bench_nodes():
    small, large = plain_spec(500), plain_spec(5000)
    check = f"{COZYC} check"
    yield from growth("check of 5,000 nodes", f"{check} {small}", f"{check} {large}", rounds=11)
    build = f"{COZYC} build {large} -o kept"
    yield Row("build of 5,000 nodes, MB", peak_megabytes(build), most=100)
    yield Row("that again, into the full folder, MB", peak_megabytes(build), most=110)


def bench_links():
    small, large = build_with_links(500), build_with_links(5000)
    yield from growth("build of 5,000 with links", small, large, megabytes=150)
    talos = "cozystack: {variant: isp-slim}\nkubernetes: {distro: talos, talosVersion: 1.13.6}"
    write_layer("talos.spec", "links-5000.spec", talos)
    yield Row("that on Talos, MB", peak_megabytes(f"{COZYC} build talos.spec"), most=150)


def bench_tenants():
    write_spec("five.spec", "five", 5)
    small, large = check_of_tenants(50), check_of_tenants(500)
    yield from growth("check of 500 tenants, 5,000 apps", small, large, rounds=5, megabytes=150)


def bench_plan_of_leaving():
    small, large = plan_of_leaving(200), plan_of_leaving(2000)
    yield from growth("plan of 2,000 nodes leaving", small, large, megabytes=200)


def bench_plan_of_joining():
    small, large = plan_of_joining(400), plan_of_joining(4000)
    yield from growth("plan of 4,000 nodes joining", small, large, megabytes=200)
