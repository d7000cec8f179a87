# What the platform passes to its children, for the tests.
# Written by `python3 -m tools.generate cozystack`. docs/upstream.md describes the form.
# The facts come from the Cozystack project and the charts that it ships (Apache-2.0).
backupstrategy-controller/backupstrategy-controller: {since: 1.5.4, backupStorage: {region: eu-1}}
cozystack-engine/cozystack-api:
  cozystackAPI: {nodeSelector: {node-role.kubernetes.io/control-plane: "true"}}
cozystack-engine/cozystack-controller: {since: 1.7.0, cozystackController: {disableTelemetry: true}}
gpu-operator/gpu-operator:
  since: 1.5.0
  gpu-operator:
    vgpuDeviceManager: {enabled: true}
    vgpuManager: {image: vgpu-manager, imagePullSecrets: [], repository: example.com, version: "1"}
ingress-application/ingress-system:
  until: 1.4.6
  ingress-nginx:
    controller: {config: {enable-real-ip: "true", real-ip-header: proxy_protocol, use-proxy-protocol: "true"}}
kubevirt/kubevirt:
  cpuAllocationRatio: 10
  extraFeatureGates: {is: [HostDevices], since: 1.5.0}
  mediatedDevicesConfiguration: {since: 1.5.0, mediatedDeviceTypes: [slice]}
  permittedHostDevices:
    since: 1.5.0
    mediatedDevices: [{resourceName: example.com/slice}]
    pciHostDevices: [{resourceName: example.com/card}]
linstor/linstor: {talos: {enabled: false}}
monitoring-agents/monitoring-agents: {global: {target: tenant-root}}
multus/multus: {since: 1.7.0, stageCniPlugins: true}
networking/cilium:
  cilium:
    cgroup: {autoMount: {enabled: true}}
    gatewayAPI: {since: 1.7.0, enableAlpn: true}
    k8sServiceHost: "192.0.2.1"
    k8sServicePort: "6443"
networking/kubeovn:
  kube-ovn:
    MASTER_NODES: "192.0.2.1"
    MASTER_NODES_LABEL: "node-role.kubernetes.io/control-plane=true"
    func: {since: 1.7.0, ENABLE_OVN_IPSEC: true}
    ipv4:
      JOIN_CIDR: "100.64.0.0/16"
      POD_CIDR: "10.244.0.0/16"
      POD_GATEWAY: "10.244.0.1"
      SVC_CIDR: "10.96.0.0/16"
ouroboros/ouroboros:
  since: 1.4.3
  ouroboros: {proxy: {target: {namespace: tenant-root, serviceName: root-ingress-controller}}}
tenant-application/tenant: {_cluster: {oidc-enabled: "true"}}
