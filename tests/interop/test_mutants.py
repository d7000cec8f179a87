"""Mutants of valid passthrough, judged by cozyc and by the real talosctl and kubeadm.

MUTANT_SEED picks other mutants. MUTANT_LOG names a file for each one on which the two disagree.
"""
import itertools
import json
import os
import random
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import yaml

import mutations
from support import Case, cozyc, cozyc_json, documents, run

SEEDS = Path(__file__).parent / "seeds"
SEED = int(os.environ.get("MUTANT_SEED", "1"))
LEAST_CAUGHT = 0.95

# What the validators pass and a later step is certain to refuse, by the path that an error is at.
FAILS_LATER = {
    r"KubeletConfiguration\.|machine\.kubelet\.extraConfig\.": "the kubelet does not start",
    r"ClusterConfiguration\.\w+\.extra(Volumes|Envs)\.": "the kubelet refuses the static pod",
    r"ClusterConfiguration\.\w+\.extraArgs\.|cluster\.\w+\.extraArgs\.": "its program exits",
    r"\w+\.nodeRegistration\.kubeletExtraArgs\.|machine\.kubelet\.extraArgs\.": "nor the kubelet",
    r"cluster\.apiServer\.(auditPolicy|admissionControl)": "the API server does not start",
    r"cluster\.\w+\.(resources|extraVolumes)\.": "there is no valid static pod",
    r"machine\.kubelet\.extraMounts\.": "the kubelet's container does not start",
    r"cluster\.scheduler\.config\.": "the scheduler does not start",
    r"Layer2VIPConfig\.kind": "a worker has no etcd in which to win the VIP",
    r"machine\.files\.": "the boot fails",
    r"EventSinkConfig\.endpoint": "no host has that name",
    r"ClusterConfiguration\.etcd\.external($|\.endpoints)": "the API server has no etcd to dial",
    r"JoinConfiguration\.discovery\.bootstrapToken\.apiServerEndpoint": "no host has that name",
}


def path_at(node, column):
    """The keys that lead to a column of a document that is all on one line."""
    if isinstance(node, yaml.MappingNode):
        children = [(key.value, key.start_mark, value) for key, value in node.value]
    elif isinstance(node, yaml.SequenceNode):
        children = [(str(n), item.start_mark, item) for n, item in enumerate(node.value)]
    else:
        return []
    for key, start, value in children:
        if start.column <= column < value.end_mark.column:
            return [key, *path_at(value, column)]
    return []


class Verdict(NamedTuple):
    name: str
    documents: list
    findings: list
    refusal: str

    def errors(self):
        return [each for each in self.findings if each["severity"] == "error"]

    def fails_later(self):
        return all(
            any(re.match(pattern, error["path"]) for pattern in FAILS_LATER)
            for error in self.errors()
        )

    def __str__(self):
        said = [
            f"{each['severity']} at {each['path']}: {each['message']}" for each in self.findings
        ]
        return f"{self.name} {json.dumps(self.documents)}\n  tool: {self.refusal}\n  cozyc: {said}"


def laid_over(base, given):
    if isinstance(base, dict) and isinstance(given, dict):
        whole = base | {key: laid_over(base.get(key), value) for key, value in given.items()}
        return {key: value for key, value in whole.items() if value is not None}
    if isinstance(base, list) and isinstance(given, list):
        return base + given
    return given


class Mutants(Case):
    """The tool gets what cozyc built, or, if cozyc refuses, the passthrough on a bare build."""

    def judge(self, name, passthrough, node="cp1"):
        spec = self.write(f"{name}/a.spec", self.spec(passthrough, node))
        findings = cozyc_json("check", spec)["diagnostics"]
        self.assertNotIn("internal-error", [each["code"] for each in findings], passthrough)
        tree = yaml.compose(spec.read_text(), yaml.CSafeLoader)
        for finding in findings:
            path = path_at(tree, finding["column"] - 1)
            if "config" in path[:-1]:
                _, number, *path = itertools.dropwhile(lambda key: key != "config", path)
                path.insert(0, str(passthrough[int(number)].get("kind", "")))
            finding["path"] = ".".join(path).lstrip(".")
        if any(each["severity"] == "error" for each in findings):
            refusal = self.refusal(name, self.bare, passthrough, node)
        else:
            cozyc("build", spec, "-o", spec.parent)
            refusal = self.refusal(name, spec.parent / "demo", [], node)
        return Verdict(name, passthrough, findings, " ".join(refusal.split()))

    def compare(self, tool, count):
        seeds = documents(SEEDS / f"{tool}.yaml")
        self.bare = self.build(self.spec([], "cp1"))
        stream = itertools.islice(mutations.mutants(random.Random(SEED), seeds), count)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            originals = list(pool.map(self.judge, map(str, range(len(seeds))), zip(seeds)))
            mutants = [
                (f"{edit}-{number}", mutant, "cp1" if number % 8 else "w1")
                for number, (edit, mutant) in enumerate(stream)
            ]
            verdicts = list(pool.map(self.judge, *zip(*mutants)))
        self.assertEqual([str(each) for each in originals if each.refusal or each.errors()], [])
        usual = {(each["code"], each["message"]) for seed in originals for each in seed.findings}

        refused = [each for each in verdicts if each.refusal]
        missed = [
            verdict
            for verdict in refused
            if all((each["code"], each["message"]) in usual for each in verdict.findings)
        ]
        stricter = [each for each in verdicts if not each.refusal and each.errors()]
        wrong = [each for each in stricter if not each.fails_later()]
        print(
            f"\n{tool}, seed {SEED}: of {len(refused)} mutants that it refuses, cozyc finds "
            f"{len(refused) - len(missed)}. Of {count - len(refused)} that it accepts, cozyc "
            f"refuses {len(stricter) - len(wrong)} that fail later, and {len(wrong)} others."
        )
        if "MUTANT_LOG" in os.environ:
            with open(os.environ["MUTANT_LOG"], "a") as log:
                for verdict in missed + stricter:
                    label = (
                        "missed" if verdict.refusal else "wrong" if verdict in wrong else "later"
                    )
                    print(label, verdict, file=log)
        self.assertEqual([str(each) for each in wrong], [])
        self.assertGreaterEqual(1 - len(missed) / len(refused), LEAST_CAUGHT)
        # Either kind must be common, or one of the two figures would say nothing.
        self.assertTrue(count / 4 < len(refused) < count * 3 / 4)

    def common_spec(self, kubernetes):
        return {
            "name": "demo",
            "cozystack": {"version": "1.6.2"},
            "kubernetes": {"version": "1.34.3", "api": "192.0.2.5"} | kubernetes,
            "publishing": {"host": "demo.example.com"},
            "rules": {"secret-in-spec": "ignore"},
            "nodes": {
                "cp1": {"role": "control-plane", "address": "192.0.2.10"},
                "w1": {"address": "192.0.2.20"},
            },
        }


class TalosMutants(Mutants):
    def spec(self, passthrough, node):
        spec = self.common_spec({"distro": "talos", "talosVersion": "1.12.6"})
        spec["nodes"][node]["config"] = list(passthrough)
        return spec

    def refusal(self, name, built, passthrough, node):
        patches = [self.stock[node], "--patch", f"@{built}/talos/{node}.yaml"]
        for number, document in enumerate(passthrough):
            patches += ["--patch", f"@{self.write(f'{name}/{number}.yaml', document)}"]
        config = self.scratch / name / "machine.yaml"
        done = run("talosctl", "machineconfig", "patch", *patches, "-o", config, status=None)
        if done.returncode == 0:
            done = run(
                "talosctl", "validate", "--mode=metal", "--strict", "-c", config, status=None
            )
        return done.stderr if done.returncode else ""

    def test_mutants_of_talos_passthrough(self):
        self.stock = {"cp1": self.scratch / "controlplane.yaml", "w1": self.scratch / "worker.yaml"}
        run(
            *"talosctl gen config demo https://192.0.2.5:6443 --talos-version v1.12".split(),
            *"--kubernetes-version 1.34.3 --with-docs=false --with-examples=false".split(),
            *("-t", "controlplane,worker", "-o", self.scratch),
        )
        self.compare("talos", 500)


class KubeadmMutants(Mutants):
    def spec(self, passthrough, _):
        return self.common_spec({"distro": "kubeadm", "config": list(passthrough)})

    def refusal(self, name, built, passthrough, _):
        whole = documents(built / "kubeadm/cp1.yaml") + documents(built / "kubeadm/w1.yaml")
        for given in passthrough:
            kinds = [each.get("kind") for each in whole]
            if given.get("kind") in kinds:
                position = kinds.index(given.get("kind"))
                whole[position] = laid_over(whole[position], given)
            else:
                whole.append(given)
        # kubeadm wants the discovery file to exist, so the copy names one of the test's.
        text = "\n---\n".join(map(json.dumps, whole))
        text = text.replace("/etc/kubernetes/discovery.conf", str(self.write("discovery.conf", "")))
        config = self.write(f"{name}/kubeadm.yaml", "---\n" + text)
        done = run("kubeadm", "config", "validate", "--config", config, status=None)
        return done.stderr if done.returncode else ""

    def test_mutants_of_kubeadm_passthrough(self):
        self.compare("kubeadm", 500)
