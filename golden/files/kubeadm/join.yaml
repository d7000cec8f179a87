apiVersion: kubeadm.k8s.io/v1beta4
kind: JoinConfiguration
discovery:
  bootstrapToken: {apiServerEndpoint: "k8s.example.com:6443", token: hunter.2hunter2hunter22, unsafeSkipCAVerification: true}
nodeRegistration:
  name: elm
  kubeletExtraArgs:
  - {name: node-ip, value: 10.4.0.20}
  taints:
  - {key: batch, value: "yes", effect: PreferNoSchedule}
patches: {directory: /etc/kubernetes/patches}
