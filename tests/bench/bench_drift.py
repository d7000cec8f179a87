"""`drift` is linear in nodes, packages, labels and differences, and reads a dump in 500 MB."""
import json
import subprocess
import textwrap
from pathlib import Path

import yaml
from bench_import import own_packages
from measure import COZYC, Row, growth, medians, peak_megabytes, write_layer, write_spec

# hyperfine and time want the status 0.
DRIFTED = f"sh -c '{COZYC} drift \"$0\" \"$1\"; [ $? = 1 ]'"


def managed(tree):
    """The fieldsV1 of a tree."""
    if not isinstance(tree, dict):
        return {}
    return {f"f:{key}": managed(value) for key, value in tree.items()}


def real_node():
    """As a kubelet, Kube-OVN and KubeVirt leave one. NAME and ADDRESS stand for its own."""
    labels = {f"kubernetes.io/{key}": "NAME" for key in ("hostname", "os", "arch")}
    labels |= {f"cpu-feature.node.kubevirt.io/feature-{number}": "true" for number in range(90)}
    labels |= {f"example.com/label-{number}": "a" for number in range(10)}
    notes = {f"ovn.kubernetes.io/note-{number}": "100.64.0.0/16" for number in range(8)}
    condition = {"status": "False", "reason": "KubeletHasSufficientMemory", "message": "it has" * 6}
    condition |= dict.fromkeys(("lastHeartbeatTime", "lastTransitionTime"), "2026-01-02T03:04:05Z")
    image = "ghcr.io/cozystack/cozystack/image-%d"
    sizes = dict.fromkeys(("cpu", "memory", "pods", "hugepages-1Gi", "ephemeral-storage"), "110")
    facts = "architecture bootID containerRuntimeVersion kernelVersion machineID osImage systemUUID"
    status = {
        "addresses": [{"type": "InternalIP", "address": "ADDRESS"}],
        "allocatable": sizes,
        "capacity": dict(sizes),
        "conditions": [condition | {"type": f"Pressure{number}"} for number in range(5)],
        "images": [
            {"names": [f"{image % number}@sha256:{'0a' * 32}", image % number], "sizeBytes": 10**8}
            for number in range(50)
        ],
        "nodeInfo": dict.fromkeys(facts.split(), "0a" * 16) | {"kubeletVersion": "v1.34.3+k3s1"},
    }
    metadata = {"annotations": notes, "labels": labels | {"ROLE": "true"}, "name": "NAME"}
    owners = [{"metadata": metadata}, {"status": status}]
    fields = [{"manager": "kubelet", "fieldsV1": managed(part)} for part in owners]
    metadata = metadata | {"managedFields": fields, "uid": "NAME"}
    return {"apiVersion": "v1", "kind": "Node", "metadata": metadata, "status": status}


def write_dump(path, count):
    """The nodes of `write_spec`, as kubectl prints them."""
    if path.endswith(".json"):
        item = textwrap.indent(json.dumps(real_node(), indent=4), " " * 8)
        start, between, end = '{"apiVersion": "v1", "items": [\n', ",\n", '], "kind": "List"}\n'
    else:
        item = yaml.safe_dump([real_node()])
        start, between, end = "apiVersion: v1\nitems:\n", "", "kind: List\n"
    role = "node-role.kubernetes.io/control-plane"
    nodes = [(f"cp{number + 1}", f"10.0.0.{10 + number}", role) for number in range(3)]
    nodes += [(f"w{n}", f"10.1.{n // 256}.{n % 256}", "worker") for n in range(1, count - 2)]
    with open(path, "w") as out:
        for number, (name, address, label) in enumerate(nodes):
            text = item.replace("NAME", name).replace("ADDRESS", address).replace("ROLE", label)
            out.write((between if number else start) + text)
        out.write(end)


def bench_dumps():
    for count in 500, 5000:
        write_spec(f"{count}.spec", "a", count, pods="10.128.0.0/10")
        write_dump(f"{count}.yaml", count)
    write_dump("5000.json", 5000)
    small, large = (f"{COZYC} drift {count}.spec {count}.yaml" for count in (500, 5000))
    yield from growth("drift of 5,000 real nodes as YAML", small, large)
    for path in "5000.yaml", "5000.json":
        size = Path(path).stat().st_size // 2**20
        for command in "drift 5000.spec", "import":
            megabytes = peak_megabytes(f"{COZYC} {command} {path}")
            yield Row(f"{command.split()[0]} of {path} ({size} MiB), MB", megabytes, most=500)
    subprocess.run(["truncate", "--size=513M", "5000.json"], check=True)
    refusal = medians([f"{DRIFTED} 5000.spec 5000.json"], rounds=1, runs=1)[0]
    yield Row("the refusal of a dump of 513 MiB, ms", refusal * 1000, most=1000)


def bench_differences():
    """Each label differs."""
    write_spec("base.spec", "a", 5)
    for count in 1000, 10000:
        keys = [f"example.com/l{number}" for number in range(count)]
        wanted = {"nodes": {"cp1": {"labels": dict.fromkeys(keys, "a")}}}
        write_layer(f"{count}.spec", "base.spec", yaml.safe_dump(wanted))
        metadata = {"name": "cp1", "labels": dict.fromkeys(keys, "b")}
        node = {"apiVersion": "v1", "kind": "Node", "metadata": metadata}
        Path(f"{count}.json").write_text(json.dumps(node))
    small, large = (f"{DRIFTED} {count}.spec {count}.json" for count in (1000, 10000))
    yield from growth("drift of 10,000 labels", small, large)


def bench_stalled_packages():
    """Each waits, and its PackageSource differs."""
    write_spec("base.spec", "a", 5)
    waiting = {"conditions": [{"type": "Ready", "status": "False"}]}
    for count in 180, 1800:
        dump = own_packages(count)
        dump["items"] = [each | {"status": waiting} for each in dump["items"]]
        Path(f"{count}.json").write_text(json.dumps(dump))
        source = {"kind": "GitRepository", "name": "other"}
        packages = {
            f"acme.p{n}": {
                "source": dict(source),
                "components": {"main": {"path": "chart", "namespace": f"p{n}"}},
            }
            for n in range(count)
        }
        write_layer(f"{count}.spec", "base.spec", yaml.safe_dump({"packages": packages}))
    small, large = (f"{DRIFTED} {count}.spec {count}.json" for count in (180, 1800))
    yield from growth("drift of 1,800 own packages", small, large)
