# Rack 4, top.
# talm: nodes=["203.0.113.11"], endpoints=["203.0.113.11"], templates=["templates/controlplane.yaml"]
machine:
  type: controlplane
  nodeLabels:
    node.kubernetes.io/exclude-from-external-load-balancers: {$patch: delete}
    rack: "4"
  kubelet:
    nodeIP: {validSubnets: [10.5.0.0/24]}
    extraConfig: {maxPods: 512}
  files:
    - path: /etc/cri/conf.d/20-customization.part
      op: create
      permissions: 0o0
      content: |
        [plugins]
          [plugins."io.containerd.grpc.v1.cri"]
            device_ownership_from_security_context = true
          [plugins."io.containerd.cri.v1.runtime"]
            device_ownership_from_security_context = true
  install: {disk: /dev/nvme0n1, image: "ghcr.io/cozystack/cozystack/talos:v1.12.6"}
cluster:
  controlPlane: {endpoint: "https://10.5.0.5:6443"}
  network: {cni: {name: none}}
  proxy: {disabled: true}
  allowSchedulingOnControlPlanes: true
---
{apiVersion: v1alpha1, kind: HostnameConfig, hostname: cp1}
---
{apiVersion: v1alpha1, kind: RegistryMirrorConfig, name: docker.io, endpoints: [url: "https://mirror.example.com"]}
---
{apiVersion: v1alpha1, kind: ResolverConfig, nameservers: [address: 10.5.0.2]}
---
apiVersion: v1alpha1
kind: BondConfig
name: bond0
links: [eno1, eno2]
bondMode: 802.3ad
lacpRate: fast
miimon: 100
updelay: 200
downdelay: 200
addresses: [address: 203.0.113.11/26]
routes: [gateway: 203.0.113.1]
---
{apiVersion: v1alpha1, kind: VLANConfig, name: bond0.40, parent: bond0, vlanID: 40, mtu: 1400, addresses: [address: 10.5.0.11/24]}
---
{apiVersion: v1alpha1, kind: Layer2VIPConfig, name: 10.5.0.5, link: bond0.40}
