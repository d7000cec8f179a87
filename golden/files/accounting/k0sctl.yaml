apiVersion: k0sctl.k0sproject.io/v1beta1
kind: Cluster
metadata: {name: north}
spec:
  hosts:
    - role: controller+worker
      hostname: m2
      noTaints: true
      privateAddress: 10.8.0.12
      ssh: {address: m2.north.example.net, user: admin}
    - role: controller+worker
      hostname: m1
      noTaints: true
      privateAddress: 10.8.0.11
      ssh: {address: m1.north.example.net, user: admin}
  k0s:
    version: v1.34.3+k0s.0
    config:
      spec:
        api: {externalAddress: api.north.example.net}
        network: {provider: calico}
