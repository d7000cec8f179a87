"""A machine's config, and what Talos does and refuses when it gets one."""
import difflib
import subprocess
from base64 import b64decode
from urllib.parse import urlsplit

import yaml

from .messages import TALOSCTL, Refusal

# From Runtime.CanApplyImmediate. All of `cluster`, and every other document, needs no reboot.
IMMEDIATE = """ca acceptedCAs time certSANs install network sysfs sysctls logging controlPlane
kubelet kernel registries pods seccompProfiles nodeAnnotations nodeLabels nodeTaints"""
IMMEDIATE_FEATURES = "kubernetesTalosAPIAccess kubePrism hostDNS imageCache"
# Talos 1.N runs Kubernetes from 1.(N + 18) to 1.(N + 23).
KUBERNETES_FROM_TALOS = range(18, 24)


def tag_of(image):
    return image.rpartition(":v")[2]


def minor(version):
    return int(version.split(".")[1])


def without(mapping, keys):
    return {key: value for key, value in mapping.items() if key not in keys.split()}


class Config:
    def __init__(self, text):
        self.text = text
        self.documents = [each for each in yaml.load_all(text, yaml.CSafeLoader) if each]
        main = next(each for each in self.documents if "machine" in each)
        self.machine, self.cluster = main["machine"], main["cluster"]
        self.is_control_plane = self.machine["type"] == "controlplane"
        self.endpoint = self.cluster["controlPlane"]["endpoint"]
        self.endpoint_host = urlsplit(self.endpoint).hostname

    def of_kind(self, kind):
        return [each for each in self.documents if each.get("kind") == kind]

    @property
    def hostname(self):
        return (self.of_kind("HostnameConfig") or [self.machine["network"]])[0]["hostname"]

    @property
    def vip(self):
        interfaces = self.machine.get("network", {}).get("interfaces", [])
        listed = [each["vip"]["ip"] for each in interfaces if "vip" in each]
        return next(iter(listed + [each["name"] for each in self.of_kind("Layer2VIPConfig")]), None)

    def fixed_at_boot(self):
        features = without(self.machine["features"], IMMEDIATE_FEATURES)
        return without(self.machine, IMMEDIATE) | {"features": features}

    def difference(self, other):
        """With the lines around it, as upstream gives it, and so with secrets."""
        before, after = (yaml.dump_all(c.documents, Dumper=yaml.CSafeDumper) for c in (self, other))
        return "\n".join(difflib.unified_diff(before.splitlines(), after.splitlines(), n=99))


def validated(content, talos_version):
    words = TALOSCTL, "validate", "--mode", "metal", "--config", "/dev/stdin"
    done = subprocess.run(words, input=content, capture_output=True)
    if done.returncode:
        raise Refusal("INVALID_ARGUMENT", done.stderr.decode())
    config = Config(content.decode())
    kubernetes = tag_of(config.machine["kubelet"]["image"])
    if minor(kubernetes) - minor(talos_version) not in KUBERNETES_FROM_TALOS:
        raise Refusal("INVALID_ARGUMENT", f"kubelet image is not valid: {kubernetes}")
    if minor(talos_version) < 12 and config.of_kind("HostnameConfig"):
        raise Refusal("INVALID_ARGUMENT", '"HostnameConfig" "v1alpha1": not registered')
    return config


def pem(encoded):
    """Talos labels an Ed25519 key in a way of its own, though the key is PKCS 8."""
    return b64decode(encoded).replace(b"ED25519 PRIVATE", b"PRIVATE")
