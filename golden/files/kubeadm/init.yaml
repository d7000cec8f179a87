apiVersion: kubeadm.k8s.io/v1beta3
kind: InitConfiguration
bootstrapTokens:
- {token: hunter.2hunter2hunter22, ttl: 2h}
certificateKey: abcdef0123456789abcdef0123456789abcdef0123456789abcdef0123456789
localAPIEndpoint: {advertiseAddress: 10.4.0.10}
nodeRegistration:
  name: Oak
  kubeletExtraArgs:
    node-labels: rack=r1
    v: "3"
---
apiVersion: kubeadm.k8s.io/v1beta3
kind: ClusterConfiguration
clusterName: forest
kubernetesVersion: v1.33.4
controlPlaneEndpoint: k8s.example.com
networking:
  podSubnet: 10.32.0.0/16
apiServer:
  certSANs: [k8s.example.com, 203.0.113.9]
  timeoutForControlPlane: 6m
  extraArgs:
    audit-log-maxage: "7"
scheduler: {}
---
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
maxPods: 150
serializeImagePulls: false
---
apiVersion: kubeproxy.config.k8s.io/v1alpha1
kind: KubeProxyConfiguration
mode: ipvs
