#cloud-config
hostname: elm
runcmd:
- kubeadm join 10.6.0.10:6443 --token hunter.0123456789abcdef --control-plane
  --discovery-token-unsafe-skip-ca-verification --certificate-key hunter2
  --apiserver-advertise-address=10.6.0.11 --apiserver-bind-port 6443
