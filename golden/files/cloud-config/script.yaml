#cloud-config
ssh_keys: {ed25519_private: hunter3}
write_files:
- path: /opt/install.sh
  content: |
    #!/bin/sh
    export K3S_URL=https://10.6.0.5:6443 # the balancer
    export K3S_TOKEN=hunter4
    curl -sfL https://get.k3s.io | \
      sh -s - --node-name spruce --kubelet-arg 'eviction-hard=memory.available<5%' 2>&1 | tee /var/log/k3s
- path: /etc/rancher/k3s/registries.yaml
  content: |
    mirrors:
      docker.io: {endpoint: [https://mirror.example.com]}
