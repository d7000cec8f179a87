"""Measures cozyc beside Helm and Ansible, and exits with 1 if it misses a target.

The programs take turns in short rounds of hyperfine, so that a noisy machine slows all alike.
"""
import json
import os
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
COZYC, SHARED = os.environ["COZYC"], Path(os.environ["SHARED"])
OVERSIZED = [
    "bytes",
    "values",
    "aliases",
    "alias_bomb",
    "depth",
    "open_brackets",
    "nodes",
    "endless_range",
    "heavy_defaults",
    "chain",
    "layers",
    "packages",
    "instructions",
    "memory",
    "endless_loop",
    "endless_file",
]
SLIM = {"cozystack": "version: 1.7.0, variant: isp-slim-generic", "pods": "10.128.0.0/11"}
PASSTHROUGH = """
cozystack:
  overrides:
    networking: {cilium: {values: {cilium: {hubble: {enabled: true}}}}}
    metallb: {metallb: {values: {metallb: {speaker: {ignoreExcludeLB: true}}}}}
kubernetes:
  config:
  - machine: {sysctls: {vm.swappiness: "10"}, kubelet: {extraConfig: {cpuManagerPolicy: static}}}
    cluster: {apiServer: {extraArgs: {audit-log-maxage: "30"}}}
"""


def write_spec(path, name, nodes, cozystack="version: 1.6.2", pods="10.42.0.0/16"):
    last = f"10.1.{(nodes - 3) // 256}.{(nodes - 3) % 256}"
    Path(path).write_text(
        f"""
        name: {name}
        cozystack: {{{cozystack}}}
        kubernetes: {{distro: k3s, version: 1.34.3, api: 10.0.0.5}}
        network: {{pods: {pods}}}
        publishing: {{host: cozy.example.com}}
        nodes:
          cp1..3: {{role: control-plane, address: 10.0.0.10..12}}
          w1..{nodes - 3}: {{address: 10.1.0.1..{last}}}"""
    )


def write_layer(path, below, text):
    Path(path).write_text(f"extends: {below}\n{text}\n")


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
    write_layer(f"links-{nodes}.spec", f"{nodes}.spec", text)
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


def prepare():
    write_spec("five.spec", "five", 5)
    for nodes in (500, 5000):
        write_spec(f"{nodes}.spec", "large", nodes, **SLIM)
    write_layer("talos.spec", "five.spec", "kubernetes: {distro: talos, talosVersion: 1.12.1}")
    write_layer("passthrough.spec", "talos.spec", PASSTHROUGH)
    os.mkdir("fleet")
    for number in range(1000):
        write_spec(f"fleet/{number}.spec", f"c{number}", 5)
    shutil.copytree(SHARED / "upstream/cozystack/1.6.2/platform/sources", "chart/templates")
    Path("chart/Chart.yaml").write_text("{apiVersion: v2, name: sources, version: 1.6.2}")


def medians(commands, rounds, runs):
    """Seconds for each command. Each run writes into a folder that does not exist yet."""
    times = [[] for _ in commands]
    for _ in range(rounds):
        subprocess.run(
            [
                "hyperfine",
                "--shell=none",
                "--style=none",
                "--warmup=1",
                f"--runs={runs}",
                "--prepare=rm -rf out",
                "--export-json=times.json",
                *commands,
            ],
            check=True,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"LC_ALL": "C.UTF-8"},
        )
        for found, result in zip(times, json.loads(Path("times.json").read_text())["results"]):
            found += result["times"]
    return [statistics.median(each) for each in times]


def peak_megabytes(command):
    shutil.rmtree("out", ignore_errors=True)
    subprocess.run(
        ["time", "-f%M", "-opeak", *shlex.split(command)], check=True, capture_output=True
    )
    return int(Path("peak").read_text()) / 1024


def seconds_to_refuse(name):
    os.mkdir(name)
    helpers = f". {HERE}/../system/expect.sh; . {HERE}/../system/oversized.sh"
    subprocess.run(["sh", "-c", f"{helpers}; make_{name} 1"], cwd=name, check=True)
    start = time.monotonic()
    done = subprocess.run(
        ["sh", "-c", f"ulimit -v 524288; exec {COZYC} check in.spec"], cwd=name, capture_output=True
    )
    assert done.returncode == 1, name
    return time.monotonic() - start


def measure():
    """Yields (what, figure, least, most)."""
    build, helm = f"{COZYC} build five.spec", "helm template chart"
    playbook = (
        f"ansible-playbook -i cp1,cp2,cp3,w1,w2 {HERE}/playbook.yaml -e out={os.getcwd()}/out"
    )
    ours, helms = medians([build, helm], rounds=10, runs=10)
    (ansibles,) = medians([playbook], rounds=1, runs=3)
    yield "five-node build, ms", ours * 1000, None, None
    yield "helm template, ms", helms * 1000, None, None
    yield "ansible-playbook, ms", ansibles * 1000, None, None
    yield "times faster than Helm", helms / ours, 7, None
    yield "times faster than Ansible", ansibles / ours, 200, None
    yield "five-node build, MB", peak_megabytes(build), None, 10
    small, large = medians([f"{COZYC} check {nodes}.spec" for nodes in (500, 5000)], 5, 4)
    yield "check of 5,000 nodes, ms", large * 1000, None, None
    yield "that, in checks of 500 nodes", large / small, None, 12
    yield "build of 5,000 nodes, MB", peak_megabytes(f"{COZYC} build 5000.spec"), None, 100
    small, large = medians([build_with_links(500), build_with_links(5000)], rounds=3, runs=1)
    yield "build of 5,000 with links, ms", large * 1000, None, None
    yield "that, in builds of 500", large / small, None, 12
    yield "that, MB", peak_megabytes(build_with_links(5000)), None, 150
    talos = "cozystack: {variant: isp-slim}\nkubernetes: {distro: talos, talosVersion: 1.13.6}"
    write_layer("links-talos.spec", "links-5000.spec", talos)
    yield "that on Talos, MB", peak_megabytes(f"{COZYC} build links-talos.spec"), None, 150
    bare, full = medians(
        [f"{COZYC} check {name}.spec" for name in ("talos", "passthrough")], 10, 10
    )
    yield "check with passthrough, ms", full * 1000, None, None
    yield "that, in checks without", full / bare, None, 2
    small, large = medians([check_of_tenants(50), check_of_tenants(500)], rounds=5, runs=3)
    yield "check of 500 tenants, 5,000 apps, ms", large * 1000, None, None
    yield "that, in checks of a tenth", large / small, None, 12
    yield "that, MB", peak_megabytes(check_of_tenants(500)), None, 150
    yield "static binary, MB", os.path.getsize(f"{COZYC}-static") / 1e6, None, 4
    for verb, nodes, plan in ("leaving", 2000, plan_of_leaving), ("joining", 4000, plan_of_joining):
        small, large = medians([plan(nodes // 10), plan(nodes)], rounds=3, runs=2)
        yield f"plan of {nodes:,} nodes {verb}, ms", large * 1000, None, None
        yield "that, in plans of a tenth", large / small, None, 12
        yield "that, MB", peak_megabytes(plan(nodes)), None, 200
    specs = " ".join(map(str, sorted(Path("fleet").iterdir())))
    (fleet,) = medians([f"{COZYC} build -j 2 {specs}"], rounds=1, runs=3)
    yield "1,000 specs with -j 2, ms", fleet * 1000, None, None
    yield "that, in Helm runs", fleet / helms, None, 60
    yield "slowest refusal past a limit, ms", max(
        map(seconds_to_refuse, OVERSIZED)
    ) * 1000, None, 1000


def main():
    missed = False
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        prepare()
        for what, figure, least, most in measure():
            target = f"at least {least}" if least else f"at most {most}" if most else ""
            misses = bool(least and figure < least or most and figure > most)
            print(f"{what:36}{figure:8.1f}  {target}{'  MISSED' * misses}".rstrip(), flush=True)
            missed |= misses
    return missed


if __name__ == "__main__":
    sys.exit(main())
