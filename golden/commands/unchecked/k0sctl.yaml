apiVersion: k0sctl.k0sproject.io/v1beta1
kind: Cluster
spec:
  hosts:
    - role: controller+worker
      privateAddress: 10.0.0.10
      ssh: {address: 10.0.0.10, user: "${SSH_USER}"}
  k0s: {version: v1.34.3+k0s.0}
