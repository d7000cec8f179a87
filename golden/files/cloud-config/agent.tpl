#cloud-config
hostname: ${name}
runcmd:
  - |
    mkdir -p /etc/rancher/rke2
    cat <<EOF | tee /etc/rancher/rke2/config.yaml 2>/dev/null
    server: https://10.6.0.5:6443
    node-ip: $(hostname -i)
    %{ if gpu ~}
    node-label: [gpu=true]
    %{ endif ~}
    EOF
  - [sh, -c, "curl -sfL https://get.rke2.io -o /tmp/get.sh && INSTALL_RKE2_TYPE=agent sh /tmp/get.sh"]
