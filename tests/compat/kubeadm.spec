extends: base.spec
name: kubeadm
kubernetes: {distro: kubeadm, version: 1.34.3, api: 10.0.0.5}
network: {loadBalancer: [10.0.0.200-10.0.0.220]}
storage: {type: zfs}
postInstall: [extra.yaml]
defaults: {all: {interface: eth0, dataDisks: [/dev/sdb]}}
nodes:
  cp1..3: {role: control-plane, address: 10.0.0.10..12}
  w1:
    address: 10.0.0.20
    labels: {zone: a}
    taints: [gpu=true:NoSchedule]
    config: [{kind: JoinConfiguration, nodeRegistration: {imagePullPolicy: Never}}]
