"""The kubelet's static pods. Each runs as a plain process, which outlives the kubelet."""
import hashlib
from pathlib import Path

import yaml

from .common import TOOLS, ask_manager, run_detached, stop_detached

HASH = "kubernetes.io/config.hash"


class StaticPods:
    def __init__(self, node, folder):
        self.node, self.folder, self.texts, self.pods = node, Path(folder), None, {}
        self.are_mirrored = False

    def words(self, pod):
        container = pod["spec"]["containers"][0]
        name, *flags = container["command"] + container.get("args", [])
        return [TOOLS / "bin" / name, *flags]

    def run(self):
        texts = [path.read_bytes() for path in sorted(self.folder.glob("[!.]*"))]
        if texts == self.texts:
            return
        self.texts, self.pods, self.are_mirrored = texts, {}, not texts
        for text in texts:
            pod, digest = yaml.load(text, yaml.CSafeLoader), hashlib.md5(text).hexdigest()
            self.pods[digest] = pod
            # With the hash among its words, any change of the file restarts it.
            run_detached(f"pod-{pod['metadata']['name']}", ["env", f"H={digest}", *self.words(pod)])
        wanted = [f"pod-{pod['metadata']['name']}.service" for pod in self.pods.values()]
        for unit in ask_manager("names"):
            if unit.startswith("pod-") and unit not in wanted:
                stop_detached(unit.removesuffix(".service"))

    def mirror(self, api, bound):
        """Makes the mirror pods among those that are `bound` to this node match the files."""
        mirrored = set()
        for pod in bound:
            digest = pod["metadata"].get("annotations", {}).get(HASH)
            if digest and digest not in self.pods:
                path = "/api/v1/namespaces/{namespace}/pods/{name}".format(**pod["metadata"])
                api.delete(f"{path}?gracePeriodSeconds=0")
            mirrored.add(digest)
        self.are_mirrored = mirrored - {None} == self.pods.keys()
        for digest in self.pods.keys() - mirrored:
            pod = self.pods[digest]
            uid = (api.get(f"/api/v1/nodes/{self.node}") or {}).get("metadata", {}).get("uid")
            owner = {"apiVersion": "v1", "kind": "Node", "name": self.node, "uid": uid}
            marks = {HASH: digest, "kubernetes.io/config.mirror": digest}
            metadata = pod["metadata"] | {
                "name": f"{pod['metadata']['name']}-{self.node}",
                "annotations": pod["metadata"].get("annotations", {}) | marks,
                "ownerReferences": [owner | {"controller": True}],
            }
            mirror = {"metadata": metadata, "spec": pod["spec"] | {"nodeName": self.node}}
            api.ensure(f"/api/v1/namespaces/{metadata['namespace']}/pods", mirror)
