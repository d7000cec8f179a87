"""CRDs that the shared material lacks, as tables of their fields.

The facts are those of Cilium's pkg/k8s/apis/cilium.io/client/crds, and of the MetalLB 0.16 and
Piraeus 2.10 charts in Cozystack 1.6.2 (all Apache-2.0). A name with `!` is required, a tuple holds
the choices, and a range the bounds. Maps that cozyc never writes are left out.
"""
import re

ASN = range(1, 2**32)
LABELS = {"*": str}
TERM = {"key!": str, "operator!": ("In", "NotIn", "Exists", "DoesNotExist"), "values": [str]}
SELECTOR = {"matchLabels": LABELS, "matchExpressions": [TERM]}
PAIRING = ("Exists", "DoesNotExist", "In", "NotIn", "Same", "NotSame")
CILIUM_PEER = {
    "name!": str,
    "peerASN": range(2**32),
    "peerAddress": str,
    "peerConfigRef": {"name!": str},
}
SPECS = {
    "cilium.io/v2 CiliumLoadBalancerIPPool": {
        "allowFirstLastIPs": ("Yes", "No"),
        "blocks": [{"cidr": str, "start": str, "stop": str}],
        "disabled": bool,
        "serviceSelector": SELECTOR,
    },
    "cilium.io/v2alpha1 CiliumL2AnnouncementPolicy": {
        "externalIPs": bool,
        "interfaces": [str],
        "loadBalancerIPs": bool,
        "nodeSelector": SELECTOR,
        "serviceSelector": SELECTOR,
    },
    "cilium.io/v2 CiliumBGPClusterConfig": {
        "bgpInstances!": [{"name!": str, "localASN": ASN, "peers": [CILIUM_PEER]}],
        "nodeSelector": SELECTOR,
    },
    "cilium.io/v2 CiliumBGPPeerConfig": {
        "authSecretRef": str,
        "ebgpMultihop": range(1, 256),
        "families": [
            {
                "afi!": ("ipv4", "ipv6"),
                "safi!": ("unicast", "multicast"),
                "advertisements": SELECTOR,
            }
        ],
    },
    "cilium.io/v2 CiliumBGPAdvertisement": {
        "advertisements!": [
            {
                "advertisementType!": ("PodCIDR", "CiliumPodIPPool", "Service", "Interface"),
                "selector": SELECTOR,
                "service": {"addresses!": [("LoadBalancerIP", "ClusterIP", "ExternalIP")]},
            }
        ]
    },
    "metallb.io/v1beta1 BGPAdvertisement": {
        "aggregationLength": range(1, 2**31),
        "communities": [str],
        "ipAddressPools": [str],
        "nodeSelectors": [SELECTOR],
        "peers": [str],
    },
    "metallb.io/v1beta2 BGPPeer": {
        "ebgpMultiHop": bool,
        "myASN!": range(2**32),
        "nodeSelectors": [SELECTOR],
        "passwordSecret": {"name": str, "namespace": str},
        "peerASN": range(2**32),
        "peerAddress": str,
        "peerPort": range(1, 16385),
    },
    "piraeus.io/v1 LinstorNodeConnection": {
        "paths": [{"name!": str, "interface!": str}],
        "selector": [{"matchLabels!": [{"key!": str, "op": PAIRING, "values": [str]}]}],
    },
}


def schema_of(shape):
    if isinstance(shape, list):
        return {"type": "array", "items": schema_of(shape[0])}
    if isinstance(shape, tuple):
        return {"type": "string", "enum": list(shape)}
    if isinstance(shape, range):
        return {"type": "integer", "format": "int64", "minimum": shape[0], "maximum": shape[-1]}
    if not isinstance(shape, dict):
        return {"type": {str: "string", bool: "boolean"}[shape]}
    if "*" in shape:
        return {"type": "object", "additionalProperties": schema_of(shape["*"])}
    return {
        "type": "object",
        "properties": {name.rstrip("!"): schema_of(each) for name, each in shape.items()},
        "required": [name[:-1] for name in shape if name.endswith("!")],
    }


def definition(group, version, kind, scope, schema):
    plural = re.sub("ys$", "ies", kind.lower() + ("es" if kind.endswith("s") else "s"))
    served = {"name": version, "served": True, "storage": True}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{plural}.{group}"},
        "spec": {
            "group": group,
            "scope": scope,
            "names": {"kind": kind, "plural": plural},
            "versions": [served | {"schema": {"openAPIV3Schema": schema}}],
        },
    }


def definitions():
    for name, spec in SPECS.items():
        group, version, kind = name.replace("/", " ").split()
        scope = "Namespaced" if group == "metallb.io" else "Cluster"
        yield definition(group, version, kind, scope, schema_of({"spec": spec}))
