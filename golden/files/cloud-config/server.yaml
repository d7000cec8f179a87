#cloud-config
hostname: pine
packages: [curl]
write_files:
  - path: /etc/rancher/k3s/config.yaml.d/50-names.yaml
    content: |
      tls-san+: [b.example.com]
  - path: /etc/rancher/k3s/config.yaml
    permissions: "0600"
    content: |
      node-ip: 10.6.0.10
      token: hunter2
      tls-san: [a.example.com]
      secrets-encryption: true
  - path: /etc/netplan/50-lan.yaml
    content: |
      network:
        version: 2
        ethernets:
          enp1s0: {addresses: [10.6.0.10/24], gateway4: 10.6.0.1, dhcp4: false}
runcmd:
  - echo hunter2 >/root/unlabelled
  - >-
    curl -sfL https://get.k3s.io | sudo INSTALL_K3S_VERSION=v1.34.3+k3s1 K3S_AGENT_TOKEN=hunter2x
    INSTALL_K3S_EXEC="server --cluster-init" sh -s - --service-cidr 10.61.0.0/16 --node-label=rack=r2
