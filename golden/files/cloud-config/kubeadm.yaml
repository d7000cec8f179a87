#cloud-config
hostname: oak
write_files:
- path: /run/kubeadm/kubeadm.yaml
  content: |
    ---
    apiVersion: kubeadm.k8s.io/v1beta3
    kind: ClusterConfiguration
    kubernetesVersion: v1.34.1
    controlPlaneEndpoint: api.example.com:6443
    apiServer:
      extraArgs: {audit-log-maxage: "7"}
    networking: {podSubnet: 10.32.0.0/16}
    ---
    apiVersion: kubeadm.k8s.io/v1beta3
    kind: InitConfiguration
    bootstrapTokens: [{token: hunter.0123456789abcdef}]
    localAPIEndpoint: {advertiseAddress: 10.6.0.10}
runcmd:
- kubeadm config images pull
- kubeadm init --config /run/kubeadm/kubeadm.yaml --upload-certs --skip-phases=addon/kube-proxy
